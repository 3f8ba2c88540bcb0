//! Tuning Trouble: how many characters of a stream must be read before the last 4, or the last
//! 14, are all different?
//!
//! Keep track of the longest run of different characters that ends at the current one. When a
//! character comes again, the run can reach back no further than just after its last appearance:
//!
//! ```text
//! a b c d b        the second b cuts the run a b c d down to c d b
//! ```
//!
//! So one pass that remembers where each character was last seen finds a marker of any length.

mod inputs;
mod plain;

use aoc_core::prelude::*;

#[input]
fn datastream(text: &str) -> Result<&str> {
    parse!(text, word)
}

#[day(6, part = 1, answer = 1691, with(length = 4))]
#[example(answer = 10)]
#[day(6, part = 2, answer = 2710, with(length = 14))]
#[example(answer = 29)]
fn marker_end(datastream: &str, length: usize) -> Result<usize> {
    // Positions count from 1, which leaves 0 for "not seen yet".
    let mut last_seen = [0; 256];
    let mut before_run = 0;
    for (position, character) in (1..).zip(datastream.bytes()) {
        before_run = before_run.max(last_seen[usize::from(character)]);
        last_seen[usize::from(character)] = position;
        if position - before_run == length {
            return Ok(position);
        }
    }
    bail!("there is no marker: no {length} characters in a row are all different")
}
