//! The scoreboard of 2018 day 14.
//!
//! An elf that runs off the end of the board lands on one of its first ten scores. From any of those, its hops lead to
//! the score at position 23, and from there on it always visits the same scores: the *trail*.
//!
//! ```text
//!     position   0 1 2 3 4 5 6 7 8 9 ...   23 ...  31 ...
//!     score      3 7 1 0 1 0 1 2 4 5 ...    7 ...
//!                `------ opening ------'    `-- the trail: 23, 31, ...
//! ```
//!
//! So only the opening and the trail need to be kept, which is under a fifth of the board. And an elf reads the trail
//! straight through, so while both are on it, thousands of rounds are just the sums of two slices.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

/// Where the trail starts.
const TRAIL_START: usize = 23;
/// A batch of this many rounds stays in the processor's nearest cache.
const MOST_ROUNDS: usize = 4096;
const LANES: usize = 16;

#[derive(Clone, Copy)]
enum Elf {
    /// At this position of the board.
    InOpening(usize),
    /// At this index of the trail.
    OnTrail(usize),
}

/// Makes the scores, from the first.
pub struct Scoreboard {
    opening: Vec<u8>,
    trail: Vec<u8>,
    /// How far past the end of the board the trail's next score will be.
    next_stop: usize,
    elves: [Elf; 2],
    /// Room for the latest scores.
    batch: Vec<u8>,
}

impl Default for Scoreboard {
    fn default() -> Self {
        Self::new()
    }
}

impl Scoreboard {
    pub fn new() -> Self {
        Self {
            opening: Vec::new(),
            trail: Vec::new(),
            next_stop: TRAIL_START,
            elves: [Elf::InOpening(0), Elf::InOpening(1)],
            batch: vec![0; 2 * MOST_ROUNDS],
        }
    }

    /// The next few scores: at least one, and at most some thousands.
    pub fn next_batch(&mut self) -> &[u8] {
        let count = if self.opening.is_empty() {
            self.play_opening()
        } else {
            self.play_along_trail().unwrap_or_else(|| self.play_one_round())
        };
        &self.batch[..count]
    }

    /// Plays by the rules until the trail has begun. Like the other two, it gives the number of new scores.
    fn play_opening(&mut self) -> usize {
        let mut board = vec![3, 7];
        let mut positions = [0, 1];
        while board.len() <= TRAIL_START {
            let count = write_digits(board[positions[0]] + board[positions[1]], &mut self.batch);
            board.extend_from_slice(&self.batch[..count]);
            positions = positions.map(|at| (at + hop(board[at])) % board.len());
        }
        let count = board.len();
        self.batch[..count].copy_from_slice(&board);
        self.extend_trail(count);
        self.elves = positions.map(elf_at);
        self.opening = board;
        count
    }

    /// Plays many rounds at once, if neither elf is in the opening or about to run off the end.
    fn play_along_trail(&mut self) -> Option<usize> {
        let [Elf::OnTrail(first), Elf::OnTrail(second)] = self.elves else { return None };
        let ahead = self.trail.len() - 1 - first.max(second);
        let rounds = ahead.min(MOST_ROUNDS) / LANES * LANES;
        if rounds == 0 {
            return None;
        }
        let firsts = &self.trail[first..first + rounds];
        let seconds = &self.trail[second..second + rounds];
        let batch = &mut self.batch;
        let count = dispatch!(Level::new(), simd => write_sums(simd, firsts, seconds, batch));
        self.extend_trail(count);
        self.elves = [Elf::OnTrail(first + rounds), Elf::OnTrail(second + rounds)];
        Some(count)
    }

    fn play_one_round(&mut self) -> usize {
        let scores = self.elves.map(|elf| match elf {
            Elf::InOpening(position) => self.opening[position],
            Elf::OnTrail(index) => self.trail[index],
        });
        let count = write_digits(scores[0] + scores[1], &mut self.batch);
        self.extend_trail(count);
        self.elves = self.elves.map(|elf| match elf {
            Elf::InOpening(position) => elf_at(position + hop(self.opening[position])),
            Elf::OnTrail(index) if index + 1 < self.trail.len() => Elf::OnTrail(index + 1),
            Elf::OnTrail(_) => Elf::InOpening(self.next_stop),
        });
        count
    }

    /// Follows the trail through the `count` new scores.
    fn extend_trail(&mut self, count: usize) {
        let batch = &self.batch[..count];
        let mut stop = self.next_stop;
        while let Some(&score) = batch.get(stop) {
            self.trail.push(score);
            stop += hop(score);
        }
        self.next_stop = stop - count;
    }
}

fn hop(score: u8) -> usize {
    usize::from(score) + 1
}

fn elf_at(position: usize) -> Elf {
    if position == TRAIL_START { Elf::OnTrail(0) } else { Elf::InOpening(position) }
}

/// Writes the one or two digits of `sum`, and says how many.
fn write_digits(sum: u8, scores: &mut [u8]) -> usize {
    let digits: &[u8] = if sum < 10 { &[sum] } else { &[1, sum - 10] };
    scores[..digits.len()].copy_from_slice(digits);
    digits.len()
}

/// Writes the digits of each pair's sum, sixteen pairs at a time, and says how many.
///
/// Each sum first gets two bytes, and then the unused ones are squeezed out:
///
/// ```text
///     sums         7     12      0     15
///     spread     - 7    1 2    - 0    1 5
///     squeezed   7 1 2 0 1 5
/// ```
#[inline(always)]
fn write_sums<S: Simd>(simd: S, firsts: &[u8], seconds: &[u8], scores: &mut [u8]) -> usize {
    let one = u8x16::splat(simd, 1);
    let ten = u8x16::splat(simd, 10);
    let mut count = 0;
    for (first, second) in firsts.chunks_exact(LANES).zip(seconds.chunks_exact(LANES)) {
        let sums = u8x16::from_slice(simd, first) + u8x16::from_slice(simd, second);
        let has_two_digits = sums.simd_ge(ten);
        // Ten is no digit, so it can mark an unused byte.
        let tens = has_two_digits.select(one, ten);
        let units = has_two_digits.select(sums - ten, sums);
        for spread in [tens.zip_low(units), tens.zip_high(units)] {
            let is_digit = spread.simd_lt(ten);
            let squeezed = simd.compress_u8x16(spread, is_digit);
            squeezed.store_slice(&mut scores[count..count + LANES]);
            count += is_digit.to_bitmask().count_ones() as usize;
        }
    }
    count
}

/// Where `wanted` first appears in `scores`.
///
/// With only ten digits, a search that stops at each likely start stops too often. This compares one wanted digit with
/// all starts, and then the next, in loops that become vector instructions.
pub fn position_of(wanted: &[u8], scores: &[u8]) -> Option<usize> {
    let starts = (scores.len() + 1).checked_sub(wanted.len())?;
    let mut differences = vec![0_u8; starts];
    let least = dispatch!(Level::new(), _ => {
        for (offset, &digit) in wanted.iter().enumerate() {
            for (difference, &score) in differences.iter_mut().zip(&scores[offset..]) {
                *difference |= score ^ digit;
            }
        }
        differences.iter().fold(u8::MAX, |least, &difference| least.min(difference))
    });
    if least > 0 {
        return None;
    }
    differences.iter().position(|&difference| difference == 0)
}
