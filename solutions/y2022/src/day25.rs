//! Full of Hot Air: add the numbers in columns, as on paper, without ever leaving SNAFU.
//! They can therefore be of any length.

mod reference;

use aoc_core::prelude::*;

/// The digits for -2 to 2.
const DIGITS: [char; 5] = ['=', '-', '0', '1', '2'];

#[input]
fn requirements(text: &str) -> Result<Vec<Vec<i8>>> {
    crate::check_length(text)?;
    parse!(text, lines(many(one_of("=" => -2, "-" => -1, "0" => 0, "1" => 1, "2" => 2))))
}

#[day(25, part = 1, answer = "2=2-0222110121=2220--")]
#[example(answer = "11210")]
fn total_fuel(requirements: &[Vec<i8>]) -> String {
    let mut columns = vec![0; requirements.iter().map(Vec::len).max().unwrap_or(0)];
    for number in requirements {
        for (column, &digit) in columns.iter_mut().zip(number.iter().rev()) {
            *column += i64::from(digit);
        }
    }
    let (mut digits, mut carry) = (Vec::new(), 0);
    while digits.len() < columns.len() || carry != 0 {
        // Two more makes the digits 0 to 4, as in ordinary base five.
        let shifted = columns.get(digits.len()).unwrap_or(&0) + carry + 2;
        digits.push(DIGITS[shifted.rem_euclid(5) as usize]);
        carry = shifted.div_euclid(5);
    }
    let total: String = digits.into_iter().rev().skip_while(|&digit| digit == '0').collect();
    if total.is_empty() { "0".to_owned() } else { total }
}
