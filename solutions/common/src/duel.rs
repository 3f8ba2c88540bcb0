//! The generators of 2017 day 15, many values at a time.
//!
//! Each value is the last one times a factor, so the value that is n steps on is this one times the factor to
//! the power of n. That frees the values from waiting for each other:
//!
//! - A whole batch moves on by its own length if each of its values is multiplied by one number. Vector
//!   instructions do that for many values at once.
//! - A thread can start anywhere in the sequence.

use fearless_simd::{Level, dispatch, prelude::*, u32x16};
use rayon::prelude::*;

const MODULUS: u32 = (1 << 31) - 1;
/// The bits that the judge compares.
const JUDGED: u32 = 0xffff;

const LANES: usize = 16;
/// So many values stay in the processor's nearest cache.
const BATCH: usize = 64 * LANES;
/// The pairs that a thread takes at a time.
const SHARE: usize = 1000 * BATCH;

#[derive(Clone, Copy)]
pub struct Generator {
    value: u32,
    factor: u32,
}

impl Generator {
    /// The factor must be from 1 to 2³¹ − 2.
    pub fn new(start: u64, factor: u32) -> Self {
        Self { value: (start % u64::from(MODULUS)) as u32, factor }
    }

    /// Hands over only the multiples of this power of two. The sequence must have some.
    pub fn multiples_of(self, power_of_two: u32) -> Picky {
        Picky { batch: Batch::first_of(self), low_bits: power_of_two - 1, picked: Vec::new() }
    }

    fn skip(self, steps: usize) -> Self {
        Self { value: multiply(self.value, power(self.factor, steps)), ..self }
    }
}

/// The product modulo 2³¹ − 1, with no division: 2³¹ leaves a remainder of 1, so the high bits count as they are.
#[inline(always)]
fn multiply(a: u32, b: u32) -> u32 {
    let product = u64::from(a) * u64::from(b);
    let low = product as u32 & MODULUS;
    let high = (product >> 31) as u32;
    let sum = low.wrapping_add(high);
    // If the sum is small enough already, the subtraction wraps round to something larger.
    sum.min(sum.wrapping_sub(MODULUS))
}

fn power(base: u32, exponent: usize) -> u32 {
    if exponent == 0 {
        return 1;
    }
    let of_half = power(multiply(base, base), exponent / 2);
    if exponent % 2 == 1 { multiply(of_half, base) } else { of_half }
}

/// Values that follow each other.
struct Batch {
    values: [u32; BATCH],
    /// What moves a value on by a whole batch.
    leap: u32,
}

impl Batch {
    fn first_of(Generator { mut value, factor }: Generator) -> Self {
        let values = std::array::from_fn(|_| {
            value = multiply(value, factor);
            value
        });
        Self { values, leap: power(factor, BATCH) }
    }

    /// The compiler makes vector code of this loop, for the instructions of the `dispatch!` that it is inlined in.
    #[inline(always)]
    fn advance(&mut self) {
        for value in &mut self.values {
            *value = multiply(*value, self.leap);
        }
    }
}

#[inline(always)]
fn judge(a: &[u32], b: &[u32]) -> usize {
    // A batch is too short to overflow, and a check for that would rule out vector code.
    let mut matches: u32 = 0;
    for (a, b) in a.iter().zip(b) {
        matches = matches.wrapping_add(u32::from(a & JUDGED == b & JUDGED));
    }
    matches as usize
}

/// How many of the first pairs match.
pub fn matches(a: Generator, b: Generator, pairs: usize) -> usize {
    let in_share = |share: usize| {
        let first = share * SHARE;
        let count = SHARE.min(pairs - first);
        dispatch!(Level::new(), _ => matches_on_one_thread(a.skip(first), b.skip(first), count))
    };
    (0..pairs.div_ceil(SHARE)).into_par_iter().map(in_share).sum()
}

#[inline(always)]
fn matches_on_one_thread(a: Generator, b: Generator, pairs: usize) -> usize {
    let mut a = Batch::first_of(a);
    let mut b = Batch::first_of(b);
    let mut matches = 0;
    for _ in 0..pairs / BATCH {
        matches += judge(&a.values, &b.values);
        a.advance();
        b.advance();
    }
    matches + judge(&a.values[..pairs % BATCH], &b.values)
}

/// A generator that hands over only some of its values.
pub struct Picky {
    batch: Batch,
    /// The bits that must be zero.
    low_bits: u32,
    /// The values that wait for the judge.
    picked: Vec<u32>,
}

impl Picky {
    /// Goes on until a batch of values is waiting.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S) {
        let mut count = self.picked.len();
        self.picked.resize(2 * BATCH, 0);
        while count < BATCH {
            for values in self.batch.values.chunks_exact(LANES) {
                let values = u32x16::from_slice(simd, values);
                let is_picked = (values & self.low_bits).simd_eq(0);
                // This moves the picked values to the front. The next store overwrites the lanes after them.
                values.compress(is_picked).store_slice(&mut self.picked[count..count + LANES]);
                count += is_picked.to_bitmask().count_ones() as usize;
            }
            self.batch.advance();
        }
        self.picked.truncate(count);
    }
}

/// How many of the first pairs match. Where a pair lies depends on all before it, so one thread does the work.
pub fn picky_matches(mut a: Picky, mut b: Picky, pairs: usize) -> usize {
    dispatch!(Level::new(), simd => judge_picked(simd, &mut a, &mut b, pairs))
}

#[inline(always)]
fn judge_picked<S: Simd>(simd: S, a: &mut Picky, b: &mut Picky, mut pairs: usize) -> usize {
    let mut matches = 0;
    while pairs > 0 {
        a.fill(simd);
        b.fill(simd);
        let count = pairs.min(BATCH);
        matches += judge(&a.picked[..count], &b.picked);
        a.picked.drain(..count);
        b.picked.drain(..count);
        pairs -= count;
    }
    matches
}
