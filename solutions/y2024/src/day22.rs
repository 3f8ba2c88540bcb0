//! Monkey Market: each buyer makes 2000 new secret numbers from a first one, and the last digit of
//! each is a price. Part 1 adds up the last secrets. In part 2 you name one run of four changes in
//! price. Each buyer pays the price, in bananas, at which that run first ends, or nothing if it never
//! occurs. What is the most that you can get?
//!
//! Trying each run on each buyer would take far too long. Turn it round: go through each buyer's
//! prices once, and credit each price to the run that has just ended, unless this buyer has had
//! that run before. The answer is then the largest total.
//!
//! To keep the totals in a plain list, each run needs a number. Four changes come from five
//! prices, and stay the same if all five are lowered alike. So lower them until the least is 0,
//! and read them as digits:
//!
//! ```text
//!     prices          changes             number of the run
//!     5 3 4 4 8       -2 +1  0 +4         20115
//!     6 4 5 5 9       -2 +1  0 +4         20115
//! ```
//!
//! There are millions of prices. So the buyers are shared among threads, [`lanes`] follows
//! 16 of them at once, and a [`ledger`] keeps each thread's totals.

mod inputs;
mod lanes;
mod ledger;
mod plain;

use aoc_core::{limit, prelude::*};
use rayon::prelude::*;

use lanes::{Group, LANES};
use ledger::Ledger;

const NEW_SECRETS: usize = 2000;
/// Pruning keeps the remainder of a secret modulo this, which is its lowest 24 bits.
const PRUNE: u32 = 1 << 24;
const CHANGES_IN_A_RUN: usize = 4;
/// The number of a run has five digits.
const RUNS: usize = 100_000;
const MOST_BUYERS: usize = 2_000_000;

/// What one thread finds out about its share of the buyers.
struct Tally {
    sum_of_last_secrets: u64,
    ledger: Ledger,
}

#[input]
fn first_secrets(text: &str) -> Result<Vec<u64>> {
    parse!(text, lines(u64))
}

#[day(22, answer = (13333896139, 1549))]
#[example(answer = (20279883, 25))]
fn secrets_and_bananas(first_secrets: &[u64]) -> Result<(u64, u32)> {
    limit(first_secrets.len(), MOST_BUYERS, "buyers")?;
    let per_thread = first_secrets.len().div_ceil(rayon::current_num_threads());
    let share = per_thread.min(ledger::MOST_BUYERS);
    let tallies: Vec<Tally> = first_secrets.par_chunks(share).map(tally).collect();

    let mut sum_of_last_secrets = 0;
    let mut bananas_by_run = vec![0; RUNS];
    for tally in tallies {
        sum_of_last_secrets += tally.sum_of_last_secrets;
        for (total, bananas) in bananas_by_run.iter_mut().zip(tally.ledger.bananas()) {
            *total += bananas;
        }
    }
    let most_bananas = bananas_by_run.into_iter().fold(0, u32::max);
    Ok((sum_of_last_secrets, most_bananas))
}

fn tally(first_secrets: &[u64]) -> Tally {
    let mut sum_of_last_secrets = 0;
    let mut ledger = Ledger::new();
    let mut group = Group::new();
    for buyers in first_secrets.chunks(LANES) {
        group.follow(buyers);
        sum_of_last_secrets += group.last_secrets().iter().copied().map(u64::from).sum::<u64>();
        for (runs, prices) in group.offers() {
            for lane in 0..LANES {
                ledger.offer(runs[lane], lane, prices[lane]);
            }
        }
        ledger.end_group();
    }
    Tally { sum_of_last_secrets, ledger }
}

/// Three times over, mix the secret with a multiple or a fraction of itself, and prune it.
/// To mix is to take the exclusive or.
#[inline(always)]
fn next_secret(secret: u32) -> u32 {
    // The shifts multiply by 64, divide by 32 and multiply by 2048. Bits that fall off the top
    // would have been pruned anyway.
    let secret = (secret ^ (secret << 6)) % PRUNE;
    let secret = (secret ^ (secret >> 5)) % PRUNE;
    (secret ^ (secret << 11)) % PRUNE
}
