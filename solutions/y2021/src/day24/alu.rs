//! The search for any program: try the digits in order, and run the rest of the program on ranges of
//! values to see whether `z` can still end at 0.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

use super::DIGITS;

const Z: usize = 3;

/// The least and the greatest that a value can be.
type Span = (i64, i64);
type Registers = [Span; 4];

#[derive(Clone, Copy)]
enum Operation {
    Input,
    Add,
    Multiply,
    Divide,
    Modulo,
    Equal,
}

#[derive(Clone, Copy)]
enum Operand {
    Register(usize),
    Number(i64),
}

type Instruction = (Operation, usize, Operand);

/// The largest and the smallest number that the program accepts.
pub fn search(text: &str) -> Result<Option<(i64, i64)>> {
    let program: Vec<Instruction> = parse!(text,
        lines(one_of("inp {to:register}" => (Operation::Input, to, Operand::Number(0)), "{:operation} {:register} {:operand}")),
        operation = one_of("add" => Operation::Add, "mul" => Operation::Multiply,
            "div" => Operation::Divide, "mod" => Operation::Modulo, "eql" => Operation::Equal),
        register = one_of("w" => 0, "x" => 1, "y" => 2, "z" => Z),
        operand = one_of("{from:register}" => Operand::Register(from), "{number:i64}" => Operand::Number(number)))?;
    let inputs =
        program.iter().filter(|(operation, ..)| matches!(operation, Operation::Input)).count();
    ensure!(inputs == DIGITS, "the program reads {inputs} digits, and not {DIGITS}");
    let mut failed = FxHashSet::default();
    let largest = complete(&program, [(0, 0); 4], 0, [9, 8, 7, 6, 5, 4, 3, 2, 1], &mut failed)?;
    let smallest = complete(&program, [(0, 0); 4], 0, [1, 2, 3, 4, 5, 6, 7, 8, 9], &mut failed)?;
    Ok(largest.zip(smallest))
}

/// The first accepted number that starts with `number`, whose digits have left these exact registers.
fn complete(
    mut program: &[Instruction],
    mut registers: Registers,
    number: i64,
    digits: [i64; 9],
    failed: &mut FxHashSet<(usize, [i64; 4])>,
) -> Result<Option<i64>> {
    let to = loop {
        let Some(instruction) = program.split_off_first() else {
            return Ok((registers[Z] == (0, 0)).then_some(number));
        };
        if let &(Operation::Input, to, _) = instruction {
            break to;
        }
        if execute(&mut registers, instruction).is_none() {
            return Ok(None);
        }
        ensure!(
            registers.iter().all(|&(low, high)| low > i64::MIN && high < i64::MAX),
            "a register passes the limit of 64 bits"
        );
    };
    registers[to] = (1, 9);
    let state = (program.len(), registers.map(|(value, _)| value));
    if failed.contains(&state) || !may_accept(program, registers) {
        return Ok(None);
    }
    for digit in digits {
        registers[to] = (digit, digit);
        if let Some(found) = complete(program, registers, 10 * number + digit, digits, failed)? {
            return Ok(Some(found));
        }
    }
    failed.insert(state);
    limit(
        failed.len(),
        1_000_000,
        "states, for a program that does not pair its digits on a stack",
    )?;
    Ok(None)
}

fn may_accept(program: &[Instruction], mut registers: Registers) -> bool {
    let may_finish =
        program.iter().all(|instruction| execute(&mut registers, instruction).is_some());
    may_finish && registers[Z].0 <= 0 && 0 <= registers[Z].1
}

/// `None` if the instruction is sure to crash the ALU.
#[inline(always)]
fn execute(registers: &mut Registers, &(operation, to, operand): &Instruction) -> Option<()> {
    let (a, b) = match operand {
        Operand::Register(from) => (registers[to], registers[from]),
        Operand::Number(number) => (registers[to], (number, number)),
    };
    registers[to] = match operation {
        Operation::Input => (1, 9),
        Operation::Add => (a.0.saturating_add(b.0), a.1.saturating_add(b.1)),
        Operation::Multiply => corners(a, b, i64::saturating_mul),
        Operation::Divide if b == (0, 0) => return None,
        Operation::Divide if b.0 <= 0 && 0 <= b.1 => (i64::MIN, i64::MAX),
        Operation::Divide => corners(a, b, i64::saturating_div),
        Operation::Modulo if a.1 < 0 || b.1 <= 0 => return None,
        Operation::Modulo if b.0 == b.1 && a.0 >= 0 && a.0 / b.0 == a.1 / b.0 => {
            (a.0 % b.0, a.1 % b.0)
        }
        Operation::Modulo => (0, b.1 - 1),
        Operation::Equal if a.1 < b.0 || b.1 < a.0 => (0, 0),
        Operation::Equal => (i64::from(a == b && a.0 == a.1), 1),
    };
    Some(())
}

/// A product or a quotient is least and greatest at the ends of its operands' spans.
fn corners(a: Span, b: Span, apply: impl Fn(i64, i64) -> i64) -> Span {
    let [p, q, r, s] = [apply(a.0, b.0), apply(a.0, b.1), apply(a.1, b.0), apply(a.1, b.1)];
    (p.min(q).min(r).min(s), p.max(q).max(r).max(s))
}
