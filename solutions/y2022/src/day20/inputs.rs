//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// One small file in four is odd: its numbers are tiny or huge, or count down and so all land in one spot.
#[generator(20, seed = 1)]
fn encrypted_file(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(5000, scale, 2) as i64;
    let is_odd = rng.chance(0.25) && scale < 1.0;
    let largest = if is_odd { *rng.pick(&[1, 3, count, 1 << 40]) } else { 2 * count };
    let crowding = is_odd && rng.chance(0.3);
    loop {
        let mut numbers: Vec<i64> = (1..count)
            .map(|i| if crowding { count - i } else { rng.range(1..=largest) * rng.pick(&[-1, 1]) })
            .collect();
        numbers.insert(rng.range(0..=numbers.len()), 0);

        // At the real size, both answers are positive.
        let is_negative = |key: u32, rounds: usize| {
            super::grove_coordinates(&numbers, key, rounds).is_ok_and(|sum| sum < 0)
        };
        if scale != 1.0 || !(is_negative(1, 1) || is_negative(811_589_153, 10)) {
            return numbers.iter().join("\n");
        }
    }
}

unusual_inputs!(
    20,
    [
        Unusual::new("4\n5\n6").refused(1, "no zero").refused(2, "no zero"),
        Unusual::new("0\n5\n0").refused(1, "more than one zero").refused(2, "more than one zero"),
        Unusual::new("0").gives(1, 0).gives(2, 0),
        Unusual::new("1\n".repeat(100_001))
            .refused(1, "limit of 100000")
            .refused(2, "limit of 100000"),
        // In a circle of three, the coordinates are each number once.
        Unusual::new(format!("{0}\n0\n{0}", i64::MIN))
            .gives(1, i128::from(i64::MIN) * 2)
            .gives(2, i128::from(i64::MIN) * 2 * 811_589_153),
    ]
);
