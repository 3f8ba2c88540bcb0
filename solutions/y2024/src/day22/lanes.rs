//! Follows several buyers at once.
//!
//! Each secret depends on the one before, so one buyer cannot be hurried. But all buyers do the
//! same sums, and a vector instruction does one sum for several numbers, each in its own lane. So
//! the buyers of a group take turns in one list: first all their secrets at *moment* 0, then all at
//! moment 1, and so on. If there were three lanes, for the buyers `a`, `b` and `c`:
//!
//! ```text
//!     a0 b0 c0   a1 b1 c1   a2 b2 c2   ...
//! ```
//!
//! The code is ordinary loops over such lists, which the compiler turns into vector instructions as
//! long as they have no branch.

use fearless_simd::{Level, dispatch};

use super::{CHANGES_IN_A_RUN, NEW_SECRETS, PRUNE, next_secret};

pub const LANES: usize = 16;

/// All that is worked out about one group of buyers. The room is used again for the next group.
pub struct Group {
    secrets: Vec<u32>,
    prices: Vec<u8>,
    /// The number of the run that starts from each price.
    runs: Vec<u32>,
}

impl Group {
    pub fn new() -> Self {
        let moments = NEW_SECRETS + 1;
        Self {
            secrets: vec![0; moments * LANES],
            prices: vec![0; moments * LANES],
            runs: vec![0; (moments - CHANGES_IN_A_RUN) * LANES],
        }
    }

    /// Works out everything for up to `LANES` buyers.
    pub fn follow(&mut self, first_secrets: &[u64]) {
        for lane in 0..LANES {
            // A lane without a buyer gets the secret 0, which stays 0 and so pays nothing.
            let secret = first_secrets.get(lane).copied().unwrap_or(0);
            // The first price needs the whole secret. Later secrets depend only on the bits that
            // pruning keeps.
            self.prices[lane] = (secret % 10) as u8;
            self.secrets[lane] = (secret % u64::from(PRUNE)) as u32;
        }
        // `dispatch!` compiles its code for each width of vector, and runs the best for this
        // processor. It reaches only what is inlined into it.
        dispatch!(Level::new(), _ => {
            fill_in_secrets(&mut self.secrets);
            fill_in_prices(&self.secrets[LANES..], &mut self.prices[LANES..]);
            fill_in_runs(&self.prices, &mut self.runs);
        });
    }

    pub fn last_secrets(&self) -> &[u32] {
        &self.secrets[NEW_SECRETS * LANES..]
    }

    /// Moment by moment, the run that each buyer has just completed, and the price that it led to.
    pub fn offers(&self) -> impl Iterator<Item = (&[u32; LANES], &[u8; LANES])> {
        let (runs, _) = self.runs.as_chunks();
        let (prices, _) = self.prices.as_chunks();
        runs.iter().zip(&prices[CHANGES_IN_A_RUN..])
    }
}

#[inline(always)]
fn fill_in_secrets(secrets: &mut [u32]) {
    for at in LANES..secrets.len() {
        secrets[at] = next_secret(secrets[at - LANES]);
    }
}

#[inline(always)]
fn fill_in_prices(secrets: &[u32], prices: &mut [u8]) {
    for (price, secret) in prices.iter_mut().zip(secrets) {
        *price = (secret % 10) as u8;
    }
}

#[inline(always)]
fn fill_in_runs(prices: &[u8], runs: &mut [u32]) {
    // Five views of the prices, each a moment later than the last.
    let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|later| &prices[later * LANES..][..runs.len()]);
    for at in 0..runs.len() {
        runs[at] = number_of_run([a[at], b[at], c[at], d[at], e[at]]);
    }
}

/// Lowers five prices until the least is 0, and reads them as the digits of a number.
#[inline(always)]
fn number_of_run(prices: [u8; CHANGES_IN_A_RUN + 1]) -> u32 {
    let mut least = u8::MAX;
    let mut number: u32 = 0;
    for price in prices {
        least = least.min(price);
        number = 10 * number + u32::from(price);
    }
    // Each 1 of 11,111 takes `least` off one digit. It cannot wrap, but a check for that would be a
    // branch.
    number.wrapping_sub(u32::from(least) * 11_111)
}
