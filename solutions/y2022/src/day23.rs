//! Unstable Diffusion: elves spread out over a grove in rounds. An elf with a neighbour proposes a
//! step toward the first side that is clear, and takes it unless another proposes the same tile.
//! A side is clear if the three tiles there, with the diagonals, hold no elf. The sides are tried in
//! the order north, south, west, east, and after each round the first goes to the back.
//!
//! Part 1 counts the empty tiles in the least rectangle around the elves, after ten rounds. Part 2
//! asks for the first round in which none moves.
//!
//! [`plain`] plays this elf by elf, with a set. But every tile follows the same rule, which looks
//! only at the tiles near it. So with a bit for each tile, a few logical operations play a round
//! for hundreds of tiles at once. [`round`] has that rule, and [`grove`] lays out the bits.
//!
//! What makes the rule short is that only elves from opposite sides can propose the same tile:
//!
//! ```text
//! . a .
//! b x .      If a goes south to x, its three tiles to the south are clear, so b cannot be there.
//! . c .      Only c can clash with it.
//! ```
//!
//! A round in which no elf moves is the end for good, although the next tries the sides in another
//! order. Say that north comes first, and take the northernmost elf that has a neighbour. Its north
//! is clear, and no elf further north proposes anything, so it moves. A round is therefore still only
//! if no elf has a neighbour, and then so is every later one.
//!
//! The limits are a million rounds, a grove of 500 million tiles, and 20 billion tiles over all rounds.

mod grove;
mod inputs;
mod plain;
mod round;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
use grove::Grove;

const MOST_ROUNDS: usize = 1_000_000;
const MOST_TILES_PLAYED: u64 = 20_000_000_000;

#[input]
fn elves(text: &str) -> Result<Vec<Point>> {
    let scan = parse!(text, grid(byte_of("#.")))?;
    ensure!(scan.find(b'#').is_some(), "there are no elves in the scan");
    Ok(scan.find_all(b'#').collect())
}

#[day(23, part = 1, answer = 4115, with(rounds = 10))]
#[example(answer = 92)]
fn empty_ground(elves: &[Point], rounds: usize) -> Result<i64> {
    let mut spread = Spread::new(elves)?;
    while spread.rounds < rounds && !spread.is_still {
        spread.play_round()?;
    }
    let size = Bounds::of(spread.grove.elves()).ok_or("there are no elves")?.size();
    Ok(size.x * size.y - elves.len() as i64)
}

#[day(23, part = 2, answer = 962)]
#[example(answer = 15)]
fn first_still_round(elves: &[Point]) -> Result<usize> {
    let mut spread = Spread::new(elves)?;
    while !spread.is_still {
        spread.play_round()?;
    }
    Ok(spread.rounds)
}

/// The elves after some rounds.
struct Spread {
    grove: Grove,
    rounds: usize,
    /// Whether no elf moved in the latest round.
    is_still: bool,
    tiles_played: u64,
}

impl Spread {
    fn new(elves: &[Point]) -> Result<Self> {
        Ok(Self { grove: Grove::around(elves)?, rounds: 0, is_still: false, tiles_played: 0 })
    }

    fn play_round(&mut self) -> Result<()> {
        // The real grove has no end, so ours grows before an elf can step out of it.
        if self.grove.has_elf_on_edge() {
            self.grove = Grove::around(&self.grove.elves())?;
        }
        let any_moved = round::play(&mut self.grove, self.rounds);
        self.is_still = !any_moved;
        self.rounds += 1;
        self.tiles_played += self.grove.tiles() as u64;
        limit(self.rounds, MOST_ROUNDS, "rounds")?;
        limit(self.tiles_played, MOST_TILES_PLAYED, "tiles over all rounds")
    }
}
