//! Keep the whole list, and play one round at a time.

use aoc_core::{limit, prelude::*};

const MOST_RECIPES: usize = 50_000_000;

/// Adds scores to the list until `is_done` says so. It is told each new score.
fn play(mut is_done: impl FnMut(u8) -> bool) -> Result<Vec<u8>> {
    let mut scores = Vec::new();
    let mut add = |scores: &mut Vec<u8>, score: u8| {
        scores.push(score);
        is_done(score)
    };
    let mut is_over = add(&mut scores, 3) || add(&mut scores, 7);
    let mut first = 0;
    let mut second = 1;
    while !is_over {
        limit(scores.len(), MOST_RECIPES, "recipes")?;
        let a = scores[first];
        let b = scores[second];
        is_over = (a + b >= 10 && add(&mut scores, 1)) || add(&mut scores, (a + b) % 10);
        first = (first + 1 + a as usize) % scores.len();
        second = (second + 1 + b as usize) % scores.len();
    }
    Ok(scores)
}

#[day(14, part = 1, variant = "plain", input = super)]
fn ten_scores_after(digits: &str) -> Result<String> {
    let skipped: usize = digits.parse()?;
    let mut count = 0;
    let scores = play(|_| {
        count += 1;
        count == skipped + 10
    })?;
    Ok(scores[skipped..].iter().map(u8::to_string).collect())
}

#[day(14, part = 2, variant = "plain", input = super)]
fn recipes_before(digits: &str) -> Result<usize> {
    limit(digits.len(), 18, "digits")?;
    let wanted: u64 = digits.parse()?;
    let modulus = 10_u64.pow(digits.len() as u32);
    let mut latest = 0;
    let mut count = 0;
    let scores = play(|score| {
        latest = (10 * latest + score as u64) % modulus;
        count += 1;
        latest == wanted && count >= digits.len()
    })?;
    Ok(scores.len() - digits.len())
}
