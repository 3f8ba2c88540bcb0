use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::{is_sum_of_two, weakness};

const PREAMBLE: usize = 25;

/// The numbers double about once a preamble, so a list of over 1,000 needs a longer preamble.
#[generator(9, seed = 1)]
fn transmission(rng: &mut Rng, scale: f64) -> Generated {
    let count = scaled(1000, scale.min(20.0), rng.range(27..=34));
    let preamble = PREAMBLE * count.div_ceil(1000);
    loop {
        let Some(numbers) = numbers(rng, count, preamble) else { continue };
        if weakness(&numbers, preamble).is_ok() {
            let list = Generated::new(numbers.iter().join("\n") + "\n");
            return if preamble == PREAMBLE { list } else { list.with("preamble", preamble) };
        }
    }
}

/// `None` if the number that should be invalid happens not to be, or if no new sum is left.
fn numbers(rng: &mut Rng, count: usize, preamble: usize) -> Option<Vec<i64>> {
    let mut numbers = Vec::from_iter(1..=2 * preamble as i64);
    rng.shuffle(&mut numbers);
    numbers.truncate(preamble);
    // It comes early enough that the answers fit in 31 bits, as real ones do.
    let invalid_place = preamble + (count - preamble) * rng.range(35..45_usize) / 100;
    for place in preamble..count {
        let window = &numbers[place - preamble..];
        let number = if place == invalid_place {
            let length = rng.range(2..=17);
            let end = rng.range(length.max(place.saturating_sub(4 * preamble))..=place);
            let sum = numbers[end - length..end].iter().sum();
            if is_sum_of_two(sum, window) {
                return None;
            }
            sum
        } else {
            let mut smallest = Vec::from_iter(window.iter().sorted().dedup().take(8));
            rng.shuffle(&mut smallest);
            // As in real lists, no number comes twice within one preamble.
            let mut sums = smallest.iter().array_combinations().map(|[&a, &b]| a + b);
            sums.find(|sum| !window.contains(sum))?
        };
        numbers.push(number);
    }
    Some(numbers)
}

fn list(numbers: &str) -> Unusual {
    Unusual::new(numbers.replace(' ', "\n")).with("preamble", 2)
}

unusual_inputs!(
    9,
    [
        list("4 4 8").gives(1, 8).gives(2, 8),
        list("1 2 9 -3 12").gives(1, 9).refused(2, "more than one run"),
        list("1 20 7 -3 10").gives(1, 7).gives(2, 7),
        list("1 2 9").refused(2, "no run"),
        list("1 2 3").refused(1, "is invalid"),
    ]
);
