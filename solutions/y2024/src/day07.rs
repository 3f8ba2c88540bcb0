//! Bridge Repair: work backward from the test value. The last number can have been multiplied in
//! only if it divides the value, and joined on only if the value ends in it, so few choices survive.

mod reference;

use aoc_core::prelude::*;
use aoc_core::shipped::limit;

#[input]
fn equations(text: &str) -> Result<Vec<(u64, Vec<u64>)>> {
    parse!(text, lines("{value}: {numbers:u64 ...}" => {
        ensure!(!numbers.is_empty(), "this equation has no numbers");
        (value, numbers)
    }))
}

#[day(7, answer = (30590475764600, 209191582754908))]
#[example(answer = (407, 2554))]
fn calibrations(equations: &[(u64, Vec<u64>)]) -> Result<(u128, u128)> {
    let (mut simple, mut all) = (0, 0);
    let mut scratch = Default::default();
    for &(value, ref numbers) in equations {
        if can_make(value, numbers, false, &mut scratch)? {
            simple += u128::from(value);
            all += u128::from(value);
        } else if can_make(value, numbers, true, &mut scratch)? {
            all += u128::from(value);
        }
    }
    Ok((simple, all))
}

fn can_make(
    value: u64,
    numbers: &[u64],
    can_join: bool,
    scratch: &mut [Vec<u64>; 2],
) -> Result<bool> {
    // The values, one of which the numbers that are left must make.
    let [wanted, earlier] = scratch;
    wanted.clear();
    wanted.push(value);
    for &number in numbers[1..].iter().rev() {
        earlier.clear();
        for &value in wanted.iter().filter(|&&value| value >= number) {
            earlier.push(value - number);
            if number == 0 && value == 0 {
                return Ok(true);
            } else if value.is_multiple_of(number) {
                earlier.push(value / number);
            }
            if can_join {
                earlier.extend(without_ending(value, number));
            }
        }
        if earlier.len() > 100 {
            earlier.sort_unstable();
            earlier.dedup();
            limit(earlier.len(), 10_000_000, "partial results of one equation")?;
        }
        std::mem::swap(wanted, earlier);
    }
    Ok(wanted.contains(&numbers[0]))
}

/// What is left of `value` if its last digits are `ending`.
fn without_ending(value: u64, ending: u64) -> Option<u64> {
    let shift = 10_u64.checked_pow(ending.max(1).ilog10() + 1)?;
    (value % shift == ending).then_some(value / shift)
}
