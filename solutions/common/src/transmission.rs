//! The phases of 2019 day 16, in little more than linear time.
//!
//! Count places from 1, and let `from[m]` be the sum of the digits from place `m` to the end. The pattern of place `k`
//! adds a block of `k` digits, skips one, subtracts one and skips one, so the sum for that place is
//!
//! ```text
//!     from[k] - from[2k] - from[3k] + from[4k]  +  from[5k] - from[6k] - from[7k] + from[8k]  + ...
//!
//!   = from[k] - from[3k] + from[5k] - from[7k] + ...         the odd multiples
//!     - (from[2k] + from[4k] + from[6k] + ...)               all multiples of 2k
//!     + 2 (from[4k] + from[8k] + from[12k] + ...)            all multiples of 4k
//! ```
//!
//! Sums over multiples are had for all places at once. Small primes are dealt with one after another, as in the sieve of
//! Eratosthenes, which leaves only a fifth of the factors to add singly. That works for the odd multiples too, since the
//! sign of a product is the product of the signs.

use std::num::Wrapping;

/// Sums may overflow on the way. The one that counts is at most 9 for each digit, and so comes out right.
type Sum = Wrapping<i32>;

const SMALL_PRIMES: [usize; 6] = [2, 3, 5, 7, 11, 13];
const NEXT_PRIME: usize = 17;
/// So many sums fit in a processor's cache.
const WINDOW: usize = 1 << 18;

/// Takes a signal through some phases. A digit depends on none before it, so those before `offset` are left alone.
pub fn transmission_phases(signal: &mut [u8], offset: usize, phases: usize) {
    let first = offset + 1;
    let last = signal.len();
    let has_no_small_prime =
        |factor: &usize| SMALL_PRIMES.iter().all(|&prime| !factor.is_multiple_of(prime));
    let factors = Vec::from_iter((NEXT_PRIME..=last / first).filter(has_no_small_prime));
    // At `k`, the sum over the odd multiples of `k`, and that over all multiples of `2k`.
    let mut odd = vec![Sum::default(); last + 1];
    let mut even = vec![Sum::default(); last / 2 + 1];
    for _ in 0..phases {
        let mut from_here = Sum::default();
        for (sum, &digit) in odd[first..].iter_mut().zip(&signal[offset..]).rev() {
            from_here += i32::from(digit);
            *sum = from_here;
        }
        for place in first..even.len() {
            even[place] = odd[2 * place];
        }

        sum_over_multiples(&mut odd, first, &factors, |factor| [0, 1, 0, -1][factor % 4]);
        sum_over_multiples(&mut even, first, &factors, |_| 1);

        let even_at = |place: usize| even.get(place).copied().unwrap_or_default();
        for place in first..last + 1 {
            let Wrapping(sum) = odd[place] - even_at(place) + Wrapping(2) * even_at(2 * place);
            signal[place - 1] = (sum.unsigned_abs() % 10) as u8;
        }
    }
}

/// Adds to each place from `first` on all its multiples, each with the sign of its factor.
fn sum_over_multiples(
    sums: &mut [Sum],
    first: usize,
    factors: &[usize],
    sign: impl Fn(usize) -> i32,
) {
    for prime in SMALL_PRIMES.into_iter().filter(|&prime| sign(prime) != 0) {
        // Going down, the multiple has had its turn, and so brings the higher powers of the prime with it.
        for place in (first..sums.len().div_ceil(prime)).rev() {
            let multiple = sums[place * prime];
            sums[place] += multiple * Wrapping(sign(prime));
        }
    }

    // The other multiples lie far apart. All that lie in one window are read while that is in the cache.
    // Going up, each is read before it is changed.
    let mut factors_done = vec![0; sums.len().div_ceil(NEXT_PRIME)];
    for start in (0..sums.len()).step_by(WINDOW) {
        let end = sums.len().min(start + WINDOW);
        for place in first..end.div_ceil(NEXT_PRIME) {
            let mut done = factors_done[place];
            let mut sum = sums[place];
            while let Some(&factor) = factors.get(done)
                && place * factor < end
            {
                sum += sums[place * factor] * Wrapping(sign(factor));
                done += 1;
            }
            sums[place] = sum;
            factors_done[place] = done;
        }
    }
}
