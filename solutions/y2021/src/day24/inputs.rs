//! Arithmetic Logic Unit: programs that pair their digits on a stack.

use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};

use super::DIGITS;

const DEEPEST: usize = 5;

#[generator(24, seed = 1)]
fn program(rng: &mut Rng, _scale: f64) -> String {
    let mut offsets = Vec::<i64>::new();
    let mut text = String::new();
    for place in 0..DIGITS {
        let offset = rng.range(0..=16);
        // Enough blocks must be left to pop all that has been pushed.
        let has_room = offsets.len() < (DIGITS - place).min(DEEPEST);
        let pushes = has_room && rng.chance(0.55);
        if !pushes && let Some(pushed) = offsets.pop() {
            let rise = rng.range(-8..=pushed.min(8));
            text += &block(26, rise - pushed, offset);
        } else {
            offsets.push(offset);
            text += &block(1, rng.range(10..=15), offset);
        }
    }
    text
}

fn block(divisor: i64, shift: i64, offset: i64) -> String {
    let compare = format!(
        "inp w\nmul x 0\nadd x z\nmod x 26\ndiv z {divisor}\nadd x {shift}\neql x w\neql x 0\n"
    );
    let push =
        format!("mul y 0\nadd y 25\nmul y x\nadd y 1\nmul z y\nmul y 0\nadd y w\nadd y {offset}\n");
    compare + &push + "mul y x\nadd z y\n"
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
        // `z` ends odd, but spans cannot tell, and every number leaves other registers.
        Unusual::new(
            "inp w\nmul y 10\nadd y w\n".repeat(14) + "add z y\nmul z 2\nadd z 1\nmod z 2"
        )
        .refused(1, "does not pair its digits")
        .slow(),
    ]
);
