//! Arithmetic Logic Unit: a program reads 14 digits from 1 to 9, and accepts them if its register `z`
//! ends at 0. Find the largest number that it accepts, and the smallest.
//!
//! There are too many numbers to try, so read the program. A real one is the same block 14 times, with
//! three constants that differ:
//!
//! ```text
//! top = z % 26
//! z = z / divisor                  1 or 26
//! if digit != top + shift:
//!     z = z * 26 + digit + offset
//! ```
//!
//! So `z` is a stack of numbers in base 26, which must end empty. Seven blocks divide by 1, and have a
//! shift so large that no digit matches: they always push `digit + offset`. The other seven pop, and
//! push again unless their digit matches. To empty the stack they all must match, which ties each to
//! the block whose value it pops:
//!
//! ```text
//! later digit = earlier digit + earlier offset + later shift
//! ```
//!
//! With an offset of 5 and a shift of -8, the later digit is 3 less. The largest such pair is 9 and 6,
//! and the smallest 4 and 1. The seven pairs do not affect each other.
//!
//! The statement promises none of this, so any other program is searched: see [`search`].

mod alu;
mod inputs;
mod plain;
mod search;

use aoc_core::prelude::*;

const DIGITS: usize = 14;

#[derive(Debug)]
struct Block {
    divisor: i64,
    shift: i64,
    offset: i64,
}

/// The places of two digits, and by how much the later one exceeds the earlier.
struct Pair {
    earlier: usize,
    later: usize,
    rise: i64,
}

#[day(24, answer = (87992929992953, 11381218781511))]
#[example(answer = (91189999929986, 91112942811111))]
fn largest_and_smallest(text: &str) -> Result<(i64, i64)> {
    let numbers = if let Ok(blocks) = blocks(text)
        && let Some(pairs) = pairs(&blocks)
    {
        let largest = model_number(&pairs, 9);
        let smallest = model_number(&pairs, 1);
        largest.zip(smallest)
    } else {
        search::largest_and_smallest(&alu::program(text)?, DIGITS)?
    };
    Ok(numbers.ok_or("the program accepts no model number")?)
}

fn blocks(text: &str) -> Result<Vec<Block>> {
    parse!(text, list(block, "\n"), block = " inp w
        mul x 0\n add x z\n mod x 26
        div z {divisor}
        add x {shift}\n eql x w\n eql x 0
        mul y 0\n add y 25\n mul y x\n add y 1\n mul z y
        mul y 0\n add y w\n add y {offset}\n mul y x\n add z y" => Block { divisor, shift, offset })
}

/// `None` unless the blocks do act as a stack, with as many pops as pushes.
fn pairs(blocks: &[Block]) -> Option<Vec<Pair>> {
    let mut stack = Vec::new();
    let mut pairs = Vec::new();
    for (place, block) in blocks.iter().enumerate() {
        match block {
            // With such a shift no digit matches, and with such an offset what is pushed is from 1 to 25.
            Block { divisor: 1, shift: 10.., offset: 0..=16 } => stack.push(place),
            Block { divisor: 26, offset: 0.., .. } => {
                let earlier = stack.pop()?;
                let rise = blocks[earlier].offset + block.shift;
                pairs.push(Pair { earlier, later: place, rise });
            }
            _ => return None,
        }
    }
    if blocks.len() == DIGITS && stack.is_empty() { Some(pairs) } else { None }
}

/// The accepted number whose digits are nearest to `wanted`. `None` if some pair has no digits.
fn model_number(pairs: &[Pair], wanted: i64) -> Option<i64> {
    let mut digits = [0; DIGITS];
    for pair in pairs {
        let fitting = (1..=9).filter(|digit| (1..=9).contains(&(digit + pair.rise)));
        let digit = fitting.min_by_key(|digit| wanted.abs_diff(*digit))?;
        digits[pair.earlier] = digit;
        digits[pair.later] = digit + pair.rise;
    }
    Some(digits.iter().fold(0, |number, digit| 10 * number + digit))
}
