use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Distinct primes, without the size of the extra disc. With more, the time would pass 64 bits.
const SIZES: [u32; 13] = [3, 5, 7, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47];

#[generator(15, seed = 1)]
fn sculpture(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(6, scale.sqrt(), rng.range(1..=3)).min(SIZES.len());
    let mut sizes = SIZES[..count.max(6)].to_vec();
    rng.shuffle(&mut sizes);
    (1..=count).zip(sizes).map(|(id, size)| disc(id, size, rng.range(0..size))).collect()
}

fn disc(id: usize, size: u32, start: u32) -> String {
    format!("Disc #{id} has {size} positions; at time=0, it is at position {start}.\n")
}

unusual_inputs!(
    15,
    [
        Unusual::new(disc(1, 4, 3)).gives(1, 0).gives(2, 20),
        Unusual::new(disc(1, 11, 0)).gives(1, 10).refused(2, "never line up"),
        Unusual::new(disc(1, 4, 0) + &disc(2, 6, 1)).gives(1, 3),
        Unusual::new(disc(2, 5, 0)).refused(1, "expected disc #1"),
        Unusual::new(disc(1, 5, 5)).refused(1, "no position 5"),
    ]
);
