//! Distress Signal: packets are nested lists of integers, ordered item by item. An integer that
//! meets a list counts as a list of just itself. Part 1 asks which pairs are in order. Part 2 asks
//! where two divider packets would stand if all were sorted.
//!
//! Most packets differ within their first few items, so no trees are built. Both packets are read
//! as tokens from the left, until two tokens differ. When an integer meets a `[`, we act as if it
//! had had a `[` of its own, and read the integer and a `]` next:
//!
//! ```text
//! [7,1]      reads as    [ [ 7 ] 1 ]
//! [[7,2]]    reads as    [ [ 7 2 ] ]      `]` meets 2, so the upper list ran out first
//! ```
//!
//! Nor is anything sorted: a divider's place follows from the number of packets before it.
//! [`plain`] has the usual method, with trees and a sort.
//!
//! Packets such as `[7]` and `[[7]]` tie. A tied pair is an error in part 1, and a tie with a
//! divider in part 2. Exactly one blank line stands between two pairs.

mod inputs;
mod plain;

use std::cmp::Ordering;

use aoc_core::prelude::*;
use itertools::Itertools;

#[input]
fn pairs(text: &str) -> Result<Vec<(&str, &str)>> {
    // This pattern checks that the packets are well formed, and keeps nothing.
    parse!(text, sections((packet, packet)),
        packet: () = "[{_:item,...}]",
        item: () = one_of("{_:u64}", packet))?;
    for (above, line) in text.trim().lines().tuple_windows() {
        if above.trim().is_empty() && line.trim().is_empty() {
            return Err(Error::at(line, "expected only one blank line between two pairs"));
        }
    }
    parse!(text, sections((any, any)))
}

#[day(13, part = 1, answer = 5981)]
#[example(answer = 11)]
fn in_the_right_order(pairs: &[(&str, &str)]) -> Result<usize> {
    let mut total = 0;
    for (index, (left, right)) in (1..).zip(pairs) {
        match compare(left, right) {
            Ordering::Less => total += index,
            Ordering::Greater => {}
            Ordering::Equal => {
                let tie = "this packet ties with the one above, so they have no order";
                return Err(Error::at(right, tie));
            }
        }
    }
    Ok(total)
}

#[day(13, part = 2, answer = 26058)]
#[example(answer = 30)]
fn decoder_key(pairs: &[(&str, &str)]) -> Result<usize> {
    // Places count from 1, and the second divider also has the first before it.
    let first_place = packets_before("[[2]]", pairs)? + 1;
    let second_place = packets_before("[[6]]", pairs)? + 2;
    Ok(first_place * second_place)
}

fn packets_before(divider: &str, pairs: &[(&str, &str)]) -> Result<usize> {
    let mut count = 0;
    for packet in pairs.iter().flat_map(|&(left, right)| [left, right]) {
        match compare(packet, divider) {
            Ordering::Less => count += 1,
            Ordering::Greater => {}
            Ordering::Equal => {
                return Err(Error::at(
                    packet,
                    format!("this packet ties with the divider {divider}"),
                ));
            }
        }
    }
    Ok(count)
}

fn compare(left: &str, right: &str) -> Ordering {
    let mut left = Tokens::of(left);
    let mut right = Tokens::of(right);
    while let (Some(one), Some(other)) = (left.next(), right.next()) {
        match (one, other) {
            (Token::Integer(_), Token::Open) => left.wrap_in_list(one),
            (Token::Open, Token::Integer(_)) => right.wrap_in_list(other),
            _ if one != other => return one.cmp(&other),
            _ => {}
        }
    }
    Ordering::Equal
}

/// The derived order makes `Close` the least, as the list that runs out first is the smaller.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Token {
    Close,
    Integer(u64),
    Open,
}

/// What is still to be read of a packet.
struct Tokens<'t> {
    /// These come before the text, the last one first.
    put_back: Vec<Token>,
    text: &'t [u8],
}

impl<'t> Tokens<'t> {
    fn of(packet: &'t str) -> Self {
        Self { put_back: Vec::new(), text: packet.as_bytes() }
    }

    /// Goes on as if a `[` had just been read in place of this integer.
    fn wrap_in_list(&mut self, integer: Token) {
        self.put_back.push(Token::Close);
        self.put_back.push(integer);
    }

    fn next(&mut self) -> Option<Token> {
        if let Some(token) = self.put_back.pop() {
            return Some(token);
        }
        loop {
            match *self.text.split_off_first()? {
                b'[' => return Some(Token::Open),
                b']' => return Some(Token::Close),
                digit @ b'0'..=b'9' => return Some(self.integer_from(digit)),
                _comma_or_space => {}
            }
        }
    }

    /// Reads the rest of the integer that starts with this digit.
    fn integer_from(&mut self, first_digit: u8) -> Token {
        let mut number = u64::from(first_digit - b'0');
        while let [digit @ b'0'..=b'9', rest @ ..] = self.text {
            number = 10 * number + u64::from(digit - b'0');
            self.text = rest;
        }
        Token::Integer(number)
    }
}
