//! Scrambled Letters and Hash: scramble a password by swaps, rotations, reversals and moves
//! (part 1), and find the password that scrambles to a given one (part 2).
//!
//! Part 2 undoes the steps from last to first. Each has a plain inverse, but for the rotation by a
//! letter's position, for which every rotation is tried. With eight letters exactly one fits. With
//! other lengths none or several may, so all the candidates are kept, and just one must be left at
//! the end. A password's letters must differ.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

const MOST_CANDIDATES: usize = 1_000_000;

#[derive(Clone, Copy)]
enum Step {
    SwapPositions(usize, usize),
    SwapLetters(char, char),
    RotateLeft(usize),
    RotateRight(usize),
    RotateByLetter(char),
    Reverse(usize, usize),
    Move(usize, usize),
}

#[input]
fn steps(text: &str) -> Result<Vec<Step>> {
    parse!(
        text,
        lines(one_of(
            "swap position {x} with position {y}" => Step::SwapPositions(x, y),
            "swap letter {x} with letter {y}" => Step::SwapLetters(x, y),
            "rotate left {count} step{'s'?}" => Step::RotateLeft(count),
            "rotate right {count} step{'s'?}" => Step::RotateRight(count),
            "rotate based on position of letter {x}" => Step::RotateByLetter(x),
            "reverse positions {x} through {y}" => {
                ensure!(x <= y, "these positions run backwards");
                Step::Reverse(x, y)
            },
            "move position {x} to position {y}" => Step::Move(x, y),
        ))
    )
}

impl Step {
    fn apply(self, word: &mut Vec<char>) -> Result<()> {
        let length = word.len();
        if let Self::SwapPositions(x, y) | Self::Reverse(x, y) | Self::Move(x, y) = self {
            ensure!(x.max(y) < length, "the password has no position {}", x.max(y));
        }
        match self {
            Self::SwapPositions(x, y) => word.swap(x, y),
            Self::SwapLetters(x, y) => {
                Self::SwapPositions(position(word, x)?, position(word, y)?).apply(word)?;
            }
            Self::RotateLeft(count) => word.rotate_left(count % length),
            Self::RotateRight(count) => word.rotate_right(count % length),
            Self::RotateByLetter(x) => {
                let count = rotation_for(position(word, x)?);
                word.rotate_right(count % length);
            }
            Self::Reverse(x, y) => word[x..=y].reverse(),
            Self::Move(x, y) => {
                let letter = word.remove(x);
                word.insert(y, letter);
            }
        }
        Ok(())
    }

    /// The steps that lead back from `word` to each word that this step turns into it.
    fn inverses(self, word: &[char]) -> Result<Vec<Self>> {
        Ok(match self {
            Self::RotateLeft(count) => vec![Self::RotateRight(count)],
            Self::RotateRight(count) => vec![Self::RotateLeft(count)],
            Self::Move(x, y) => vec![Self::Move(y, x)],
            Self::SwapPositions(..) | Self::SwapLetters(..) | Self::Reverse(..) => vec![self],
            Self::RotateByLetter(x) => {
                let now = position(word, x)?;
                let fits = |&before: &usize| (before + rotation_for(before)) % word.len() == now;
                let origins = (0..word.len()).filter(fits);
                origins.map(|before| Self::RotateLeft(rotation_for(before))).collect()
            }
        })
    }
}

/// How far the word is rotated right for a letter at this position.
fn rotation_for(position: usize) -> usize {
    if position >= 4 { position + 2 } else { position + 1 }
}

fn position(word: &[char], letter: char) -> Result<usize> {
    let position = word.iter().position(|&other| other == letter);
    position.ok_or_else(|| Error::new(format!("the password has no letter {letter:?}")))
}

fn letters_of(password: &str) -> Result<Vec<char>> {
    ensure!(!password.is_empty(), "the password is empty");
    ensure!(password.chars().all_unique(), "the password has a letter twice");
    Ok(password.chars().collect())
}

#[day(21, part = 1, answer = "bgaehcdf", with(password = "abcdefgh"))]
#[example(answer = "ecbda", with(password = "abcde"))]
fn scrambled(steps: &[Step], password: &str) -> Result<String> {
    let mut word = letters_of(password)?;
    for step in steps {
        step.apply(&mut word)?;
    }
    Ok(String::from_iter(word))
}

#[day(21, part = 2, answer = "ebdhcgfa", with(password = "fbgdceah"))]
#[example(answer = "ecabd", with(password = "cabde"))]
fn unscrambled(steps: &[Step], password: &str) -> Result<String> {
    // A step makes just one word of a word, so no two candidates can lead back to the same one.
    let mut candidates = vec![letters_of(password)?];
    let mut tried = 0;
    for step in steps.iter().rev() {
        tried += candidates.len();
        limit(tried, MOST_CANDIDATES, "candidate passwords")?;
        for word in std::mem::take(&mut candidates) {
            for inverse in step.inverses(&word)? {
                let mut earlier = word.clone();
                inverse.apply(&mut earlier)?;
                candidates.push(earlier);
            }
        }
    }
    match &candidates[..] {
        [word] => Ok(String::from_iter(word)),
        _ => bail!("{} passwords scramble to {password}", candidates.len()),
    }
}
