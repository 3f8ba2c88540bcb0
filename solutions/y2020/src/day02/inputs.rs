use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(2, seed = 1)]
fn database(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(1000, scale, rng.range(1..=4))).map(|_| entry(rng)).collect()
}

/// Both positions lie within the password.
fn entry(rng: &mut Rng) -> String {
    let length: usize = rng.range(4..=20);
    let low = rng.range(1..length);
    let high = rng.range(low + 1..=length);
    let letter = char::from(rng.range(b'a'..=b'z'));
    let share = rng.fraction();
    let password: String = (0..length)
        .map(|_| if rng.chance(share) { letter } else { char::from(rng.range(b'a'..=b'z')) })
        .collect();
    format!("{low}-{high} {letter}: {password}\n")
}

unusual_inputs!(
    2,
    [
        Unusual::new("1-9 e: elf").gives(1, 1).gives(2, 1),
        Unusual::new("0-1 z: elf").gives(1, 1).refused(2, "no position 0"),
        Unusual::new("3-1 e: elf").refused(1, "backwards"),
    ]
);
