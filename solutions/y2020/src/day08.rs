//! Handheld Halting: a program loops. What is in the accumulator just before a line runs again
//! (part 1), and at the end, once one `jmp` and `nop` are exchanged so that it ends (part 2)?
//!
//! No jump has a condition, so each line leads to one other. Walking backwards from the end finds
//! every line that leads there, and what the accumulator gains on the way. A repair is then a line of
//! the faulty run that would, exchanged, lead to such a line. That way to the end cannot pass the
//! repaired line again, as no line of the faulty run leads to the end.
//!
//! A program ends only on the line just after its last. A jump to anywhere else outside is a fault.

mod inputs;
mod plain;

use aoc_common::the_only;
use aoc_core::prelude::*;

#[derive(Clone, Copy)]
enum Instruction {
    Acc(i64),
    Jmp(isize),
    Nop(isize),
}

use Instruction::{Acc, Jmp, Nop};

impl Instruction {
    /// The line that runs after this one, which stands at `line`. It may be past the end.
    fn next(self, line: usize) -> Option<usize> {
        match self {
            Jmp(offset) => line.checked_add_signed(offset),
            Acc(_) | Nop(_) => Some(line + 1),
        }
    }

    fn gain(self) -> i64 {
        if let Acc(amount) = self { amount } else { 0 }
    }

    fn exchanged(self) -> Option<Self> {
        match self {
            Acc(_) => None,
            Jmp(offset) => Some(Nop(offset)),
            Nop(offset) => Some(Jmp(offset)),
        }
    }
}

#[input]
fn program(text: &str) -> Result<Vec<Instruction>> {
    parse!(text, lines(one_of("acc {n}" => Acc(n), "jmp {n}" => Jmp(n), "nop {n}" => Nop(n))))
}

struct Run {
    /// Each line that ran, with the accumulator before it.
    steps: Vec<(usize, i64)>,
    accumulator: i64,
    loops: bool,
}

/// Runs until a line comes round again, or a jump leaves the program.
fn run(program: &[Instruction]) -> Run {
    let mut run = Run { steps: Vec::new(), accumulator: 0, loops: false };
    let mut has_run = vec![false; program.len()];
    let mut next = Some(0);
    while let Some(line) = next.filter(|&line| line < program.len()) {
        if has_run[line] {
            run.loops = true;
            break;
        }
        has_run[line] = true;
        run.steps.push((line, run.accumulator));
        run.accumulator += program[line].gain();
        next = program[line].next(line);
    }
    run
}

#[day(8, part = 1, answer = 1991)]
#[example(answer = 16)]
fn before_the_loop(program: &[Instruction]) -> Result<i64> {
    let run = run(program);
    ensure!(run.loops, "the program does not loop");
    Ok(run.accumulator)
}

/// For each line that leads to the end, and the end itself, what the accumulator gains from there.
fn gains_to_the_end(program: &[Instruction]) -> Vec<Option<i64>> {
    let end = program.len();
    let mut sources = vec![Vec::new(); end + 1];
    for (line, instruction) in program.iter().enumerate() {
        if let Some(next) = instruction.next(line).filter(|&next| next <= end) {
            sources[next].push(line);
        }
    }
    let mut gains = vec![None; end + 1];
    let mut pending = vec![(end, 0)];
    while let Some((line, gain)) = pending.pop() {
        gains[line] = Some(gain);
        pending.extend(sources[line].iter().map(|&from| (from, gain + program[from].gain())));
    }
    gains
}

#[day(8, part = 2, answer = 1941)]
#[example(answer = 36)]
fn after_the_repair(program: &[Instruction]) -> Result<i64> {
    let gains = gains_to_the_end(program);
    ensure!(gains[0].is_none(), "the program ends without a repair");
    let results = run(program).steps.into_iter().filter_map(|(line, accumulator)| {
        let next = program[line].exchanged()?.next(line)?;
        let gain = gains.get(next).copied().flatten()?;
        Some(accumulator + gain)
    });
    the_only(results, "repair that ends the program")
}
