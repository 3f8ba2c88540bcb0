//! Binary Boarding: find the highest seat on any boarding pass (part 1), and the free seat between
//! two taken ones (part 2).
//!
//! Each letter halves a range, as a binary digit does. So a pass is its seat's ID in binary, with
//! `B` and `R` for 1: the row's seven digits stand three places up, which is the "times 8".

mod inputs;

use aoc_common::the_only;
use aoc_core::prelude::*;

const SEATS: usize = 1 << 10;

#[input]
fn taken_seats(text: &str) -> Result<Vec<bool>> {
    let passes = parse!(text, lines("{:10pass}"), pass = word_of("FBLR"))?;
    let mut taken = vec![false; SEATS];
    for pass in passes {
        let mut seat = 0;
        for (place, letter) in pass.bytes().enumerate() {
            seat = match (place, letter) {
                (..7, b'F') | (7.., b'L') => 2 * seat,
                (..7, b'B') | (7.., b'R') => 2 * seat + 1,
                _ => return Err(Error::at(pass, "expected seven of F or B, then three of L or R")),
            };
        }
        if taken[seat] {
            return Err(Error::at(pass, "this seat is taken already"));
        }
        taken[seat] = true;
    }
    Ok(taken)
}

#[day(5, part = 1, answer = 928)]
#[example(answer = 218)]
fn highest_seat(taken: &[bool]) -> Option<usize> {
    taken.iter().rposition(|&is_taken| is_taken)
}

#[day(5, part = 2, answer = 305)]
#[example(answer = 216)]
fn own_seat(taken: &[bool]) -> Result<usize> {
    let gaps = (1..SEATS - 1).filter(|&seat| taken[seat - 1] && !taken[seat] && taken[seat + 1]);
    the_only(gaps, "free seat between two taken ones")
}
