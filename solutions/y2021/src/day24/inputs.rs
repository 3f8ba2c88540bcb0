//! Arithmetic Logic Unit: programs that pair their digits on a stack.

use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};

use super::DIGITS;

const DEEPEST: usize = 5;

#[generator(24, seed = 1)]
fn program(rng: &mut Rng, _scale: f64) -> String {
    let base = rng.range(17..=24);
    let mut offsets = Vec::<i64>::new();
    let mut text = String::new();
    for place in 0..DIGITS {
        // Enough digits must be left to pop all that has been pushed.
        let has_room = offsets.len() < (DIGITS - place).min(DEEPEST);
        let pushes = has_room && rng.chance(0.55);
        if !pushes && let Some(pushed) = offsets.pop() {
            let rise: i64 = rng.range(-8..=8);
            text += &pop(base, pushed - rise);
        } else {
            let offset = rng.range(1..base - 9);
            offsets.push(offset);
            text += &push(base, offset);
        }
    }
    text
}

/// Reads a digit, and pushes it with the offset added.
fn push(base: i64, offset: i64) -> String {
    format!("inp w\nadd w {offset}\nmul z {base}\nadd z w\n")
}

/// Reads a digit, and pops the top if that is the digit with the offset added. If not, `z` is divided by 1.
fn pop(base: i64, offset: i64) -> String {
    let compare = format!("inp w\nadd w {offset}\nadd y z\nmod y {base}\neql w y\nmul y 0\n");
    compare + &format!("mul w {}\nadd w 1\ndiv z w\n", base - 1)
}

const CHAIN: &str = "\
inp x
inp y
inp z
add x -2
eql x y
add z 3
eql z y
mul z x
add z -1
";

unusual_inputs!(
    24,
    [
        // The digits add up to 20.
        Unusual::new("inp w\nadd z w\n".repeat(14) + "add z -20")
            .gives(1, "71111111111111")
            .gives(2, "11111111111117"),
        // Two digits are paired, with no stack, and the others are free.
        Unusual::new(
            "inp z\ninp x\nadd x 3\neql z x\nadd z -1\n".to_owned() + &"inp w\n".repeat(12)
        )
        .gives(1, "96999999999999")
        .gives(2, "41111111111111"),
        // There is a pop to spare, so the first comparison need not hold.
        Unusual::new(push(20, 3) + &pop(20, 8) + &pop(20, 1) + &"inp w\n".repeat(11))
            .gives(1, "94999999999999")
            .gives(2, "11311111111111"),
        // A digit from 7 up spills into the next place of the stack, and is never cleared.
        Unusual::new((push(20, 13) + &pop(20, 11)).repeat(7))
            .gives(1, "68686868686868")
            .gives(2, "13131313131313"),
        // The middle digit is in two pairs.
        Unusual::new(CHAIN.to_owned() + &"inp w\n".repeat(11))
            .gives(1, "97499999999999")
            .gives(2, "64111111111111"),
        // A last digit of 9 divides by zero.
        Unusual::new("inp w\n".repeat(14) + "add w -9\ndiv z w").gives(1, "99999999999998"),
        Unusual::new((push(20, 1) + &pop(20, 10)).repeat(7)).refused(1, "no model number"),
        Unusual::new(push(20, 1) + &pop(20, 1)).refused(1, "reads 2 digits"),
        // `z` ends odd, but spans cannot tell, and every number leaves other registers.
        Unusual::new(
            "inp w\nmul y 10\nadd y w\n".repeat(14) + "add z y\nmul z 2\nadd z 1\nmod z 2"
        )
        .refused(1, "does not pair its digits")
        .slow(),
    ]
);
