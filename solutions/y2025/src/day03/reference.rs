//! Lobby: keep the best joltage for every number of batteries, while going along the bank.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(3, seed = 1)]
fn banks(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(88, scale.sqrt(), 0) + 12;
    let bank = |_| {
        // High ratings are rare, and many banks have none.
        let highest = rng.range(3..=9);
        let mut battery = || rng.range(b'1'..=b'0' + highest).min(rng.range(b'2'..=b'9' + 1));
        (0..length).map(|_| char::from(battery())).chain(['\n']).collect::<String>()
    };
    (0..scaled(200, scale.sqrt(), 1)).map(bank).collect()
}

#[day(3, part = 1, variant = "plain", input = super, with(batteries = 2))]
#[day(3, part = 2, variant = "plain", input = super, with(batteries = 12))]
fn total_joltage(banks: &[&str], batteries: usize) -> Result<u64> {
    let mut total = 0;
    for bank in banks {
        ensure!(bank.len() >= batteries, "a bank has fewer than {batteries} batteries");
        let mut best = vec![0; batteries + 1];
        for battery in bank.bytes().map(|digit| digit - b'0') {
            for count in (1..=batteries).rev() {
                best[count] = best[count].max(10 * best[count - 1] + u64::from(battery));
            }
        }
        total += best[batteries];
    }
    Ok(total)
}

unusual_inputs!(
    3,
    [
        Unusual::new("19").gives(1, 19).refused(2, "fewer than 12"),
        Unusual::new("9891").gives(1, 99),
        Unusual::new("1111111111119").gives(1, 19).gives(2, 111_111_111_119_u64),
        Unusual::new("105").refused(1, "expected"),
    ]
);
