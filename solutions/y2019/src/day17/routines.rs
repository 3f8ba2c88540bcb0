//! Splits a route into calls of three functions.
//!
//! What is left of the route has to start with a known function, or else with a new one. That leaves few choices, and
//! a depth-first search tries them all.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

use super::Move;

const NAMES: [char; 3] = ['A', 'B', 'C'];
const LONGEST_LINE: usize = 20;
/// Each call but the last takes a letter and a comma.
const MOST_CALLS: usize = LONGEST_LINE.div_ceil(2);
/// The search gives up after so many tries.
const MOST_TRIES: usize = 500_000;

/// The main routine and the three functions, as the robot reads them.
pub fn of(route: &[Move]) -> Result<Vec<String>> {
    // Real functions end just before a turn. Cutting anywhere else is the slower, second try.
    for cuts_anywhere in [false, true] {
        let mut search =
            Search { cuts_anywhere, functions: Vec::new(), calls: Vec::new(), tries: 0 };
        if search.covers(route) {
            return Ok(search.lines());
        }
        limit(search.tries, MOST_TRIES, "tries at splitting the route")?;
    }
    bail!("the route straight over every crossing does not fit in three functions")
}

struct Search<'a> {
    cuts_anywhere: bool,
    functions: Vec<&'a [Move]>,
    calls: Vec<usize>,
    tries: usize,
}

impl<'a> Search<'a> {
    fn covers(&mut self, rest: &'a [Move]) -> bool {
        self.tries += 1;
        if rest.is_empty() {
            return true;
        }
        if self.calls.len() == MOST_CALLS || self.tries > MOST_TRIES {
            return false;
        }
        if (0..self.functions.len()).any(|function| self.covers_after(function, rest)) {
            return true;
        }
        if self.functions.len() == NAMES.len() {
            return false;
        }
        for length in 1..=rest.len() {
            if !self.cuts_anywhere && rest.get(length) == Some(&Move::Forward) {
                continue;
            }
            if spelled_length(&rest[..length]) > LONGEST_LINE {
                break;
            }
            self.functions.push(&rest[..length]);
            if self.covers_after(self.functions.len() - 1, rest) {
                return true;
            }
            self.functions.pop();
        }
        false
    }

    /// Whether the rest can be covered, starting with a call of this function.
    fn covers_after(&mut self, function: usize, rest: &'a [Move]) -> bool {
        let Some(rest) = rest.strip_prefix(self.functions[function]) else { return false };
        self.calls.push(function);
        let is_covered = self.covers(rest);
        if !is_covered {
            self.calls.pop();
        }
        is_covered
    }

    fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.calls.iter().map(|&function| NAMES[function]).join(",")];
        lines.extend(self.functions.iter().map(|function| spell(function)));
        // The robot wants all three functions, even if some are never called.
        lines.resize(1 + NAMES.len(), "L".to_owned());
        lines
    }
}

/// Each turn is a word, and so is each run of steps.
fn words(moves: &[Move]) -> impl Iterator<Item = &[Move]> {
    moves.chunk_by(|&a, &b| a == Move::Forward && b == Move::Forward)
}

fn spelled_length(moves: &[Move]) -> usize {
    // A word takes its digits, or one letter, and a comma unless it is the last.
    words(moves).map(|word| word.len().ilog10() as usize + 2).sum::<usize>() - 1
}

fn spell(moves: &[Move]) -> String {
    let spell_word = |word: &[Move]| match word[0] {
        Move::Left => "L".to_owned(),
        Move::Right => "R".to_owned(),
        Move::Forward => word.len().to_string(),
    };
    words(moves).map(spell_word).join(",")
}
