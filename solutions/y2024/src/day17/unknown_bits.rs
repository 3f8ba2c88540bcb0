//! Part 2 for a program of any shape.
//!
//! A program can be run on a number of which only some bits are known, such as `10??1`. A result
//! then has unknown bits too, wherever they depend on unknown ones:
//!
//! ```text
//!     10??1 >> 1  =  10??         10??1 ^ 00110  =  10??1         10??1 ^ 10001  =  00??0
//! ```
//!
//! If a known bit of the output is wrong, then so it is for every way to fill in the rest of A. So
//! we choose the bits of A one by one, run the program after each choice, and drop the choices
//! that have already failed.

use aoc_core::{limit, prelude::*};

use super::computer::*;

const MOST_STEPS: u64 = 50_000_000;

/// A number of which some bits are unknown.
#[derive(Clone, Copy)]
struct Bits {
    /// The bits that are known to be 1. So this is the least that the number can be.
    ones: u128,
    unknown: u128,
}

/// Which of the unknown bits of A is chosen next.
#[derive(Clone, Copy)]
enum Order {
    /// This is quick if many values work, as the first one found is the lowest.
    HighestFirst,
    /// This is quick if each output depends on those before it.
    LowestFirst,
}

/// The lowest positive A that makes the program print itself.
pub fn quine(program: &[u8], registers: Registers) -> Result<Option<u128>> {
    // A search fails only by its limit, and then the other order may still do.
    search(program, registers, Order::HighestFirst)
        .or_else(|_| search(program, registers, Order::LowestFirst))
}

fn search(program: &[u8], registers: Registers, order: Order) -> Result<Option<u128>> {
    // Start from 1, 1?, 1?? and so on, with the shortest on top of the stack.
    let with_top_bit = |place: u32| Bits { ones: 1 << place, unknown: (1 << place) - 1 };
    let mut pending: Vec<Bits> = (0..u128::BITS).rev().map(with_top_bit).collect();
    let mut lowest = None;
    let mut steps = 0;
    while let Some(a) = pending.pop() {
        let can_be_lower = lowest.is_none_or(|lowest| a.ones < lowest);
        if !can_be_lower || !may_print_itself(program, a, registers, &mut steps)? {
            continue;
        }
        if a.unknown == 0 {
            lowest = Some(a.ones);
            continue;
        }
        let place = match order {
            Order::HighestFirst => a.unknown.ilog2(),
            Order::LowestFirst => a.unknown.trailing_zeros(),
        };
        let bit = 1 << place;
        let unknown = a.unknown - bit;
        pending.push(Bits { ones: a.ones + bit, unknown });
        pending.push(Bits { ones: a.ones, unknown });
    }
    Ok(lowest)
}

/// `false` if the program is sure not to print itself. If all of `a` is known, `true` is sure too.
fn may_print_itself(
    program: &[u8],
    mut a: Bits,
    registers: Registers,
    steps: &mut u64,
) -> Result<bool> {
    let mut b = Bits::known(registers.b);
    let mut c = Bits::known(registers.c);
    let mut pointer = 0;
    let mut yet_to_print = program.iter();
    while let Some(&[opcode, operand, ..]) = program.get(pointer..) {
        *steps += 1;
        limit(*steps, MOST_STEPS, "steps of search, for a program that is not the usual loop")?;
        pointer += 2;
        let literal = Bits::known(operand.into());
        let combo = match operand {
            COMBO_A => a,
            COMBO_B => b,
            COMBO_C => c,
            NO_COMBO if takes_combo(opcode) => return Ok(false),
            _ => literal,
        };
        match opcode {
            ADV => a = a.shift_right(combo),
            BXL => b = b.xor(literal),
            BST => b = combo.last_digit(),
            JNZ if a.ones != 0 => pointer = operand.into(),
            // There is no telling whether it jumps, so nothing can be ruled out yet.
            JNZ if a.unknown != 0 => return Ok(true),
            JNZ => {}
            BXC => b = b.xor(c),
            OUT => match yet_to_print.next() {
                Some(&number) if combo.last_digit().may_be(number.into()) => {}
                _ => return Ok(false),
            },
            BDV => b = a.shift_right(combo),
            CDV.. => c = a.shift_right(combo),
        }
    }
    // Otherwise it stopped at an opcode that has no operand.
    let has_halted = pointer >= program.len();
    Ok(has_halted && yet_to_print.next().is_none())
}

impl Bits {
    fn known(number: u128) -> Self {
        Self { ones: number, unknown: 0 }
    }

    fn may_be(self, number: u128) -> bool {
        number & !self.unknown == self.ones
    }

    /// The remainder modulo 8.
    fn last_digit(self) -> Self {
        Self { ones: self.ones % 8, unknown: self.unknown % 8 }
    }

    fn xor(self, other: Self) -> Self {
        let unknown = self.unknown | other.unknown;
        Self { ones: (self.ones ^ other.ones) & !unknown, unknown }
    }

    fn shift_right(self, places: Self) -> Self {
        let ones = shift_right(self.ones, places.ones);
        let unknown = shift_right(self.unknown, places.ones);
        if places.unknown == 0 {
            return Self { ones, unknown };
        }
        // The shift is at least that far, so all that is known is how long the result can be.
        let zeros = (ones | unknown).leading_zeros();
        Self { ones: 0, unknown: u128::MAX.unbounded_shr(zeros) }
    }
}
