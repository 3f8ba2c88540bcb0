//! Races that can be won, singly and joined.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::wins;

#[generator(6, seed = 1)]
fn sheet(rng: &mut Rng, scale: f64) -> String {
    // The joined time of more than nine races has no square in 128 bits.
    let count = scaled(4, scale, 1).min(9);
    // Real times have two digits, and real records three or four.
    let shortest = if scale < 1.0 { 7 } else { 35 };
    loop {
        let times = (0..count).map(|_| rng.range(shortest..100_u32)).collect_vec();
        // The best hold goes a quarter of the time's square.
        let records = times.iter().map(|t| rng.range(t * t / 8..t * t / 4)).collect_vec();
        let joined_wins = wins(&times.iter().join(""), &records.iter().join(""));
        if joined_wins.is_ok_and(|wins| wins > 0) {
            return format!("Time:    {}\nDistance:{}\n", row(&times), row(&records));
        }
    }
}

fn row(numbers: &[u32]) -> String {
    numbers.iter().map(|number| format!("{number:6}")).join(" ")
}

unusual_inputs!(
    6,
    [
        Unusual::new("Time: 10\nDistance: 24").gives(1, 1),
        Unusual::new("Time: 10\nDistance: 25").gives(1, 0),
        Unusual::new("Time: 3 0\nDistance: 0 0").gives(1, 0).gives(2, 29),
        Unusual::new("Time: 3 4\nDistance: 1").refused(1, "2 times"),
    ]
);
