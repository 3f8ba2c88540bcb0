//! Grove Positioning System: a move asks only where a number stands and shifts the places of
//! those it passes. So the list is never stored, only each number's place, in a shallow tree
//! where one vector instruction shifts many places at once (see [`places`]).
//!
//! A number that moves round the circle passes all but itself, so a lap is one less than the length.

mod places;
mod reference;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;

#[input]
fn numbers(text: &str) -> Result<Vec<i64>> {
    let numbers: Vec<i64> = parse!(text, lines(i64))?;
    // Numbers that all land in one spot make the time quadratic.
    limit(numbers.len(), 250_000, "numbers")?;
    Ok(numbers)
}

#[day(20, part = 1, answer = -12594, with(key = 1, rounds = 1))]
#[example(answer = 12)]
#[day(20, part = 2, answer = -12341024660518, with(key = 811589153, rounds = 10))]
#[example(answer = 14608604754)]
fn grove_coordinates(numbers: &[i64], key: u32, rounds: usize) -> Result<i128> {
    let zero = numbers.iter().position(|&number| number == 0).ok_or("no zero to count from")?;
    ensure!(!numbers[zero + 1..].contains(&0), "more than one zero to count from");
    let lap = (numbers.len() as i64 - 1).max(1);
    let shift = |number: &i64| (number % lap * i64::from(key)).rem_euclid(lap) as i32;
    let shifts: Vec<_> = numbers.iter().map(shift).collect();

    let mut mixed = vec![0; numbers.len()];
    let places = places::after_mixing(&shifts, rounds);
    for (&place, &number) in places.iter().zip(numbers) {
        mixed[place as usize] = number;
    }
    let after_zero = |steps| i128::from(mixed[(places[zero] as usize + steps) % mixed.len()]);
    Ok([1000, 2000, 3000].map(after_zero).iter().sum::<i128>() * i128::from(key))
}
