//! Reindeer Olympics: each reindeer flies and rests by turns. Part 1 asks how far the leader has come when the race
//! ends. In part 2 every leader gets a point each second, and the highest score is wanted.
//!
//! A division tells how many whole rounds of flight and rest fit in a time, and so where a reindeer is.

mod inputs;

use aoc_core::prelude::*;
use aoc_core::{Names, limit};

const MOST_POSITIONS: u64 = 50_000_000;

struct Reindeer<'a> {
    name: &'a str,
    speed: u64,
    flight: u64,
    rest: u64,
}

impl Reindeer<'_> {
    fn distance(&self, seconds: u64) -> u64 {
        let round = self.flight + self.rest;
        let in_whole_rounds = seconds / round * self.flight;
        let in_last_round = (seconds % round).min(self.flight);
        self.speed * (in_whole_rounds + in_last_round)
    }
}

#[input]
fn herd(text: &str) -> Result<Vec<Reindeer<'_>>> {
    let herd = parse!(
        text,
        lines("{name} can fly {speed} km/s for {flight:u64} seconds, but then must rest for {rest:u64} seconds." => {
            ensure!(flight > 0 || rest > 0, "a reindeer must fly or rest");
            Reindeer { name, speed, flight, rest }
        })
    )?;
    Names::defined(herd.iter().map(|reindeer| reindeer.name))?;
    Ok(herd)
}

#[day(14, part = 1, answer = 2808, with(seconds = 2503))]
#[example(answer = 3000)]
fn farthest(herd: &[Reindeer], seconds: u64) -> Option<u64> {
    herd.iter().map(|reindeer| reindeer.distance(seconds)).max()
}

#[day(14, part = 2, answer = 1414, with(seconds = 2503))]
#[example(answer = 1728)]
fn highest_score(herd: &[Reindeer], seconds: u64) -> Result<Option<u64>> {
    limit(seconds.saturating_mul(herd.len() as u64), MOST_POSITIONS, "seconds times reindeer")?;
    let mut scores = vec![0; herd.len()];
    let mut distances = Vec::new();
    for second in 1..=seconds {
        distances.clear();
        distances.extend(herd.iter().map(|reindeer| reindeer.distance(second)));
        let lead = distances.iter().max();
        for (score, distance) in scores.iter_mut().zip(&distances) {
            if Some(distance) == lead {
                *score += 1;
            }
        }
    }
    Ok(scores.into_iter().max())
}
