//! Full of Hot Air: convert to ordinary integers, add them, and convert back.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(25, seed = 1)]
fn requirements(rng: &mut Rng, scale: f64) -> String {
    let longest = scaled(400, scale, 9).isqrt().min(20);
    let mut text = String::new();
    for _ in 0..scaled(120, scale, 1) {
        text.push(*rng.pick(&['1', '2']));
        text.extend((1..rng.range(1..=longest)).map(|_| *rng.pick(&['=', '-', '0', '1', '2'])));
        text.push('\n');
    }
    text
}

#[day(25, part = 1, variant = "plain")]
fn total_fuel(text: &str) -> Option<String> {
    let value = |number: &str| {
        number.chars().try_fold(0_i128, |value, digit| {
            value.checked_mul(5)?.checked_add("=-012".find(digit)? as i128 - 2)
        })
    };
    let total =
        text.split_whitespace().try_fold(0, |sum, number| value(number)?.checked_add(sum))?;
    Some(snafu(total))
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

unusual_inputs!(
    25,
    [
        Unusual::new("1=3").refused(1, ":1:3"),
        Unusual::new("1=\n-2").gives(1, "0"),
        Unusual::new("=\n=").gives(1, "-1"),
        Unusual::new("2".repeat(99) + "\n1").gives(1, format!("1{}", "=".repeat(99))),
        // That is 5^9 + 3 * 5^6 + 1.
        Unusual::new("1\n".repeat(2_000_001)).gives(1, "101=000001").slow(),
    ]
);
