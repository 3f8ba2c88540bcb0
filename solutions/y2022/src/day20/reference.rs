//! Grove Positioning System, by moving numbers about in a list.

use aoc_core::prelude::*;
use aoc_core::shipped::scaled;
use itertools::Itertools;

#[generator(20, seed = 1)]
fn encrypted_file(rng: &mut Rng, scale: f64) -> String {
    let mut count = scaled(5000, scale, 8) as i64;
    let mut largest = 10_000;
    if scale < 0.5 {
        count = rng.range(1..=count);
        largest = *rng.pick(&[1, 3, count, largest, 1 << 40]);
    }
    // Numbers that count down all land in one spot.
    let crowding = scale < 0.5 && rng.chance(0.2);
    let mut numbers: Vec<i64> = (1..count)
        .map(|i| if crowding { count - i } else { rng.range(1..=largest) * rng.pick(&[-1, 1]) })
        .collect();
    numbers.insert(rng.range(0..=numbers.len()), 0);
    numbers.iter().join("\n")
}

#[day(20, part = 1, variant = "plain", with(key = 1, rounds = 1))]
#[day(20, part = 2, variant = "plain", with(key = 811589153, rounds = 10))]
fn grove_coordinates(text: &str, key: u32, rounds: usize) -> Result<i128> {
    let numbers: Vec<i64> = parse!(text, lines(i64))?;
    let numbers = numbers.iter().map(|&number| i128::from(number) * i128::from(key)).collect_vec();
    let mut list = (0..numbers.len()).collect_vec();
    for _ in 0..rounds {
        for (index, number) in numbers.iter().enumerate() {
            let from = list.iter().position(|&other| other == index).ok_or("a number is lost")?;
            list.remove(from);
            let to = (from as i128 + number).checked_rem_euclid(list.len() as i128).unwrap_or(0);
            list.insert(to as usize, index);
        }
    }
    let zero = list.iter().positions(|&index| numbers[index] == 0).exactly_one();
    let zero = zero.map_err(|_| "there is not exactly one zero")?;
    Ok([1000, 2000, 3000].iter().map(|steps| numbers[list[(zero + steps) % list.len()]]).sum())
}
