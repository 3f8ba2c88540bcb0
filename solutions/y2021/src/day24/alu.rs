//! An ALU that runs on spans of values, so that it can run a program whose digits are not known.
//!
//! If `w` is from 1 to 9 and `x` from 12 to 37, then `eql x w` is surely 0. A result's span may be wider
//! than the truth, but never narrower. Where both operands are single values, it is exact.

use aoc_core::prelude::*;

/// The number of register `z`.
pub const Z: usize = 3;

pub type Registers = [Span; 4];

/// The least and the greatest that a value can be.
#[derive(Clone, Copy, PartialEq)]
pub struct Span {
    pub low: i64,
    pub high: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Input,
    Add,
    Multiply,
    Divide,
    Modulo,
    Equal,
}

#[derive(Clone, Copy)]
pub enum Operand {
    Register(usize),
    Number(i64),
}

#[derive(Clone, Copy)]
pub struct Instruction {
    pub operation: Operation,
    /// The register that is the first operand, and gets the result.
    pub target: usize,
    pub operand: Operand,
}

pub fn parse(text: &str) -> Result<Vec<Instruction>> {
    parse!(text, lines(one_of(
            " inp {target:register}"
                => Instruction { operation: Operation::Input, target, operand: Operand::Number(0) },
            " {operation:operation} {target:register} {operand:operand}"
                => Instruction { operation, target, operand },
        )),
        operation = one_of(
            "add" => Operation::Add,
            "mul" => Operation::Multiply,
            "div" => Operation::Divide,
            "mod" => Operation::Modulo,
            "eql" => Operation::Equal,
        ),
        register = one_of("w" => 0, "x" => 1, "y" => 2, "z" => Z),
        operand = one_of("{from:register}" => Operand::Register(from), "{number:i64}" => Operand::Number(number)))
}

/// Whether `z` might end at 0, with any digits for the rest of the program.
pub fn may_accept(program: &[Instruction], mut registers: Registers) -> bool {
    for instruction in program {
        match instruction.run(&mut registers) {
            None => return false,
            // What would be worked out from this is no longer sure.
            Some(result) if result.has_overflowed() => return true,
            Some(_) => {}
        }
    }
    registers[Z].contains(0)
}

impl Instruction {
    /// Gives what it has stored. `None` if it is sure to crash the ALU.
    #[inline]
    pub fn run(&self, registers: &mut Registers) -> Option<Span> {
        let operand = match self.operand {
            Operand::Register(from) => registers[from],
            Operand::Number(number) => Span::exactly(number),
        };
        let result = self.operation.apply(registers[self.target], operand)?;
        registers[self.target] = result;
        Some(result)
    }
}

impl Operation {
    /// An input may be any digit. `None` for a sure crash.
    #[inline]
    pub fn apply(self, a: Span, b: Span) -> Option<Span> {
        match self {
            Self::Input => Some(Span::DIGIT),
            Self::Add => Some(add(a, b)),
            Self::Multiply => Some(by_corners(a, b, i64::saturating_mul)),
            Self::Divide => divide(a, b),
            Self::Modulo => modulo(a, b),
            Self::Equal => Some(equal(a, b)),
        }
    }
}

impl Span {
    pub const DIGIT: Self = Self { low: 1, high: 9 };

    pub fn exactly(value: i64) -> Self {
        Self { low: value, high: value }
    }

    pub fn contains(self, value: i64) -> bool {
        self.low <= value && value <= self.high
    }

    /// An end that would pass 64 bits stops at the edge of them.
    pub fn has_overflowed(self) -> bool {
        self.low == i64::MIN || self.high == i64::MAX
    }

    pub fn is_exact(self) -> bool {
        self.low == self.high
    }
}

fn add(a: Span, b: Span) -> Span {
    Span { low: a.low.saturating_add(b.low), high: a.high.saturating_add(b.high) }
}

fn divide(a: Span, b: Span) -> Option<Span> {
    if b == Span::exactly(0) {
        None
    } else if b.contains(0) {
        // Dividing by 1 or -1 leaves the most.
        Some(by_corners(a, Span { low: -1, high: 1 }, i64::saturating_div))
    } else {
        Some(by_corners(a, b, i64::saturating_div))
    }
}

fn modulo(a: Span, b: Span) -> Option<Span> {
    if a.high < 0 || b.high <= 0 {
        return None;
    }
    let stays_in_one_lap = b.is_exact() && a.low >= 0 && a.low / b.low == a.high / b.low;
    if stays_in_one_lap {
        Some(Span { low: a.low % b.low, high: a.high % b.low })
    } else {
        Some(Span { low: 0, high: b.high - 1 })
    }
}

fn equal(a: Span, b: Span) -> Span {
    if a.high < b.low || b.high < a.low {
        Span::exactly(0)
    } else if a.is_exact() && b.is_exact() {
        Span::exactly(1)
    } else {
        Span { low: 0, high: 1 }
    }
}

/// A product or a quotient is least and greatest at the ends of its operands' spans.
fn by_corners(a: Span, b: Span, apply: impl Fn(i64, i64) -> i64) -> Span {
    let p = apply(a.low, b.low);
    let q = apply(a.low, b.high);
    let r = apply(a.high, b.low);
    let s = apply(a.high, b.high);
    Span { low: p.min(q).min(r).min(s), high: p.max(q).max(r).max(s) }
}
