//! Chronospatial Computer: real programs are one loop that prints a number made from `A`, and drops
//! the last octal digit of `A`. So the last output depends on the first digit alone, the one before
//! on the first two, and `A` can be found digit by digit. Other programs are left to
//! [`unknown_bits`].

mod reference;
mod unknown_bits;

use aoc_core::prelude::*;
use itertools::Itertools;

const MAX_STEPS: usize = 10_000_000;

type Registers = [u128; 3];

#[input]
fn computer(text: &str) -> Result<(Registers, Vec<u8>)> {
    parse!(text, (registers, "Program: {:octal,...}"),
        registers = "Register A: {a}\nRegister B: {b}\nRegister C: {c}" => [a, b, c],
    octal = "{number:u8}" => {
        ensure!(number < 8, "a program's numbers have three bits");
        number
    })
}

#[day(17, part = 1, answer = "5,7,3,5,4,5,7,3")]
#[example(answer = "7,0,3,5")]
fn output((registers, program): &(Registers, Vec<u8>)) -> Result<String> {
    let mut output = Vec::new();
    run(program, *registers, |number| output.push(number))?;
    ensure!(!output.is_empty(), "the program prints nothing");
    Ok(output.iter().join(","))
}

#[day(17, part = 2, answer = 105866509978010)]
#[example(answer = 901362132)]
fn quine(([_, b, c], program): &(Registers, Vec<u8>)) -> Result<u128> {
    let lowest = match loop_body(program) {
        Some(body) => extend(0, body, program),
        None => unknown_bits::quine(program, *b, *c)?,
    };
    Ok(lowest.ok_or("no value of A, of up to 128 bits, makes the program print itself")?)
}

fn run(program: &[u8], [mut a, mut b, mut c]: Registers, mut print: impl FnMut(u8)) -> Result<()> {
    let mut pointer = 0;
    for _ in 0..MAX_STEPS {
        let Some(&opcode) = program.get(pointer) else { return Ok(()) };
        let operand = *program.get(pointer + 1).ok_or("the last instruction has no operand")?;
        let combo = match operand {
            4 => a,
            5 => b,
            6 => c,
            7 if !matches!(opcode, 1 | 3 | 4) => bail!("7 is not a combo operand"),
            _ => operand.into(),
        };
        let quotient = a.unbounded_shr(combo.min(128) as u32);
        pointer += 2;
        match opcode {
            0 => a = quotient,
            1 => b ^= u128::from(operand),
            2 => b = combo % 8,
            3 if a == 0 => {}
            3 => pointer = operand.into(),
            4 => b ^= c,
            5 => print(combo as u8 % 8),
            6 => b = quotient,
            _ => c = quotient,
        }
    }
    bail!("the program does not halt within the limit of {MAX_STEPS} steps")
}

/// All but the final jump, if the program sets `B` and `C` from `A`, and then prints once and
/// divides `A` by 8 once.
fn loop_body(program: &[u8]) -> Option<&[u8]> {
    let body = program.strip_suffix(&[3, 0])?;
    let ([[2, 4], [1, _], [7, 5], rest @ ..], []) = body.as_chunks() else { return None };
    let effects = rest.iter().filter(|[opcode, _]| matches!(opcode, 0 | 3 | 5)).sorted();
    matches!(effects.as_slice(), [[0, 3], [5, _]]).then_some(body)
}

/// The lowest `A` that starts with the digits of `high`, and whose other digits print `wanted`.
fn extend(high: u128, body: &[u8], wanted: &[u8]) -> Option<u128> {
    let Some((&last, earlier)) = wanted.split_last() else { return Some(high) };
    let first = high.checked_mul(8)?;
    (first.max(1)..=first + 7).find_map(|a| {
        let mut printed = 0;
        run(body, [a, 0, 0], |number| printed = number).ok()?;
        if printed == last { extend(a, body, earlier) } else { None }
    })
}
