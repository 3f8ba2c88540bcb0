//! Full of Hot Air: add up numbers that are written in SNAFU, and give the total in SNAFU too. That
//! is base five, but with digits worth -2 to 2.
//!
//! Add in columns, as on paper, so that the numbers can be of any length. Each column's sum is split
//! into a digit and some fives to carry. As no digit is above 2, a sum of 3 or 4 carries one more
//! five and makes up for it with a negative digit:
//!
//! ```text
//! 7 = 1 * 5 + 2       write 2, carry 1
//! 8 = 2 * 5 - 2       write =, carry 2
//! ```

mod inputs;
mod plain;

use aoc_core::prelude::*;

const BASE: i64 = 5;
const LOWEST_DIGIT: i64 = -2;
/// From the lowest up.
const DIGITS: [char; 5] = ['=', '-', '0', '1', '2'];

#[input]
fn requirements(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word_of("=-012")))
}

#[day(25, part = 1, answer = "2=2-0222110121=2220--")]
#[example(answer = "11210")]
fn total_fuel(requirements: &[&str]) -> String {
    // The sum of each column, starting with the units.
    let longest = requirements.iter().map(|number| number.len()).fold(0, usize::max);
    let mut columns = vec![0; longest];
    for number in requirements {
        for (column, digit) in columns.iter_mut().zip(number.bytes().rev()) {
            *column += value(digit);
        }
    }

    let mut digits = Vec::new();
    let mut carry = 0;
    while digits.len() < columns.len() || carry != 0 {
        let sum = columns.get(digits.len()).unwrap_or(&0) + carry;
        // Counted from the lowest digit, the digits are 0 to 4, as in ordinary base five.
        let above_lowest = sum - LOWEST_DIGIT;
        digits.push(DIGITS[above_lowest.rem_euclid(BASE) as usize]);
        carry = above_lowest.div_euclid(BASE);
    }
    let total: String = digits.into_iter().rev().skip_while(|&digit| digit == '0').collect();
    if total.is_empty() { "0".to_owned() } else { total }
}

fn value(digit: u8) -> i64 {
    match digit {
        b'=' => -2,
        b'-' => -1,
        _ => i64::from(digit - b'0'),
    }
}
