//! Hashes of a key followed by a number in decimal, on all threads.
//!
//! Neighbouring numbers differ only in their last digits. So the text is laid out once for a run of numbers, with a
//! gap for up to four digits, and only the gap is filled anew for each hash.

use std::ops::Range;
use std::vec;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::digest::Digest;
use super::lanes::{self, LANES, Row, START, States, in_every_lane, state_in_lane};
use super::message::Message;

/// So many numbers share all but their last four digits.
const RUN: u64 = 10_000;

/// The text of 0000 to 9999, a word each. Spare entries serve the lanes past the end of a run.
static FOUR_DIGITS: [u32; RUN as usize + LANES] = {
    let mut texts = [0; RUN as usize + LANES];
    let mut n = 0;
    while n < RUN as u32 {
        let digits = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        texts[n as usize] = digits + u32::from_le_bytes(*b"0000");
        n += 1;
    }
    texts
};

/// Those of the `numbers` that, written after `key`, give a hash that starts with at least `zeros`
/// hexadecimal zeros.
pub fn with_zeros(key: &[u8], zeros: u32, numbers: Range<u64>) -> Hashes {
    let key = Message::new(key);
    Hashes {
        job: Box::new(move |run| zeros_in_run(&key, zeros, run)),
        runs: Runs { numbers, longest: RUN },
        runs_to_a_thread: 24,
        found: Vec::new().into_iter(),
    }
}

/// For each of the `numbers`: the hash of `key` and that number, after which the hash's own 32
/// lower-case digits are hashed, `again` times over.
pub fn stretched(key: &[u8], numbers: Range<u64>, again: u32) -> Hashes {
    let key = Message::new(key);
    // Stretching is slow enough for one set of lanes to be worth handing to a thread.
    let longest = if again == 0 { RUN } else { LANES as u64 };
    Hashes {
        job: Box::new(move |run| stretch_run(&key, again, run)),
        runs: Runs { numbers, longest },
        runs_to_a_thread: 2,
        found: Vec::new().into_iter(),
    }
}

type Found = Vec<(u64, Digest)>;

/// Numbers in rising order, each with its hash. They are worked out only as they are asked for.
pub struct Hashes {
    job: Box<dyn Fn(Range<u64>) -> Found + Send + Sync>,
    runs: Runs,
    /// How many runs a thread gets before the finds are handed out. With fewer, the threads would
    /// often wait for each other. With more, they would go far past the last hash that is wanted.
    runs_to_a_thread: usize,
    found: vec::IntoIter<(u64, Digest)>,
}

impl Iterator for Hashes {
    type Item = (u64, Digest);

    fn next(&mut self) -> Option<Self::Item> {
        while self.found.len() == 0 && !self.runs.numbers.is_empty() {
            let count = self.runs_to_a_thread * rayon::current_num_threads();
            let runs = Vec::from_iter(self.runs.by_ref().take(count));
            let mut results = Vec::new();
            runs.into_par_iter().with_max_len(1).map(&self.job).collect_into_vec(&mut results);
            self.found = results.concat().into_iter();
        }
        self.found.next()
    }
}

fn zeros_in_run(key: &Message, zeros: u32, run: Range<u64>) -> Found {
    // The first word of the state holds the first eight digits, which rule out nearly every hash.
    let must_be_zero = (!u32::MAX.unbounded_shr(4 * zeros.min(8))).swap_bytes();
    let mut found = Vec::new();
    hash_run(key, run, &mut |numbers, states| {
        if dispatch!(Level::new(), _ => any_lane_lacks(&states[0], must_be_zero)) {
            let hashes = (0..LANES).map(|lane| Digest::from_state(state_in_lane(states, lane)));
            found.extend(numbers.zip(hashes).filter(|(_, hash)| hash.leading_zeros() >= zeros));
        }
    });
    found
}

/// Whether some lane has none of the `bits`. A minimum, unlike a search, turns into vector code.
#[inline(always)]
fn any_lane_lacks(row: &Row, bits: u32) -> bool {
    row.0.iter().fold(u32::MAX, |least, word| least.min(word & bits)) == 0
}

fn stretch_run(key: &Message, again: u32, run: Range<u64>) -> Found {
    let start = in_every_lane(START);
    let mut blocks = in_every_lane(Message::new(b"").ending(Digest::DIGITS).blocks[0]);
    let mut found = Vec::new();
    hash_run(key, run, &mut |numbers, states| {
        for _ in 0..again {
            lanes::spell(states, &mut blocks);
            lanes::mix(&start, &blocks, states);
        }
        let hashes = (0..LANES).map(|lane| Digest::from_state(state_in_lane(states, lane)));
        found.extend(numbers.zip(hashes));
    });
    found
}

/// Cuts `numbers` into runs, in each of which all have one length and differ only in the last four digits.
struct Runs {
    numbers: Range<u64>,
    longest: u64,
}

impl Iterator for Runs {
    type Item = Range<u64>;

    fn next(&mut self) -> Option<Range<u64>> {
        if self.numbers.is_empty() {
            return None;
        }
        let Range { start, end } = self.numbers;
        let alike = 10_u64.pow(gap_for(start)) - start % RUN;
        self.numbers.start += alike.min(self.longest).min(end - start);
        Some(start..self.numbers.start)
    }
}

/// How many of a number's digits go in the gap.
fn gap_for(number: u64) -> u32 {
    let digits = number.max(1).ilog10() + 1;
    digits.min(4)
}

/// Hashes a run, and shows `visit` each set of lanes, with the numbers that they stand for.
fn hash_run(key: &Message, run: Range<u64>, visit: &mut dyn FnMut(Range<u64>, &mut States)) {
    let mut shared = key.clone();
    if run.start >= RUN {
        shared.extend((run.start / RUN).to_string().as_bytes());
    }
    let gap = Gap { place: shared.bytes_in_rest(), length: gap_for(run.start) };
    let ending = shared.ending(gap.length as usize);
    let before = in_every_lane(shared.state);
    let mut blocks = ending.blocks.map(in_every_lane);
    let mut after_one = before;
    let mut after_two = before;
    for first in run.clone().step_by(LANES) {
        let texts = &FOUR_DIGITS[(first % RUN) as usize..][..LANES];
        let words = ending.blocks.as_flattened();
        dispatch!(Level::new(), _ => gap.fill(texts, words, blocks.as_flattened_mut()));
        let numbers = first..run.end.min(first.saturating_add(LANES as u64));
        lanes::mix(&before, &blocks[0], &mut after_one);
        if ending.has_two_blocks {
            lanes::mix(&after_one, &blocks[1], &mut after_two);
            visit(numbers, &mut after_two);
        } else {
            visit(numbers, &mut after_one);
        }
    }
}

/// Where the last digits go in a message's ending, in bytes.
struct Gap {
    place: usize,
    length: u32,
}

impl Gap {
    /// Makes the two rows that the gap may lie across, from their `words` and a text for each lane.
    #[inline(always)]
    fn fill(&self, texts: &[u32], words: &[u32], rows: &mut [Row]) {
        let word = self.place / 4;
        let bits_before = 8 * (self.place % 4) as u32;
        let bits_of_leading_zeros = 8 * (4 - self.length);
        for (lane, text) in rows[word].0.iter_mut().zip(texts) {
            *lane = words[word] | (text >> bits_of_leading_zeros) << bits_before;
        }
        for (lane, text) in rows[word + 1].0.iter_mut().zip(texts) {
            *lane =
                words[word + 1] | (text >> bits_of_leading_zeros).unbounded_shr(32 - bits_before);
        }
    }
}
