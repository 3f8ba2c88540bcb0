//! Grove Positioning System, by moving numbers about in a list.

use aoc_core::prelude::*;
use itertools::Itertools;

#[day(20, part = 1, variant = "plain", with(key = 1, rounds = 1))]
#[day(20, part = 2, variant = "plain", with(key = 811589153, rounds = 10))]
fn grove_coordinates(text: &str, key: u32, rounds: usize) -> Result<i128> {
    let numbers: Vec<i64> = parse!(text, lines(i64))?;
    let numbers = numbers.iter().map(|&number| i128::from(number) * i128::from(key)).collect_vec();
    // The list holds the numbers' lines, since their values may repeat.
    let mut list = (0..numbers.len()).collect_vec();
    for _ in 0..rounds {
        for (index, number) in numbers.iter().enumerate() {
            let from = list.iter().position(|&other| other == index).ok_or("a number is lost")?;
            list.remove(from);
            // A lap is what is left of the list. With a single number that is 0, and it stays put.
            let lap = list.len() as i128;
            let to = (from as i128 + number).checked_rem_euclid(lap).unwrap_or(0);
            list.insert(to as usize, index);
        }
    }
    let zero = list.iter().positions(|&index| numbers[index] == 0).exactly_one();
    let zero = zero.map_err(|_| "there is not exactly one zero")?;
    Ok([1000, 2000, 3000].iter().map(|steps| numbers[list[(zero + steps) % list.len()]]).sum())
}
