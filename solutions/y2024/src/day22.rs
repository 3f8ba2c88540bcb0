//! Monkey Market: one pass over each buyer's prices credits every run of four changes with the price
//! at which it first occurs. The best run is then the one with the most bananas.
//!
//! Vector instructions follow 16 buyers at once, and each thread keeps its own tally.

mod reference;

use std::array::from_fn;

use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

const SECRETS: usize = 2000;
const LANES: usize = 16;
const RUNS: usize = 50_000;
/// So few buyers pay less than 2^16 bananas for any run.
const MOST_IN_A_TALLY: usize = 7000;

#[input]
fn buyers(text: &str) -> Result<Vec<u64>> {
    parse!(text, lines(u64))
}

#[day(22, answer = (13333896139, 1549))]
#[example(answer = (20279883, 25))]
fn secrets_and_bananas(buyers: &[u64]) -> (u64, u32) {
    let share = buyers.len().div_ceil(rayon::current_num_threads()).min(MOST_IN_A_TALLY);
    let tallies =
        buyers.par_chunks(share).map(|buyers| dispatch!(Level::new(), _ => tally(buyers)));
    let both = tallies.reduce_with(|(sum, mut bananas), (other_sum, more)| {
        bananas.iter_mut().zip(more).for_each(|(bananas, more)| *bananas += more);
        (sum + other_sum, bananas)
    });
    both.map_or((0, 0), |(sum, bananas)| (sum, bananas.into_iter().fold(0, u32::max)))
}

/// The sum of the buyers' last secrets, and the bananas for each run of changes.
#[inline(always)]
fn tally(buyers: &[u64]) -> (u64, Vec<u32>) {
    // The low half of an entry counts bananas. The high half has a bit for each lane that has sold.
    let (mut sum, mut bananas) = (0, vec![0_u32; RUNS]);
    for group in buyers.chunks(LANES) {
        // A spare lane gets the secret 0, which stays 0 and pays nothing.
        let first: [u64; LANES] = from_fn(|lane| *group.get(lane).unwrap_or(&0));
        let mut secrets = first.map(|secret| secret as u32);
        let mut recent = [first.map(|secret| (secret % 10) as u32); 4];
        for changes in 1..=SECRETS {
            secrets = from_fn(|lane| next_secret(secrets[lane]));
            let prices: [u32; LANES] = from_fn(|lane| secrets[lane] % 10);
            let runs: [u32; LANES] =
                from_fn(|lane| run(from_fn(|age| recent[age][lane]), prices[lane]));
            recent = [recent[1], recent[2], recent[3], prices];
            if changes >= 4 {
                for lane in 0..LANES {
                    let (entry, sold) = (&mut bananas[runs[lane] as usize], 1 << (16 + lane));
                    *entry = entry.wrapping_add(if *entry & sold == 0 {
                        sold | prices[lane]
                    } else {
                        0
                    });
                }
            }
        }
        bananas.iter_mut().for_each(|entry| *entry &= 0xffff);
        sum += secrets.into_iter().map(u64::from).sum::<u64>();
    }
    (sum, bananas)
}

#[inline(always)]
fn next_secret(mut secret: u32) -> u32 {
    secret = (secret ^ secret << 6) & 0xff_ffff;
    secret ^= secret >> 5;
    (secret ^ secret << 11) & 0xff_ffff
}

/// A number below `RUNS` for the changes that lead to `price`. Its last four digits say how far each
/// earlier price is above it, modulo 10, and its first digit how many are really below it.
#[inline(always)]
fn run(earlier: [u32; 4], price: u32) -> u32 {
    let (mut digits, mut below) = (0_u32, 0_u32);
    for other in earlier {
        let is_below = u32::from(other < price);
        digits = digits
            .wrapping_mul(10)
            .wrapping_add(other.wrapping_sub(price).wrapping_add(10 * is_below));
        below += is_below;
    }
    digits.wrapping_add(10_000 * below)
}
