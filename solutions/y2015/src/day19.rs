//! Medicine for Rudolph: each rule replaces one piece of a molecule by another. Part 1 counts the molecules that one
//! replacement makes of the medicine. Part 2 asks for the fewest replacements that make the medicine from `e`.
//!
//! Part 2 has far too many molecules to search. But real rules have a structure that the puzzle does not mention. Read
//! `Rn`, `Y` and `Ar` as a bracket, a comma and a closing bracket, and each rule has one of these shapes:
//!
//! ```text
//! A => BC      A => B(C)      A => B(C,D)      A => B(C,D,E)
//! ```
//!
//! Let a bracket weigh 0, a comma -1 and any other atom 1. Then every rule adds exactly 1 to the weight, so all ways
//! to make the medicine have the same number of steps. It is enough to find one, and undoing rules greedily mostly does.
//!
//! If the rules lack the structure, or greed gets stuck, [`chart`] finds the fewest steps for any rules that replace a
//! single atom. Only the remaining kind needs a search through molecules.
//!
//! Part 1 replaces plain text, so rules for `S` and for `e` both apply inside `Se`. Part 2 replaces whole atoms.

mod chart;
mod inputs;
mod plain;

use aoc_core::prelude::*;
use aoc_core::{Names, limit};
use rustc_hash::FxHashSet;

const MOST_PLACES: usize = 50_000_000;
const MOST_LETTERS: usize = 200_000_000;
const MOST_SEARCH: usize = 20_000_000;

struct Machine<'a> {
    rules: Vec<(&'a str, &'a str)>,
    medicine: &'a str,
}

#[input]
fn machine(text: &str) -> Result<Machine<'_>> {
    let (rules, medicine) = parse!(text, (lines("{:letters} => {:letters}"), letters))?;
    limit(text.len().saturating_mul(medicine.len()) / 10, MOST_PLACES, "places to try a rule")?;
    Ok(Machine { rules, medicine })
}

#[day(19, part = 1, answer = 813)]
#[example(answer = 7)]
fn one_step_away(machine: &Machine) -> Result<usize> {
    let medicine = machine.medicine;
    let mut molecules = FxHashSet::default();
    let mut letters = 0;
    for &(from, to) in &machine.rules {
        // `match_indices` would miss places that overlap.
        for place in 0..medicine.len() {
            if let Some(after) = medicine[place..].strip_prefix(from) {
                letters += medicine.len() + to.len();
                limit(letters, MOST_LETTERS, "letters in new molecules")?;
                molecules.insert([&medicine[..place], to, after].concat());
            }
        }
    }
    Ok(molecules.len())
}

/// An atom's number. The first four are always the same.
type Atom = usize;
const ELECTRON: Atom = 0;
const OPEN: Atom = 1;
const COMMA: Atom = 2;
const CLOSE: Atom = 3;

struct Rule {
    from: Vec<Atom>,
    to: Vec<Atom>,
}

#[day(19, part = 2, answer = 211)]
#[example(answer = 4)]
fn fewest_steps(machine: &Machine) -> Result<usize> {
    let (rules, medicine) = in_atoms(machine)?;
    let replaces_single_atoms = rules.iter().all(|rule| rule.from.len() == 1);
    let adds_one = |rule: &Rule| rule.to.len() > 1 && weight(&rule.to) == weight(&rule.from) + 1;
    let steps = if !replaces_single_atoms {
        search_backwards(&rules, medicine)?
    } else if rules.iter().all(adds_one)
        && let Some(steps) = undo_greedily(&rules, &medicine)
    {
        Some(steps)
    } else {
        chart::fewest_steps(&rules, &medicine)?
    };
    Ok(steps.ok_or("the rules cannot make the medicine from e")?)
}

/// The rules and the medicine. An atom is a capital with the small letters after it, or else one small letter.
fn in_atoms<'a>(machine: &Machine<'a>) -> Result<(Vec<Rule>, Vec<Atom>)> {
    let mut names = Names::defined(["e", "Rn", "Y", "Ar"])?;
    let mut atoms = |mut rest: &'a str| {
        let mut atoms = Vec::new();
        while let Some(first) = rest.bytes().next() {
            let small = rest.bytes().skip(1).take_while(u8::is_ascii_lowercase);
            let length = if first.is_ascii_uppercase() { 1 + small.count() } else { 1 };
            atoms.push(names.number(&rest[..length]));
            rest = &rest[length..];
        }
        atoms
    };
    let rules =
        machine.rules.iter().map(|&(from, to)| Rule { from: atoms(from), to: atoms(to) }).collect();
    Ok((rules, atoms(machine.medicine)))
}

fn weight(atoms: &[Atom]) -> i64 {
    let of_one = |atom: &Atom| match *atom {
        OPEN | CLOSE => 0,
        COMMA => -1,
        _ => 1,
    };
    atoms.iter().map(of_one).sum()
}

/// Reads the medicine from the right, and undoes a rule wherever it can. Gives the steps, if that leads to `e`.
fn undo_greedily(rules: &[Rule], medicine: &[Atom]) -> Option<usize> {
    // What has been read, so the molecule's end, backwards.
    let mut stack: Vec<Atom> = Vec::new();
    let mut steps = 0;
    for (unread, &atom) in medicine.iter().enumerate().rev() {
        stack.push(atom);
        while let Some(rule) = rules.iter().find(|rule| {
            let is_on_top = rule.to.iter().eq(stack.iter().rev().take(rule.to.len()));
            is_on_top && (rule.from != [ELECTRON] || (unread == 0 && stack.len() == rule.to.len()))
        }) {
            stack.truncate(stack.len() - rule.to.len());
            stack.push(rule.from[0]);
            steps += 1;
        }
    }
    (stack == [ELECTRON]).then_some(steps)
}

/// Undoes rules in every possible way, breadth first.
fn search_backwards(rules: &[Rule], medicine: Vec<Atom>) -> Result<Option<usize>> {
    let mut seen = FxHashSet::default();
    let mut molecules = vec![medicine];
    let mut steps = 0;
    let mut work = 0;
    while !molecules.is_empty() {
        let mut earlier = Vec::new();
        for molecule in molecules {
            if molecule == [ELECTRON] {
                return Ok(Some(steps));
            }
            for Rule { from, to } in rules {
                for (place, piece) in molecule.windows(to.len()).enumerate() {
                    work += 1;
                    if piece == to {
                        let undone =
                            [&molecule[..place], from, &molecule[place + to.len()..]].concat();
                        work += undone.len();
                        if seen.insert(undone.clone()) {
                            earlier.push(undone);
                        }
                    }
                    limit(
                        work,
                        MOST_SEARCH,
                        "steps of search, for rules that replace several atoms",
                    )?;
                }
            }
        }
        molecules = earlier;
        steps += 1;
    }
    Ok(None)
}
