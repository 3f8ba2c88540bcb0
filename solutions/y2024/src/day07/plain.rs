//! Try every choice of operators, from left to right.

use aoc_core::{limit, prelude::*};

use super::Equation;

const MOST_NUMBERS: usize = 16;

#[day(7, part = 1, variant = "plain", input = super, with(operators = 2))]
#[day(7, part = 2, variant = "plain", input = super, with(operators = 3))]
fn calibration(equations: &[Equation], operators: usize) -> Result<u128> {
    let mut total = 0;
    for Equation { value, numbers } in equations {
        limit(numbers.len(), MOST_NUMBERS, "numbers in an equation")?;
        let mut made = vec![u128::from(numbers[0])];
        for &number in &numbers[1..] {
            let mut next = Vec::new();
            for left in made {
                next.extend_from_slice(&results(left, number.into())[..operators]);
            }
            made = next;
        }
        let value = u128::from(*value);
        if made.contains(&value) {
            total += value;
        }
    }
    Ok(total)
}

/// The sum, the product and the two joined. What is too large stays too large.
pub fn results(left: u128, right: u128) -> [u128; 3] {
    let mut shift = 10;
    while shift <= right {
        shift *= 10;
    }
    let joined = left.saturating_mul(shift).saturating_add(right);
    [left.saturating_add(right), left.saturating_mul(right), joined]
}
