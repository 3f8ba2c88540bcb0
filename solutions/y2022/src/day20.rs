//! Grove Positioning System: numbers stand in a circle. To mix them, each in its original order
//! moves forward by as many places as its value. The answer adds up the numbers 1,000, 2,000 and
//! 3,000 places after the zero. Part 2 first multiplies all by a key, and mixes ten times.
//!
//! There are two traps. Values repeat, so a number must be known by its line in the file. And a
//! number that moves is out of the circle, so a lap is one less than the length:
//!
//! ```text
//! a b c d     Take b out, from place 1, to move it by 7.
//! a c d       Three are left, so it goes in at place (1 + 7) mod 3 = 2.
//! a c b d
//! ```
//!
//! [`plain`] keeps the circle in a `Vec`, and moves a number with `position`, `remove` and `insert`.
//! Read that first. Each of those calls goes through thousands of numbers, so this solver uses the
//! list in [`places`], which does the same without the searching and copying.
//!
//! There must be exactly one zero. The limit is 100,000 numbers.

mod inputs;
mod places;
mod plain;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch};
use places::Places;

const MOST_NUMBERS: usize = 100_000;
const STEPS_AFTER_ZERO: [usize; 3] = [1000, 2000, 3000];

#[input]
fn numbers(text: &str) -> Result<Vec<i64>> {
    let numbers: Vec<i64> = parse!(text, lines(i64))?;
    limit(numbers.len(), MOST_NUMBERS, "numbers")?;
    Ok(numbers)
}

#[day(20, part = 1, answer = 5114, with(key = 1, rounds = 1))]
#[example(answer = 12)]
#[day(20, part = 2, answer = 1761960051163, with(key = 811589153, rounds = 10))]
#[example(answer = 14608604754)]
fn grove_coordinates(numbers: &[i64], key: u32, rounds: usize) -> Result<i128> {
    let zero = numbers.iter().position(|&number| number == 0).ok_or("no zero to count from")?;
    ensure!(!numbers[zero + 1..].contains(&0), "more than one zero to count from");

    // `dispatch!` compiles `mix`, and all that is inlined in it, for several kinds of processor,
    // and runs the one with the widest vectors that this machine has.
    let place_by_line = dispatch!(Level::new(), _simd => mix(numbers, key, rounds));
    let mut mixed = vec![0; numbers.len()];
    for (&place, &number) in place_by_line.iter().zip(numbers) {
        mixed[place] = number;
    }
    let mut total = 0;
    for steps in STEPS_AFTER_ZERO {
        let place = (place_by_line[zero] + steps) % mixed.len();
        total += i128::from(mixed[place]) * i128::from(key);
    }
    Ok(total)
}

/// The place that the number of each line ends up in.
#[inline(always)]
fn mix(numbers: &[i64], key: u32, rounds: usize) -> Vec<usize> {
    let lap = numbers.len() - 1;
    // A number on its own has nowhere to go.
    if lap == 0 {
        return vec![0];
    }
    let shifts: Vec<usize> = numbers.iter().map(|&number| shift(number, key, lap)).collect();
    let mut places = Places::new((0..numbers.len()).collect());
    for _ in 0..rounds {
        for (line, shift) in shifts.iter().enumerate() {
            let ahead = places.remove(line) + shift;
            // `ahead` is less than two laps, so this does what `% lap` would, without a slow division.
            let to = if ahead < lap { ahead } else { ahead - lap };
            places.insert(line, to);
        }
    }
    places.by_line()
}

/// How far forward a number moves once whole laps are left out. Going back is going forward by the
/// rest of a lap.
fn shift(number: i64, key: u32, lap: usize) -> usize {
    let lap = lap as i64;
    // Taking the laps out first keeps the product within 64 bits.
    (number % lap * i64::from(key)).rem_euclid(lap) as usize
}
