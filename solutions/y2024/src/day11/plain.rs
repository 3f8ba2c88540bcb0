//! Follow each stone by a recursion that remembers its results, and split digits as text.

use aoc_core::{Memo, prelude::*};

#[day(11, part = 1, variant = "plain", input = super, with(blinks = 25))]
#[day(11, part = 2, variant = "plain", input = super, with(blinks = 75))]
fn stones_after(stones: &[u128], blinks: usize) -> u64 {
    let mut memo = Memo::new();
    stones.iter().map(|&stone| descendants(stone, blinks, &mut memo)).sum()
}

/// How many stones this one becomes.
fn descendants(stone: u128, blinks: usize, memo: &mut Memo<(u128, usize), u64>) -> u64 {
    if blinks == 0 {
        return 1;
    }
    memo.get_or((stone, blinks), |memo| {
        children(stone).into_iter().map(|child| descendants(child, blinks - 1, memo)).sum()
    })
}

fn children(stone: u128) -> Vec<u128> {
    let digits = stone.to_string();
    let (left, right) = digits.split_at(digits.len() / 2);
    if stone == 0 {
        vec![1]
    } else if left.len() == right.len() {
        [left, right].into_iter().flat_map(str::parse).collect()
    } else {
        vec![stone * 2024]
    }
}
