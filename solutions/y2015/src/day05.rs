//! Doesn't He Have Intern-Elves For This?: count the strings that are nice.
//!
//! In part 1 that takes three vowels, a double letter, and none of four banned pairs. In part 2 it takes a pair that
//! comes twice without overlap, and a letter that comes again two places on. Each rule looks at a few neighbouring
//! letters, so it is a test on the string's windows.

mod inputs;

use aoc_core::prelude::*;

#[input]
fn strings(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word_of("a-z")))
}

#[day(5, part = 1, answer = 358)]
#[example(answer = 3)]
fn nice_by_old_rules(strings: &[&str]) -> usize {
    let is_nice = |letters: &[u8]| {
        let vowels =
            letters.iter().filter(|letter| matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u'));
        let has_double = letters.windows(2).any(|pair| pair[0] == pair[1]);
        let is_banned = |pair: &[u8]| matches!(pair, b"ab" | b"cd" | b"pq" | b"xy");
        has_double && vowels.count() >= 3 && !letters.windows(2).any(is_banned)
    };
    strings.iter().filter(|string| is_nice(string.as_bytes())).count()
}

#[day(5, part = 2, answer = 335)]
#[example(answer = 2)]
fn nice_by_new_rules(strings: &[&str]) -> usize {
    let is_nice = |letters: &[u8]| {
        let has_sandwich = letters.windows(3).any(|three| three[0] == three[2]);
        has_sandwich && has_pair_twice(letters)
    };
    strings.iter().filter(|string| is_nice(string.as_bytes())).count()
}

/// Of each four letters, the first pair is noted and the second looked up. So the two never overlap.
fn has_pair_twice(letters: &[u8]) -> bool {
    let index = |letter: u8| usize::from(letter - b'a');
    let mut is_seen = [[false; 26]; 26];
    letters.windows(4).any(|four| {
        is_seen[index(four[0])][index(four[1])] = true;
        is_seen[index(four[2])][index(four[3])]
    })
}
