use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const ADDRESSES: u64 = 1 << 32;

/// As in real inputs, both ends are blocked, and no two allowed addresses are neighbours.
#[generator(20, seed = 1)]
fn blocklist(rng: &mut Rng, scale: f64) -> String {
    let stretches = scaled(250, scale, 2) as u64;
    let usual_length = ADDRESSES / stretches;
    let mut ranges = Vec::new();
    let mut low = 0;
    for stretch in 1..=stretches {
        let slack = rng.range(1..usual_length / 2);
        let high =
            if stretch == stretches { ADDRESSES - 1 } else { stretch * usual_length - slack };
        // Two ranges that overlap cover the stretch, and others lie inside it.
        let middle = rng.range(low..=high);
        ranges.push((low, rng.range(middle..=high)));
        ranges.push((middle, high));
        for _ in 0..rng.range(0..=4) {
            let inner = rng.range(low..=high);
            ranges.push((inner, rng.range(inner..=high)));
        }
        let leaves_a_gap = stretch == stretches / 2 || rng.chance(0.5);
        low = if leaves_a_gap { high + 2 } else { high + 1 };
    }
    rng.shuffle(&mut ranges);
    ranges.iter().map(|(low, high)| format!("{low}-{high}\n")).collect()
}

unusual_inputs!(
    20,
    [
        Unusual::new("5-5").gives(1, 0).gives(2, u32::MAX),
        Unusual::new("8-4294967294\n0-7\n2-3").gives(1, u32::MAX).gives(2, 1),
        Unusual::new("0-4294967295").refused(1, "every address").gives(2, 0),
        Unusual::new("0-4294967296").refused(1, "highest address"),
        Unusual::new("9-3").refused(1, "backwards"),
    ]
);
