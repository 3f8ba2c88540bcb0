//! Plutonian Pebbles: follow each stone by recursion, and split its digits as text.

use aoc_core::{Memo, prelude::*};
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(11, seed = 1)]
fn stones(rng: &mut Rng, scale: f64) -> String {
    let stone = |_| {
        let digits = rng.range(0..=7);
        rng.range(0..10_u32.pow(digits))
    };
    (0..scaled(8, scale, 1)).map(stone).join(" ") + "\n"
}

#[day(11, part = 1, variant = "plain", input = super, with(blinks = 25))]
#[day(11, part = 2, variant = "plain", input = super, with(blinks = 75))]
fn stones_after(stones: &[u128], blinks: usize) -> u64 {
    let mut memo = Memo::new();
    stones.iter().map(|&stone| descendants(stone, blinks, &mut memo)).sum()
}

fn descendants(stone: u128, blinks: usize, memo: &mut Memo<(u128, usize), u64>) -> u64 {
    if blinks == 0 {
        return 1;
    }
    memo.get_or((stone, blinks), |memo| {
        let digits = stone.to_string();
        let (left, right) = digits.split_at(digits.len() / 2);
        let next = match stone {
            0 => vec![1],
            _ if left.len() == right.len() => {
                [left, right].into_iter().flat_map(str::parse).collect()
            }
            _ => vec![stone * 2024],
        };
        next.into_iter().map(|stone| descendants(stone, blinks - 1, memo)).sum()
    })
}

unusual_inputs!(
    11,
    [
        Unusual::new("1000 1000").with("blinks", 2).gives(1, 6),
        Unusual::new("9999999999999999999").with("blinks", 3).gives(1, 2),
    ]
);
