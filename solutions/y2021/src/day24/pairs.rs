//! Proves that a program accepts just those numbers whose digits form certain pairs.
//!
//! The program is run once, on [formulas](Formula) instead of numbers. Only a comparison can then go two ways.
//! At each that can, suppose that it fails, and run the rest of the program on spans of values. If `z` cannot
//! then end at 0, every accepted number has to pass the comparison. So note what it asks, and go on as if it held.
//! If `z` ends as plain 0, nothing more is asked of a number than what was noted.

use itertools::Itertools;

use super::alu::{self, Instruction, Operand, Operation, Span, Z};
use super::formula::Formula;

/// With values up to this size, no sum within a formula can overflow.
const LARGEST: i64 = 1 << 52;

/// The places of two digits, and by how much the later one exceeds the earlier.
pub struct Pair {
    pub earlier: usize,
    pub later: usize,
    pub rise: i64,
}

/// No digit is in two of the pairs. `None` if there is no proof.
pub fn of(mut program: &[Instruction]) -> Option<Vec<Pair>> {
    let mut registers = [Formula::number(0); 4];
    let mut digits = (0..).map(Formula::digit);
    let mut pairs = Vec::new();
    while let Some(instruction) = program.split_off_first() {
        let a = registers[instruction.target];
        let b = match instruction.operand {
            Operand::Register(from) => registers[from],
            Operand::Number(number) => Formula::number(number),
        };
        let span = instruction.operation.apply(a.span(), b.span())?;
        if span.low < -LARGEST || span.high > LARGEST {
            return None;
        }
        registers[instruction.target] = match instruction.operation {
            Operation::Input => digits.next()?,
            Operation::Add => a.plus(&b),
            Operation::Multiply => product(&a, &b)?,
            Operation::Divide => a.divide(b.value()?)?.0,
            Operation::Modulo => a.divide(b.value()?)?.1,
            Operation::Equal if span.is_exact() => Formula::number(span.low),
            Operation::Equal => {
                let mut if_unequal = registers.map(|formula| formula.span());
                if_unequal[instruction.target] = Span::exactly(0);
                if alu::may_accept(program, if_unequal) {
                    return None;
                }
                pairs.push(pair(&a, &b)?);
                // This also keeps a long program from being run again and again.
                if !pairs.iter().flat_map(|pair| [pair.earlier, pair.later]).all_unique() {
                    return None;
                }
                Formula::number(1)
            }
        };
    }
    (registers[Z] == Formula::number(0)).then_some(pairs)
}

/// A product of digits is no formula, so one side has to be a number.
fn product(a: &Formula, b: &Formula) -> Option<Formula> {
    match b.value() {
        Some(factor) => Some(a.times(factor)),
        None => Some(b.times(a.value()?)),
    }
}

/// What it takes for two formulas to be equal, if that is a pair.
fn pair(a: &Formula, b: &Formula) -> Option<Pair> {
    let difference = a.plus(&b.times(-1));
    let places = difference.weights.iter().positions(|&weight| weight != 0);
    let [earlier, later] = places.collect_array()?;
    let rise = match [difference.weights[earlier], difference.weights[later]] {
        [1, -1] => difference.constant,
        [-1, 1] => -difference.constant,
        _ => return None,
    };
    Some(Pair { earlier, later, rise })
}
