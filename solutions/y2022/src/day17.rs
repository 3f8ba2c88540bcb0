//! Pyroclastic Flow: rocks of five shapes fall in turn into a narrow chamber, pushed left and right
//! by a repeating pattern of jets. How tall is the tower after 2,022 rocks, and after a trillion?
//!
//! [`tower`] drops the rocks. A trillion are too many, but after a while the same things happen
//! over and over, and each lap adds the same height. The difficulty is to be sure of a repeat, as
//! a rock may slip far down a gap, so that no fixed number of top rows tells the whole state.
//!
//! So note how far down the rocks really *felt* the tower. Take two moments with the same next
//! rock and the same next jet. Say that the rocks between them felt only the top `n` rows of the
//! earlier tower, and that the later tower has the same top `n` rows. The next rocks then meet just
//! what those did, and leave the same top again, for ever.
//!
//! We know neither when the repeats start nor how long a lap is. So the tower is saved after 1, 2,
//! 4, 8... turns of five rocks, and compared with each saved one after every turn.
//!
//! In real inputs the top repeats within a few thousand rocks. Where rocks fall ever further down
//! a shaft it never does, and part 2 ends at a limit of 50 million pushes.

mod inputs;
mod plain;
mod tower;

use aoc_core::limit;
use aoc_core::prelude::*;
use tower::{Jet, ROCKS, Tower};

const MOST_PUSHES: u64 = 50_000_000;

#[input]
fn jets(text: &str) -> Result<Vec<Jet>> {
    let jets: Vec<Jet> = parse!(text, many(one_of("<" => Jet::Left, ">" => Jet::Right)))?;
    ensure!(!jets.is_empty(), "there are no jets");
    Ok(jets)
}

#[day(17, part = 1, answer = 3293, with(rocks = 2022))]
#[example(answer = 2692)]
#[day(17, part = 2, answer = 1616045845284, with(rocks = 1_000_000_000_000))]
#[example(answer = 1333333333328)]
fn height(jets: &[Jet], rocks: u64) -> Result<u128> {
    let mut tower = Tower::new();
    let mut moments: Vec<Moment> = Vec::new();
    // The height after each number of rocks.
    let mut heights = vec![0];
    let mut dropped = 0;
    while (dropped as u64) < rocks {
        limit(tower.pushes, MOST_PUSHES, "pushes by the jets without a repeat")?;
        // A whole turn is played at once, so that the next rock is the same at all moments.
        let mut lowest_felt = usize::MAX;
        for rock in ROCKS {
            let landed_on = tower.drop_rock(rock, jets);
            lowest_felt = lowest_felt.min(landed_on);
            heights.push(tower.height);
        }
        dropped += ROCKS.len();

        for earlier in &mut moments {
            earlier.lowest_felt = earlier.lowest_felt.min(lowest_felt);
            if earlier.is_repeated_by(&tower) {
                let cycle = Cycle { start: earlier.dropped, length: dropped - earlier.dropped };
                let (rocks_without_laps, laps) = cycle.reduce(rocks);
                let gain_per_lap = (tower.height - earlier.tower.height) as u128;
                return Ok(heights[rocks_without_laps] as u128 + u128::from(laps) * gain_per_lap);
            }
        }
        if (dropped / ROCKS.len()).is_power_of_two() {
            moments.push(Moment { dropped, tower: tower.clone(), lowest_felt: tower.height });
        }
    }
    Ok(heights[rocks as usize] as u128)
}

/// An earlier moment, which a later one may repeat.
struct Moment {
    dropped: usize,
    tower: Tower,
    /// The lowest row that any rock has felt since.
    lowest_felt: usize,
}

impl Moment {
    fn is_repeated_by(&self, later: &Tower) -> bool {
        let rows_felt = self.tower.height + 1 - self.lowest_felt;
        self.tower.next_jet == later.next_jet && self.tower.top(rows_felt) == later.top(rows_felt)
    }
}
