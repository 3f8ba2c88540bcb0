//! Play the game.

use std::collections::VecDeque;

use aoc_core::limit;

use super::*;

const MOST_ELVES: u64 = 40_000_000;

#[day(19, part = 1, variant = "plain")]
fn play_with_the_next(&elves: &u64) -> Result<u32> {
    limit(elves, MOST_ELVES, "elves")?;
    let mut circle = VecDeque::from_iter(1..=elves as u32);
    while circle.len() > 1 {
        circle.rotate_left(1);
        circle.pop_front();
    }
    Ok(circle[0])
}

#[day(19, part = 2, variant = "plain")]
fn play_across(&elves: &u64) -> Result<u32> {
    limit(elves, MOST_ELVES, "elves")?;
    // The circle is `near` and then `far`. The turn is at the front of one, and the elf across at
    // the front of the other.
    let mut near = VecDeque::new();
    let mut far = VecDeque::from_iter(1..=elves as u32);
    for count in (2..=far.len()).rev() {
        while near.len() < count / 2 {
            near.extend(far.pop_front());
        }
        far.pop_front();
        far.extend(near.pop_front());
    }
    Ok(far[0])
}
