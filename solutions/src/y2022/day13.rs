//! Distress Signal: a divider's place in the sorted packets is one more than the number of packets
//! before it, so nothing needs sorting.
//!
//! Packets that tie, such as `[2]` and `[[2]]`, have no order. Where that matters it is an error.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::slice;

use Packet::{Integer, List};
use aoc_core::prelude::*;

#[derive(Debug)]
enum Packet {
    Integer(u64),
    List(Vec<Packet>),
}

#[input]
fn pairs(text: &str) -> Result<Vec<(Packet, Packet)>> {
    parse!(text, sections((packet, packet)),
        packet: Packet = "[{items:item,...}]" => List(items),
        item: Packet = one_of("{n}" => Integer(n), packet))
}

#[day(13, part = 1, answer = 6582)]
#[example(answer = 11)]
fn in_the_right_order(pairs: &[(Packet, Packet)]) -> Result<usize> {
    let indices = (1..).zip(pairs).map(|(index, (left, right))| match compare(left, right) {
        Less => Ok(index),
        Greater => Ok(0),
        Equal => bail!("the packets of pair {index} tie, so neither order is the right one"),
    });
    indices.sum()
}

#[day(13, part = 2, answer = 34320)]
#[example(answer = 30)]
fn decoder_key(pairs: &[(Packet, Packet)]) -> Result<usize> {
    let packets_before = |divider: u64| {
        let packets = pairs.iter().flat_map(|(left, right)| [left, right]);
        // A lone integer compares just as it does inside any number of brackets.
        let before = packets.map(|packet| match compare(packet, &Integer(divider)) {
            Equal => bail!("a packet ties with the divider [[{divider}]], so its place is open"),
            order => Ok(usize::from(order == Less)),
        });
        before.sum::<Result<usize>>()
    };
    Ok((packets_before(2)? + 1) * (packets_before(6)? + 2))
}

fn compare(left: &Packet, right: &Packet) -> Ordering {
    if let (Integer(left), Integer(right)) = (left, right) {
        return left.cmp(right);
    }
    let (left, right) = (as_list(left), as_list(right));
    let mut orders = left.iter().zip(right).map(|(left, right)| compare(left, right));
    orders.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()))
}

fn as_list(packet: &Packet) -> &[Packet] {
    match packet {
        Integer(_) => slice::from_ref(packet),
        List(items) => items,
    }
}
