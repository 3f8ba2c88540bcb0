//! Full of Hot Air: add the numbers in columns, as on paper, without ever leaving SNAFU.
//! They can therefore be of any length.

mod reference;

use aoc_core::prelude::*;

/// The digits for -2 to 2.
const DIGITS: [char; 5] = ['=', '-', '0', '1', '2'];

#[input]
fn requirements(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word_of("=-012")))
}

#[day(25, part = 1, answer = "2=2-0222110121=2220--")]
#[example(answer = "11210")]
fn total_fuel(requirements: &[&str]) -> String {
    let mut columns = vec![0; requirements.iter().map(|number| number.len()).max().unwrap_or(0)];
    for number in requirements {
        for (column, digit) in columns.iter_mut().zip(number.bytes().rev()) {
            *column += match digit {
                b'=' => -2,
                b'-' => -1,
                _ => i64::from(digit - b'0'),
            };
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
