//! Custom Customs: in each group, count the questions to which anyone said yes (part 1), or
//! everyone did (part 2).
//!
//! A person's answers are a set of letters, kept as one bit for each. "Anyone" is then `|`, and
//! "everyone" is `&`.

mod inputs;

use aoc_core::prelude::*;

#[input]
fn groups(text: &str) -> Result<Vec<Vec<u32>>> {
    parse!(text, sections(lines("{answers:[a-z]+}" => letter_set(answers))))
}

fn letter_set(letters: &str) -> u32 {
    letters.bytes().fold(0, |set, letter| set | 1 << (letter - b'a'))
}

#[day(6, part = 1, answer = 6040)]
#[example(answer = 13)]
fn anyone(groups: &[Vec<u32>]) -> u32 {
    let union = |group: &Vec<u32>| group.iter().fold(0, |set, person| set | person);
    groups.iter().map(|group| union(group).count_ones()).sum()
}

#[day(6, part = 2, answer = 3257)]
#[example(answer = 6)]
fn everyone(groups: &[Vec<u32>]) -> u32 {
    let shared = |group: &Vec<u32>| group.iter().fold(u32::MAX, |set, person| set & person);
    groups.iter().map(|group| shared(group).count_ones()).sum()
}
