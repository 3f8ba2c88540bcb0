//! Recursive Circus. Programs stand on each other's discs, in one tower. Part 1 asks which is at the bottom. A
//! disc is balanced if the towers on it weigh the same, and one program has the wrong weight. Part 2 asks what
//! it should weigh.
//!
//! The bottom program is the only one that stands on no disc.
//!
//! A wrong weight unbalances every disc below it. So go up from the bottom, always into the tower that differs
//! from the others, until you come to a program whose own disc is balanced:
//!
//! ```text
//! root ─┬─ tower of 40
//!       ├─ tower of 45 = 15 ─┬─ 10     These three agree, so the 15 is wrong, and should be 10.
//!       └─ tower of 40       ├─ 10
//!                            └─ 10
//! ```
//!
//! On a disc with two towers either might be wrong, so the search tries both. A disc further down may already
//! have said how much the weight is out, which settles it. If two different weights would do, that is an error.
//! No weight is below zero.

mod inputs;

use aoc_core::Names;
use aoc_core::prelude::*;

struct Program {
    weight: i64,
    /// The programs on its disc.
    above: Vec<usize>,
}

struct Circus<'a> {
    names: Names<'a>,
    programs: Vec<Program>,
    /// All programs, each after the one that it stands on.
    upward: Vec<usize>,
}

#[input]
fn circus(text: &str) -> Result<Circus<'_>> {
    let lines: Vec<(&str, i64, Option<Vec<&str>>)> =
        parse!(text, lines("{:[a-z]+} ({:digits}){:disc?}"), disc = " -> {:[a-z]+, ...+}")?;
    let names = Names::defined(lines.iter().map(|&(name, ..)| name))?;

    let mut programs = Vec::new();
    let mut is_held = vec![false; lines.len()];
    for (_, weight, disc) in lines {
        let mut above = Vec::new();
        for name in disc.unwrap_or_default() {
            let program = names.lookup(name)?;
            if is_held[program] {
                return Err(Error::at(name, format!("`{name}` stands on a disc already")));
            }
            is_held[program] = true;
            above.push(program);
        }
        programs.push(Program { weight, above });
    }

    let mut upward: Vec<usize> = (0..programs.len()).filter(|&program| !is_held[program]).collect();
    ensure!(upward.len() == 1, "{} programs are at the bottom, not one", upward.len());
    let mut done = 0;
    while let Some(&program) = upward.get(done) {
        upward.extend(&programs[program].above);
        done += 1;
    }
    ensure!(upward.len() == programs.len(), "some programs hold each other up in a loop");
    Ok(Circus { names, programs, upward })
}

#[day(7, part = 1, answer = "iwsegon")]
#[example(answer = "trunk")]
fn bottom(circus: &Circus) -> String {
    circus.names[circus.upward[0]].to_owned()
}

#[day(7, part = 2, answer = 38822)]
#[example(answer = 12)]
fn right_weight(circus: &Circus) -> Result<i64> {
    let towers = weigh(circus);
    let bottom = circus.upward[0];
    ensure!(!towers[bottom].is_balanced, "every disc is balanced already");

    let mut weights = Vec::new();
    let mut pending = vec![Suspect { program: bottom, change: None }];
    while let Some(suspect) = pending.pop() {
        let program = &circus.programs[suspect.program];
        if towers[suspect.program].is_balanced
            && let Some(change) = suspect.change
            && program.weight + change >= 0
        {
            weights.push(program.weight + change);
        }
        pending.extend(suspects_on(&program.above, suspect.change, &towers));
    }

    let &weight = weights.first().ok_or("no change to one weight balances every disc")?;
    ensure!(
        weights.iter().all(|&other| other == weight),
        "several weights would balance the tower"
    );
    Ok(weight)
}

/// A program with all that stands on it.
#[derive(Clone, Copy, Default)]
struct Tower {
    weight: i64,
    /// Whether every disc in it is.
    is_balanced: bool,
}

/// From the top down, so that the towers on a disc are known before it is.
fn weigh(circus: &Circus) -> Vec<Tower> {
    let mut towers = vec![Tower::default(); circus.programs.len()];
    for &number in circus.upward.iter().rev() {
        let program = &circus.programs[number];
        let mut whole = Tower { weight: program.weight, is_balanced: true };
        for &above in &program.above {
            whole.weight += towers[above].weight;
            whole.is_balanced &= towers[above].is_balanced;
            whole.is_balanced &= towers[above].weight == towers[program.above[0]].weight;
        }
        towers[number] = whole;
    }
    towers
}

/// A tower that may hold the wrong program.
struct Suspect {
    program: usize,
    /// What it must gain, if a disc below has shown that.
    change: Option<i64>,
}

/// The towers on this disc in which one change could put everything right.
fn suspects_on(disc: &[usize], change: Option<i64>, towers: &[Tower]) -> Vec<Suspect> {
    // A tower that is alone on its disc has nothing to be compared with.
    if let [only] = *disc {
        return vec![Suspect { program: only, change }];
    }
    let differs = |&&program: &&usize| towers[program].weight != towers[disc[0]].weight;
    let Some(&other) = disc.iter().find(differs) else { return Vec::new() };

    // These two differ, so one is wrong, and the other shows what it should weigh.
    let mut suspects = Vec::new();
    for (wrong, right) in [(disc[0], other), (other, disc[0])] {
        let should_weigh = towers[right].weight;
        let is_right =
            |program: usize| towers[program].is_balanced && towers[program].weight == should_weigh;
        let is_only_fault = disc.iter().all(|&program| program == wrong || is_right(program));
        let needed = should_weigh - towers[wrong].weight;
        if is_only_fault && change.is_none_or(|change| change == needed) {
            suspects.push(Suspect { program: wrong, change: Some(needed) });
        }
    }
    suspects
}
