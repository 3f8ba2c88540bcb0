use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// The ways through a run of 0 to 4 gaps of one jolt.
const WAYS: [u64; 5] = [1, 1, 2, 4, 7];

/// Runs of up to four 1-jolt gaps, with 3-jolt gaps between them.
#[generator(10, seed = 1)]
fn bag(rng: &mut Rng, scale: f64) -> String {
    let mut runs = Vec::new();
    let mut arrangements: u64 = 1;
    for _ in 0..scaled(30, scale, rng.range(1..=3)) {
        // In a large bag most runs are short, so that the answer fits in 64 bits.
        let lengths: &[usize] = if arrangements < 1 << 58 { &[0, 1, 2, 3, 4, 4] } else { &[0, 1] };
        let length = *rng.pick(lengths);
        arrangements *= WAYS[length];
        runs.push(length);
    }
    rng.shuffle(&mut runs);
    runs[0] = runs[0].max(1);

    let mut joltages = Vec::new();
    let mut start = 0;
    for length in runs {
        joltages.extend(start..=start + length);
        start += length + 3;
    }
    let adapters = &mut joltages[1..];
    rng.shuffle(adapters);
    adapters.iter().map(|joltage| format!("{joltage}\n")).collect()
}

unusual_inputs!(
    10,
    [
        Unusual::new("3").gives(1, 0).gives(2, 1),
        Unusual::new("2\n3\n5").gives(1, 1).gives(2, 3),
        Unusual::new("1\n5").refused(1, "from 1 to 5"),
        Unusual::new("1\n1").refused(2, "twice"),
    ]
);
