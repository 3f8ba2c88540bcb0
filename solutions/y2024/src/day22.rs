//! Monkey Market: one pass over each buyer's prices credits every run of four changes with the
//! price at which it first occurs. The best run is then the one with the most bananas.
//!
//! Vector instructions follow 16 buyers at once, and each thread keeps its own tally.

mod reference;

use std::hint::select_unpredictable;

use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, prelude::*, u32x16};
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
    let both =
        buyers.par_chunks(share).map(tally).reduce_with(|(sum, mut bananas), (other_sum, more)| {
            bananas.iter_mut().zip(more).for_each(|(bananas, more)| *bananas += more);
            (sum + other_sum, bananas)
        });
    both.map_or((0, 0), |(sum, bananas)| (sum, bananas.into_iter().fold(0, u32::max)))
}

/// The sum of the buyers' last secrets, and the bananas for each run of changes.
fn tally(buyers: &[u64]) -> (u64, Vec<u32>) {
    // The low half of an entry counts bananas. The high half has a bit for each lane that has sold.
    let (mut sum, mut bananas) = (0, vec![0_u32; RUNS]);
    let mut offers = vec![[0; LANES]; SECRETS];
    for group in buyers.chunks(LANES) {
        sum += dispatch!(Level::new(), simd => follow(simd, group, &mut offers));
        for moment in &offers[3..] {
            for (lane, &offer) in moment.iter().enumerate() {
                let (entry, sold) = (&mut bananas[usize::from(offer as u16)], 1 << (16 + lane));
                let after_sale = entry.wrapping_add(sold + (offer >> 16));
                *entry = select_unpredictable(*entry & sold == 0, after_sale, *entry);
            }
        }
        bananas.iter_mut().for_each(|entry| *entry &= 0xffff);
    }
    (sum, bananas)
}

/// Fills in each moment's offers: the price in the high half, and the run that led to it in the
/// low. Returns the sum of the last secrets.
#[inline(always)]
fn follow<S: Simd>(simd: S, group: &[u64], offers: &mut [[u32; LANES]]) -> u64 {
    // A spare lane gets the secret 0, which stays 0 and pays nothing.
    let first = |lane| *group.get(lane).unwrap_or(&0);
    let mut secret = u32x16::from_fn(simd, |lane| first(lane) as u32);
    let mut earlier = [u32x16::from_fn(simd, |lane| (first(lane) % 10) as u32); 4];
    for moment in offers {
        secret = (secret ^ secret << 6) & 0xff_ffff;
        secret ^= secret >> 5;
        secret = (secret ^ secret << 11) & 0xff_ffff;
        // Vectors cannot divide integers, but for 24 bits this is exact.
        let tens: u32x16<S> = (secret.to_float::<f32x16<S>>() * 0.1).to_int();
        let price = secret - tens * 10;
        *moment = (price << 16 | run(earlier, price)).to_array();
        earlier = [earlier[1], earlier[2], earlier[3], price];
    }
    secret.to_array().into_iter().map(u64::from).sum()
}

/// A number below `RUNS` for the changes that lead to `price`. Its last four digits say how far
/// each earlier price is above it, modulo 10, and its first digit how many are really below it.
#[inline(always)]
fn run<S: Simd>(earlier: [u32x16<S>; 4], price: u32x16<S>) -> u32x16<S> {
    let mut run =
        earlier[0] * 1000 + earlier[1] * 100 + earlier[2] * 10 + earlier[3] - price * 1111;
    for (other, place) in earlier.into_iter().zip([1000, 100, 10, 1]) {
        run = other.simd_lt(price).select(run + (10_000 + 10 * place), run);
    }
    run
}
