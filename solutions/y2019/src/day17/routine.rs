//! What the robot can remember, and how it is told.

use itertools::Itertools;

pub const FUNCTIONS: usize = 3;
/// Each call but the last takes a letter and a comma.
pub const MOST_CALLS: usize = LONGEST_LINE.div_ceil(2);
const LONGEST_LINE: usize = 20;
const NAMES: [char; FUNCTIONS] = ['A', 'B', 'C'];

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Left,
    Right,
    Forward,
}

#[derive(Default)]
pub struct Routine {
    pub calls: Vec<usize>,
    pub functions: Vec<Vec<Move>>,
}

impl Routine {
    /// The main routine and the three functions, as the robot reads them.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.calls.iter().map(|&function| NAMES[function]).join(",")];
        lines.extend(self.functions.iter().map(|function| spell(function)));
        // The robot wants all three functions, even if some are never called.
        lines.resize(1 + FUNCTIONS, "L".to_owned());
        lines
    }
}

pub fn fits_a_line(moves: &[Move]) -> bool {
    // A word takes its digits, or one letter, and a comma unless it is the last.
    let with_commas: usize = words(moves).map(|word| word.len().ilog10() as usize + 2).sum();
    with_commas <= LONGEST_LINE + 1
}

/// Each turn is a word, and so is each run of steps.
fn words(moves: &[Move]) -> impl Iterator<Item = &[Move]> {
    moves.chunk_by(|&a, &b| a == Move::Forward && b == Move::Forward)
}

fn spell(moves: &[Move]) -> String {
    let spell_word = |word: &[Move]| match word[0] {
        Move::Left => "L".to_owned(),
        Move::Right => "R".to_owned(),
        Move::Forward => word.len().to_string(),
    };
    words(moves).map(spell_word).join(",")
}
