//! The computer. A program is a list of numbers from 0 to 7: an opcode, its operand, and so on.
//!
//! Some instructions take their operand as it stands. The others take it as a combo operand, in
//! which 4, 5 and 6 stand for the registers, and 7 is not allowed.

use aoc_core::prelude::*;

/// A = A >> combo
pub const ADV: u8 = 0;
/// B = B ^ operand
pub const BXL: u8 = 1;
/// B = combo % 8
pub const BST: u8 = 2;
/// Jump to the operand, unless A is 0.
pub const JNZ: u8 = 3;
/// B = B ^ C
pub const BXC: u8 = 4;
/// Print combo % 8.
pub const OUT: u8 = 5;
/// B = A >> combo
pub const BDV: u8 = 6;
/// C = A >> combo
pub const CDV: u8 = 7;

pub const COMBO_A: u8 = 4;
pub const COMBO_B: u8 = 5;
pub const COMBO_C: u8 = 6;
pub const NO_COMBO: u8 = 7;

const MOST_STEPS: usize = 10_000_000;

#[derive(Clone, Copy, Default)]
pub struct Registers {
    pub a: u128,
    pub b: u128,
    pub c: u128,
}

/// Runs the program until it halts, and calls `print` for each number that it prints.
pub fn run(program: &[u8], registers: Registers, mut print: impl FnMut(u8)) -> Result<()> {
    let Registers { mut a, mut b, mut c } = registers;
    let mut pointer = 0;
    for _ in 0..MOST_STEPS {
        let Some(&opcode) = program.get(pointer) else { return Ok(()) };
        let operand = *program.get(pointer + 1).ok_or("the last instruction has no operand")?;
        pointer += 2;
        let combo = match operand {
            COMBO_A => a,
            COMBO_B => b,
            COMBO_C => c,
            NO_COMBO if takes_combo(opcode) => bail!("7 is not a combo operand"),
            _ => operand.into(),
        };
        match opcode {
            ADV => a = shift_right(a, combo),
            BXL => b ^= u128::from(operand),
            BST => b = combo % 8,
            JNZ if a == 0 => {}
            JNZ => pointer = operand.into(),
            BXC => b ^= c,
            OUT => print((combo % 8) as u8),
            BDV => b = shift_right(a, combo),
            CDV.. => c = shift_right(a, combo),
        }
    }
    let message = format!("the program does not halt within the limit of {MOST_STEPS} steps");
    Err(Error::over_limit(message))
}

pub fn takes_combo(opcode: u8) -> bool {
    !matches!(opcode, BXL | JNZ | BXC)
}

/// Divides by 2 to the power of `places`, however large that is.
pub fn shift_right(number: u128, places: u128) -> u128 {
    if places < u128::BITS.into() { number >> places } else { 0 }
}
