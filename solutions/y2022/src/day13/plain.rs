//! Distress Signal: read the packets into trees, and sort them all.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use Packet::{Integer, List};
use aoc_core::prelude::*;
use itertools::Itertools;

#[derive(Clone, PartialEq)]
pub enum Packet {
    Integer(u64),
    List(Vec<Packet>),
}

impl Display for Packet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Integer(number) => write!(f, "{number}"),
            List(items) => write!(f, "[{}]", items.iter().format(",")),
        }
    }
}

#[day(13, part = 1, variant = "plain")]
fn in_the_right_order(text: &str) -> Result<usize> {
    let pairs = packets(text)?.into_iter().tuples();
    Ok(pairs.positions(|(left, right)| compare(&left, &right).is_lt()).map(|index| index + 1).sum())
}

#[day(13, part = 2, variant = "plain")]
fn decoder_key(text: &str) -> Result<usize> {
    let dividers = [divider(2), divider(6)];
    let packets = packets(text)?.into_iter().chain(dividers.clone()).sorted_by(compare);
    Ok(packets.positions(|packet| dividers.contains(&packet)).map(|index| index + 1).product())
}

fn packets(text: &str) -> Result<Vec<Packet>> {
    parse!(text, lines(packet),
        packet: Packet = one_of("{n}" => Integer(n), "[{items:packet,...}]" => List(items)))
}

pub fn divider(number: u64) -> Packet {
    List(vec![List(vec![Integer(number)])])
}

pub fn compare(left: &Packet, right: &Packet) -> Ordering {
    match (left, right) {
        (Integer(left), Integer(right)) => left.cmp(right),
        (Integer(_), List(_)) => compare(&List(vec![left.clone()]), right),
        (List(_), Integer(_)) => compare(left, &List(vec![right.clone()])),
        (List(left), List(right)) => {
            let mut orders = left.iter().zip(right).map(|(left, right)| compare(left, right));
            orders.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()))
        }
    }
}
