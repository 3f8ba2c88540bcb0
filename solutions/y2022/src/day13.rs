//! Distress Signal: most packets differ within a few tokens, so compare their text from the left
//! and build no trees. A divider's place follows from the number of packets before it, unsorted.
//!
//! Packets that tie, such as `[2]` and `[[2]]`, have no order. Where that matters it is an error.

mod reference;

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::iter::from_fn;

use Token::{Close, Integer, Open};
use aoc_core::prelude::*;
use itertools::put_back_n;

/// `Close` is least, since the list that runs out first is the smaller.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Token {
    Close,
    Integer(u64),
    Open,
}

#[input]
fn pairs(text: &str) -> Result<Vec<(&str, &str)>> {
    // The first pattern checks the packets and keeps nothing.
    parse!(text, sections((packet, packet)),
        packet: () = "[{_:item,...}]",
        item: () = one_of("{_:u64}", packet))?;
    parse!(text, sections((any, any)))
}

#[day(13, part = 1, answer = 6582)]
#[example(answer = 11)]
fn in_the_right_order(pairs: &[(&str, &str)]) -> Result<usize> {
    let indices = (1..).zip(pairs).map(|(index, (left, right))| match compare(left, right) {
        Less => Ok(index),
        Greater => Ok(0),
        Equal => {
            Err(Error::at(right, "this packet ties with the one above, so they have no order"))
        }
    });
    indices.sum()
}

#[day(13, part = 2, answer = 34320)]
#[example(answer = 30)]
fn decoder_key(pairs: &[(&str, &str)]) -> Result<usize> {
    let packets_before = |divider| -> Result<usize> {
        let packets = pairs.iter().flat_map(|&(left, right)| [left, right]);
        let before = packets.map(|packet| match compare(packet, divider) {
            Equal => Err(Error::at(packet, format!("this packet ties with the divider {divider}"))),
            order => Ok(usize::from(order == Less)),
        });
        before.sum()
    };
    Ok((packets_before("[[2]]")? + 1) * (packets_before("[[6]]")? + 2))
}

fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (put_back_n(tokens(left)), put_back_n(tokens(right)));
    while let (Some(a), Some(b)) = (left.next(), right.next()) {
        match (a, b) {
            // An integer that meets a list becomes one: as if its own `[` had just been read.
            (Integer(_), Open) => [Close, a].into_iter().for_each(|token| left.put_back(token)),
            (Open, Integer(_)) => [Close, b].into_iter().for_each(|token| right.put_back(token)),
            _ if a != b => return a.cmp(&b),
            _ => {}
        }
    }
    Equal
}

fn tokens(packet: &str) -> impl Iterator<Item = Token> {
    let mut bytes = packet.bytes().peekable();
    from_fn(move || match bytes.find(|byte| matches!(byte, b'[' | b']' | b'0'..=b'9'))? {
        b'[' => Some(Open),
        b']' => Some(Close),
        first => {
            let digits = from_fn(|| bytes.next_if(u8::is_ascii_digit));
            let value = |digit: u8| u64::from(digit - b'0');
            Some(Integer(digits.fold(value(first), |number, digit| 10 * number + value(digit))))
        }
    })
}
