//! Corporate Policy: find the next password of eight letters, in alphabetical order (part 1), and the one after that
//! (part 2). A password has three letters in a row that rise by one, two different double letters, and no i, o or l.
//!
//! Counting up can take billions of tries. Instead the password is built from the left, trying the letters in order,
//! and a beginning is dropped as soon as too few places are left for what it lacks.

mod inputs;
mod plain;

use aoc_core::prelude::*;

const LENGTH: usize = 8;
const CONFUSING: [u8; 3] = *b"iol";

#[input]
fn old_password(text: &str) -> Result<&str> {
    let password = parse!(text, word_of("a-z"))?;
    ensure!(password.len() == LENGTH, "a password has {LENGTH} letters");
    Ok(password)
}

#[day(11, part = 1, answer = "rbrxxyzz")]
#[example(answer = "presstuu")]
fn next(old: &str) -> Result<String> {
    let mut password = Vec::new();
    ensure!(complete(&mut password, old.as_bytes()), "no valid password comes after {old}");
    Ok(password.into_iter().map(char::from).collect())
}

#[day(11, part = 2, answer = "rbsaabcc")]
#[example(answer = "prettuvv")]
fn next_but_one(old: &str) -> Result<String> {
    next(&next(old)?)
}

/// Extends `password` to the first valid one after `old`, if there is one.
fn complete(password: &mut Vec<u8>, old: &[u8]) -> bool {
    if password.len() + letters_lacking(password) > LENGTH {
        return false;
    }
    if password.len() == LENGTH {
        return password != old;
    }
    let lowest = if old.starts_with(password) { old[password.len()] } else { b'a' };
    for letter in (lowest..=b'z').filter(|letter| !CONFUSING.contains(letter)) {
        password.push(letter);
        if complete(password, old) {
            return true;
        }
        password.pop();
    }
    false
}

/// At least so many more letters are needed. One letter can double the last or rise from it, but not both.
fn letters_lacking(password: &[u8]) -> usize {
    let mut doubled = password.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
    let for_doubles = match doubled.next() {
        None => 2,
        Some(first) if doubled.all(|letter| letter == first) => 1,
        Some(_) => 0,
    };
    let mut rises = password.chunk_by(|a, b| a + 1 == *b);
    let for_straight = if rises.clone().any(|rise| rise.len() >= 3) {
        0
    } else {
        3 - rises.next_back().map_or(0, <[u8]>::len)
    };
    for_doubles + for_straight
}
