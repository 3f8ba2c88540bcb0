//! Arithmetic Logic Unit: the search for any program, used on those that pair their digits too.

use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};

use super::DIGITS;

#[generator(24, seed = 1)]
fn program(rng: &mut Rng, _scale: f64) -> String {
    let mut stack = Vec::<i64>::new();
    let next_block = |place: usize| {
        let offset = rng.range(0..=16);
        let pushes = stack.len() < (DIGITS - place).min(5) && rng.chance(0.55);
        match stack.pop_if(|_| !pushes) {
            Some(pushed) => block(26, rng.range(-8..=8.min(pushed)) - pushed, offset),
            None => {
                stack.push(offset);
                block(1, rng.range(10..=15), offset)
            }
        }
    };
    (0..DIGITS).map(next_block).collect()
}

fn block(divisor: i64, shift: i64, offset: i64) -> String {
    let compare = format!(
        "inp w\nmul x 0\nadd x z\nmod x 26\ndiv z {divisor}\nadd x {shift}\neql x w\neql x 0\n"
    );
    let push =
        format!("mul y 0\nadd y 25\nmul y x\nadd y 1\nmul z y\nmul y 0\nadd y w\nadd y {offset}\n");
    compare + &push + "mul y x\nadd z y\n"
}

#[day(24, variant = "plain")]
fn largest_and_smallest(text: &str) -> Result<(i64, i64)> {
    Ok(super::alu::search(text)?.ok_or("no model number")?)
}

unusual_inputs!(
    24,
    [
        // The digits add up to 20.
        Unusual::new("inp w\nadd z w\n".repeat(14) + "add z -20")
            .gives(1, "71111111111111")
            .gives(2, "11111111111117"),
        // A block that does not pop can match too.
        Unusual::new(block(1, 4, 0).repeat(14))
            .gives(1, "44444444444444")
            .gives(2, "44444444444444"),
        // A last digit of 9 divides by zero.
        Unusual::new("inp w\n".repeat(14) + "add w -9\ndiv z w").gives(1, "99999999999998"),
        Unusual::new((block(1, 12, 0) + &block(26, -9, 0)).repeat(7)).refused(1, "no model number"),
        Unusual::new(block(1, 12, 0) + &block(26, -1, 0)).refused(1, "reads 2 digits"),
    ]
);
