//! Bridge Repair: try every choice of operators, from left to right.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(7, seed = 1)]
fn equations(rng: &mut Rng, scale: f64) -> String {
    let equation = |_| {
        let (operators, count) = (rng.range(2..=3), rng.range(3..=12));
        let mut number = || {
            let below = *rng.pick(&[10, 10, 10, 100, 100, 1000]);
            (rng.range(1..below), rng.range(0..operators))
        };
        let mut numbers = vec![number().0];
        let mut value = numbers[0];
        while numbers.len() < count && value < 100_000_000_000 {
            let (next, operator) = number();
            value = results(value, next)[operator];
            numbers.push(next);
        }
        let error = if rng.chance(0.35) { rng.range(1..10) } else { 0 };
        format!("{}: {}\n", value + error, numbers.iter().join(" "))
    };
    (0..scaled(850, scale, 1)).map(equation).collect()
}

#[day(7, part = 1, variant = "plain", input = super, with(operators = 2))]
#[day(7, part = 2, variant = "plain", input = super, with(operators = 3))]
fn calibration(equations: &[(u64, Vec<u64>)], operators: usize) -> Result<u128> {
    let mut total = 0;
    for (value, numbers) in equations {
        limit(numbers.len(), 16, "numbers in an equation")?;
        let mut made = vec![u128::from(numbers[0])];
        for &number in &numbers[1..] {
            let next = |&left| results(left, number.into()).into_iter().take(operators);
            made = made.iter().flat_map(next).collect();
        }
        total += made.into_iter().find(|&result| result == u128::from(*value)).unwrap_or(0);
    }
    Ok(total)
}

/// The sum, the product and the two joined. What is too large stays too large.
fn results(left: u128, right: u128) -> [u128; 3] {
    let mut shift = 10;
    while shift <= right {
        shift *= 10;
    }
    let joined = left.saturating_mul(shift).saturating_add(right);
    [left.saturating_add(right), left.saturating_mul(right), joined]
}

unusual_inputs!(
    7,
    [
        Unusual::new("6: 6\n7: 6").gives(1, 6).gives(2, 6),
        Unusual::new("3: 8 8 0 3\n50: 5 0").gives(1, 3).gives(2, 53),
        Unusual::new(format!("100:{}", " 1".repeat(80))).gives(1, 0).gives(2, 100),
    ]
);
