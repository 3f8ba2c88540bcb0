use aoc_core::{Unusual, scaled, unusual_inputs};

use super::*;

/// Most passcodes lead nowhere, so they are drawn until one has a longest path of the right size.
#[generator(17, seed = 1)]
fn passcode(rng: &mut Rng, scale: f64) -> String {
    // Much longer paths are too rare to find.
    let wanted = scaled(350, scale.min(2.0), 6);
    loop {
        let passcode: String = (0..8).map(|_| char::from(rng.range(b'a'..=b'z'))).collect();
        if let Ok((Ok(_), longest)) = shortest_and_longest(&passcode)
            && (wanted..=3 * wanted).contains(&longest)
        {
            return passcode;
        }
    }
}

unusual_inputs!(
    17,
    [
        Unusual::new("shuta").refused(1, "no path").refused(2, "no path"),
        Unusual::new("tiecig").refused(1, "two paths").gives(2, 52),
        Unusual::new("long".repeat(30) + "ci").gives(1, "RDDLDRRR").gives(2, 42),
        Unusual::new("two words").refused(1, "expected"),
    ]
);
