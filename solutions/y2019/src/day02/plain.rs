//! Runs every pair, on a machine that knows only this day's three opcodes.

use aoc_core::limit;
use aoc_core::prelude::*;

#[day(2, part = 2, variant = "plain", input = super)]
fn noun_and_verb(program: &[i64]) -> Result<i64> {
    limit(program.len(), 10_000, "numbers")?;
    let answers: Vec<i64> = (0..10_000)
        .filter(|pair| result(program, pair / 100, pair % 100) == Some(super::WANTED))
        .collect();
    ensure!(answers.len() == 1, "{} pairs give the result", answers.len());
    Ok(answers[0])
}

fn result(program: &[i64], noun: i64, verb: i64) -> Option<i64> {
    let mut cells = program.to_vec();
    cells[1] = noun;
    cells[2] = verb;
    let mut pointer = 0;
    while *cells.get(pointer)? != 99 {
        let &[opcode, a, b, target] = cells.get(pointer..)?.first_chunk()?;
        let a = *cells.get(usize::try_from(a).ok()?)?;
        let b = *cells.get(usize::try_from(b).ok()?)?;
        *cells.get_mut(usize::try_from(target).ok()?)? = match opcode {
            1 => a.checked_add(b)?,
            2 => a.checked_mul(b)?,
            _ => return None,
        };
        pointer += 4;
    }
    Some(cells[0])
}
