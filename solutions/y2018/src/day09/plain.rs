//! Play every turn, in a circle of marbles that each know their clockwise neighbour.

use aoc_core::{limit, prelude::*};

use super::Game;

#[day(9, part = 1, variant = "plain", input = super, with(times = 1))]
#[day(9, part = 2, variant = "plain", input = super, with(times = 100))]
fn high_score(game: &Game, times: usize) -> Result<u64> {
    let last_marble = game.last_marble.saturating_mul(times);
    limit(last_marble, 80_000_000, "marbles")?;
    let mut next = vec![0_u32; last_marble + 1];
    let mut scores = vec![0; game.players];
    let mut current = 0;
    for marble in 1..last_marble + 1 {
        if marble % 23 == 0 {
            // Each of the last four turns went two places on, so the marble of five turns ago is eight places back.
            let before = marble - 5;
            let kept = next[before] as usize;
            scores[marble % game.players] += (marble + kept) as u64;
            next[before] = next[kept];
            current = next[kept] as usize;
        } else {
            let before = next[current] as usize;
            next[marble] = next[before];
            next[before] = marble as u32;
            current = marble;
        }
    }
    Ok(scores.into_iter().fold(0, u64::max))
}
