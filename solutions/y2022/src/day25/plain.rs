//! Full of Hot Air: convert to ordinary integers, add them, and convert back.

use aoc_core::prelude::*;

#[day(25, part = 1, variant = "plain")]
fn total_fuel(text: &str) -> Option<String> {
    let mut total: i128 = 0;
    for number in text.split_whitespace() {
        total = total.checked_add(value(number)?)?;
    }
    Some(snafu(total))
}

fn value(number: &str) -> Option<i128> {
    let mut value: i128 = 0;
    for digit in number.chars() {
        let digit = "=-012".find(digit)? as i128 - 2;
        value = value.checked_mul(5)?.checked_add(digit)?;
    }
    Some(value)
}

fn snafu(number: i128) -> String {
    let (digit, value) = match number.rem_euclid(5) {
        0 => ("0", 0),
        1 => ("1", 1),
        2 => ("2", 2),
        3 => ("=", -2),
        _ => ("-", -1),
    };
    if number == value { digit.to_owned() } else { snafu((number - value) / 5) + digit }
}
