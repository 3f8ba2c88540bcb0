//! 1202 Program Alarm: run a program with two numbers patched in, and then find the two that give a wanted result.
//!
//! There are only 10,000 pairs of noun and verb. Most are ruled out without a run, where `formula` can prove that the
//! result is linear in them, as it is for real programs. A pair that crashes the program is no answer.

use aoc_common::intcode::{self, Machine};
use aoc_core::limit;
use aoc_core::prelude::*;

mod formula;
mod inputs;
mod plain;

const WANTED: i64 = 19_690_720;
/// Each pair costs a copy of the program.
const MOST_CELLS: usize = 50_000;

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    let program = intcode::parse(text)?;
    limit(program.len(), MOST_CELLS, "numbers")?;
    ensure!(program.len() >= 3, "the program has no room for a noun and a verb");
    Ok(program)
}

fn result(machine: &mut Machine, program: &[i64], noun: i64, verb: i64) -> Result<i64> {
    machine.restart(program);
    machine.patch(1, noun)?;
    machine.patch(2, verb)?;
    machine.finish()?;
    machine.first_cell()
}

#[day(2, part = 1, answer = 13966669)]
#[example(answer = 19684200)]
fn at_the_alarm(program: &[i64]) -> Result<i64> {
    result(&mut Machine::new(program), program, 12, 2)
}

#[day(2, part = 2, answer = 6553)]
#[example(answer = 7722)]
fn noun_and_verb(program: &[i64]) -> Result<i64> {
    let formula = formula::of(program);
    let mut machine = Machine::new(program);
    let mut answers = Vec::new();
    for noun in 0..100 {
        for verb in 0..100 {
            if formula.is_some_and(|formula| formula.at(noun, verb) != WANTED) {
                continue;
            }
            match result(&mut machine, program, noun, verb) {
                Ok(WANTED) => answers.push(100 * noun + verb),
                Err(error) if error.is_over_limit() => return Err(error),
                _ => {}
            }
        }
    }
    match answers[..] {
        [] => bail!("no noun and verb give {WANTED}"),
        [answer] => Ok(answer),
        [first, second, ..] => {
            bail!("several nouns and verbs give {WANTED}, such as {first} and {second}")
        }
    }
}
