//! Arithmetic Logic Unit: the program is one block, 14 times, that uses `z` as a stack in base 26. A
//! block either pushes its digit plus an offset, or pops a value and pushes again unless its digit is
//! that value plus a shift. To end at 0 every pop must match, which ties the digits together in pairs.
//!
//! The statement promises none of this, so any other program is searched (see [`alu`]).

mod alu;
mod reference;

use aoc_core::prelude::*;

const DIGITS: usize = 14;

#[derive(Debug)]
struct Block {
    divisor: i64,
    shift: i64,
    offset: i64,
}

#[day(24, answer = (87992929992953, 11381218781511))]
#[example(answer = (91189999929986, 91112942811111))]
fn largest_and_smallest(text: &str) -> Result<(i64, i64)> {
    let numbers = match blocks(text).ok().and_then(|blocks| pairs(&blocks)) {
        Some(pairs) => model_number(&pairs, 9).zip(model_number(&pairs, 1)),
        None => alu::search(text)?,
    };
    Ok(numbers.ok_or("the program accepts no model number")?)
}

fn blocks(text: &str) -> Result<Vec<Block>> {
    parse!(text, list("inp w
        mul x 0\n add x z\n mod x 26\n div z {divisor}\n add x {shift}\n eql x w\n eql x 0
        mul y 0\n add y 25\n mul y x\n add y 1\n mul z y
        mul y 0\n add y w\n add y {offset}\n mul y x\n add z y" => Block { divisor, shift, offset }, "\n"))
}

/// The places of two digits, and by how much the second exceeds the first.
type Pair = (usize, usize, i64);

/// `None` unless the blocks do act as a stack, with as many pops as pushes.
fn pairs(blocks: &[Block]) -> Option<Vec<Pair>> {
    let (mut stack, mut pairs) = (Vec::new(), Vec::new());
    for (place, block) in blocks.iter().enumerate() {
        match *block {
            // With such a shift no digit matches, and with such an offset what is pushed is from 1 to 25.
            Block { divisor: 1, shift: 10.., offset: offset @ 0..=16 } => {
                stack.push((place, offset))
            }
            Block { divisor: 26, shift, offset: 0.. } => {
                let (pushed, offset) = stack.pop()?;
                pairs.push((pushed, place, offset + shift));
            }
            _ => return None,
        }
    }
    (blocks.len() == DIGITS && stack.is_empty()).then_some(pairs)
}

/// The accepted number whose digits are nearest to `wanted`.
fn model_number(pairs: &[Pair], wanted: i64) -> Option<i64> {
    let mut digits = [0; DIGITS];
    for &(first, second, rise) in pairs {
        let fitting = (1..=9).filter(|digit| (1..=9).contains(&(digit + rise)));
        digits[first] = fitting.min_by_key(|digit| wanted.abs_diff(*digit))?;
        digits[second] = digits[first] + rise;
    }
    Some(digits.iter().fold(0, |number, digit| 10 * number + digit))
}
