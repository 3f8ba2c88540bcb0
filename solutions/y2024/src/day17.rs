//! Chronospatial Computer: part 1 runs a program on a small computer, which is in [`computer`].
//! Part 2 asks for the lowest positive value of register A that makes the program print itself.
//!
//! That value has about 48 bits, too many to try. But real programs are all one loop:
//!
//! ```text
//!     repeat
//!         B and C are worked out afresh from A
//!         print a number made from them
//!         A = A / 8
//!     until A = 0
//! ```
//!
//! Write A in octal, and each round drops its last digit. If A is 7315, the rounds see 7315, 731,
//! 73 and 7. So the last number printed depends on the first digit alone, the one before it on the
//! first two digits, and so on. We build A from the left: try all eight next digits, and keep those
//! that print the right number. Several may do, and some of those lead nowhere, so all are kept.
//!
//! The solver checks that the program is such a loop. Any other is left to [`unknown_bits`].

mod computer;
mod inputs;
mod plain;
mod unknown_bits;

use aoc_core::{limit, prelude::*};
use itertools::Itertools;

use computer::{ADV, BST, BXL, CDV, COMBO_A, COMBO_B, JNZ, OUT, Registers, run};

/// The octal digits that fit in a register.
const MOST_DIGITS: usize = 42;
const MOST_BEGINNINGS: usize = 10_000;

struct Device {
    registers: Registers,
    program: Vec<u8>,
}

#[input]
fn device(text: &str) -> Result<Device> {
    let (registers, program) = parse!(text, (registers, "Program: {:octal,...}"),
        registers = "Register A: {a}\nRegister B: {b}\nRegister C: {c}" => Registers { a, b, c },
    octal = "{number:u8}" => {
        ensure!(number < 8, "a program's numbers have three bits");
        number
    })?;
    Ok(Device { registers, program })
}

#[day(17, part = 1, answer = "5,7,3,5,4,5,7,3")]
#[example(answer = "7,0,3,5")]
fn output(device: &Device) -> Result<String> {
    let mut output = Vec::new();
    run(&device.program, device.registers, |number| output.push(number))?;
    ensure!(!output.is_empty(), "the program prints nothing");
    Ok(output.iter().join(","))
}

#[day(17, part = 2, answer = 105866509978010)]
#[example(answer = 901362132)]
fn quine(device: &Device) -> Result<u128> {
    let lowest = match loop_body(&device.program) {
        Some(body) => digit_by_digit(body, &device.program)?,
        None => unknown_bits::quine(&device.program, device.registers)?,
    };
    Ok(lowest.ok_or("no value of A, of up to 128 bits, makes the program print itself")?)
}

/// The program without its final jump, if it is the usual loop.
fn loop_body(program: &[u8]) -> Option<&[u8]> {
    let body = program.strip_suffix(&[JNZ, 0])?;
    let (instructions, []) = body.as_chunks() else { return None };
    // These set B and C from A, so that nothing else carries over from the round before.
    let [[BST, COMBO_A], [BXL, _], [CDV, COMBO_B], rest @ ..] = instructions else { return None };

    // The rest must divide A by 2^3 once, print once, and not jump.
    let effects = rest.iter().filter(|[opcode, _]| matches!(*opcode, ADV | OUT | JNZ));
    match effects.collect_vec()[..] {
        [[ADV, 3], [OUT, _]] | [[OUT, _], [ADV, 3]] => Some(body),
        _ => None,
    }
}

/// The lowest A for which the rounds of the loop print the program.
fn digit_by_digit(body: &[u8], program: &[u8]) -> Result<Option<u128>> {
    limit(program.len(), MOST_DIGITS, "numbers in a loop that is to print itself")?;
    // The first digits of A, in every way that prints the end of the program.
    let mut beginnings = vec![0];
    for &wanted in program.iter().rev() {
        let mut longer = Vec::new();
        for beginning in beginnings {
            for digit in 0..8 {
                let a = 8 * beginning + digit;
                // The loop ends when A is 0, so no round sees that.
                if a != 0 && printed_by_round(body, a) == Some(wanted) {
                    longer.push(a);
                }
            }
        }
        limit(longer.len(), MOST_BEGINNINGS, "ways for A to begin")?;
        beginnings = longer;
    }
    Ok(beginnings.into_iter().min())
}

/// What one round prints, unless it meets a bad operand.
fn printed_by_round(body: &[u8], a: u128) -> Option<u8> {
    let mut printed = None;
    run(body, Registers { a, b: 0, c: 0 }, |number| printed = Some(number)).ok()?;
    printed
}
