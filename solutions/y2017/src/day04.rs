//! High-Entropy Passphrases. Count the lines in which no word comes twice. In part 2 no two words may be
//! anagrams either.
//!
//! Two words are anagrams just if they are the same once their letters are sorted. So part 2 is part 1 with
//! sorted words.

mod inputs;

use aoc_core::prelude::*;
use smallvec::SmallVec;

#[input]
fn passphrases(text: &str) -> Result<Vec<Vec<&str>>> {
    parse!(text, lines("{:[a-z]+ ...+}"))
}

#[day(4, part = 1, answer = 329)]
#[example(answer = 4)]
fn without_repeats(passphrases: &[Vec<&str>]) -> usize {
    passphrases.iter().filter(|words| all_differ(words.to_vec())).count()
}

#[day(4, part = 2, answer = 181)]
#[example(answer = 2)]
fn without_anagrams(passphrases: &[Vec<&str>]) -> usize {
    let is_valid = |words: &[&str]| all_differ(words.iter().map(|word| sorted(word)).collect());
    passphrases.iter().filter(|words| is_valid(words)).count()
}

/// Real words are short, and then need no allocation.
fn sorted(word: &str) -> SmallVec<[u8; 16]> {
    let mut letters = SmallVec::from_slice(word.as_bytes());
    letters.sort_unstable();
    letters
}

/// Sorting brings equal words together.
fn all_differ<T: Ord>(mut words: Vec<T>) -> bool {
    words.sort_unstable();
    words.windows(2).all(|pair| pair[0] != pair[1])
}
