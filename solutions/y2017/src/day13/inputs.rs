//! Firewalls.

use std::collections::BTreeMap;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// A delay is chosen first. As in real firewalls, the scanners of each range then catch the other delays, one
/// remainder each, until only that one is left. Each range is one more than a prime.
#[generator(13, seed = 1)]
fn firewall(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(44, scale.sqrt(), 3);
    let delay = 4 * rng.range(0..1_000_000_u64) + 2;
    let is_prime = |number: &u64| (2..*number).all(|divisor| !number.is_multiple_of(divisor));

    // Between them, these catch all delays but 2, 6, 10 and so on. Real firewalls start so too.
    let mut layers = BTreeMap::from([(0, 3), (1, 2)]);
    for half_period in (3..).filter(is_prime) {
        let period = 2 * half_period;
        let mut depths: Vec<u64> = (0..period).step_by(2).collect();
        depths.retain(|depth| !(delay + depth).is_multiple_of(period));
        rng.shuffle(&mut depths);
        for mut depth in depths.into_iter().take(count - layers.len()) {
            // A whole period deeper, a scanner catches the same delays.
            depth += period * rng.range(0..3_u64);
            while layers.contains_key(&depth) {
                depth += period;
            }
            layers.insert(depth, half_period + 1);
        }
        if layers.len() == count {
            break;
        }
    }
    layers.iter().map(|(depth, range)| format!("{depth}: {range}\n")).collect()
}

unusual_inputs!(
    13,
    [
        Unusual::new("1: 2").gives(1, 0).gives(2, 0),
        Unusual::new("0: 7").gives(1, 0).gives(2, 1),
        Unusual::new("5: 1").gives(1, 5).refused(2, "every delay"),
        Unusual::new("2: 2\n3: 2").gives(1, 4).refused(2, "every delay"),
        // Too long a period for the sieve.
        Unusual::new("1: 2\n2000000000: 1000000001").gives(2, 2),
        Unusual::new("4: 2\n4: 3").refused(1, "two scanners"),
        Unusual::new("4: 0").refused(1, "at least 1"),
    ]
);
