//! Common multiples of the divisors: one, unless that would not fit in a word.

use aoc_core::prelude::*;
use num_integer::Integer;

use super::Monkey;

/// The 64-bit words that the divisors' least common multiple may be spread over.
pub(super) const MAX_MODULI: usize = 16;

pub(super) struct Moduli {
    pub(super) values: Vec<u64>,
    /// For each monkey, the place of a value that its divisor divides.
    pub(super) places: Vec<usize>,
}

impl Moduli {
    pub(super) fn new(monkeys: &[Monkey]) -> Result<Self> {
        let (mut values, mut places) = (Vec::<u64>::new(), Vec::new());
        for &Monkey { divisor, .. } in monkeys {
            let widened = values.iter().enumerate().filter_map(|(place, value)| {
                let factor = divisor / divisor.gcd(value);
                Some((factor, place, value.checked_mul(factor)?))
            });
            let (_, place, value) = widened.min().unwrap_or((divisor, values.len(), divisor));
            ensure!(place < MAX_MODULI, "the divisors pass the limit of {MAX_MODULI} 64-bit words");
            values.resize(values.len().max(place + 1), 1);
            values[place] = value;
            places.push(place);
        }
        Ok(Self { values, places })
    }
}
