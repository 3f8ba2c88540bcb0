//! Distress Signal: read the packets into trees, and sort them all.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use Packet::{Integer, List};
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[derive(Clone, PartialEq)]
enum Packet {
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

#[generator(13, seed = 1)]
fn pairs(rng: &mut Rng, scale: f64) -> String {
    // A small input has short lists, which agree for longer.
    let longest = scaled(25, scale, 4).isqrt().min(5);
    let mut pairs = Vec::new();
    while pairs.len() < scaled(150, scale, 1) {
        let [left, right] = [0; 2].map(|_| packet(rng, 0, longest));
        let all = [&left, &right, &divider(2), &divider(6)];
        if all.iter().enumerate().all(|(i, a)| all[..i].iter().all(|b| compare(a, b).is_ne())) {
            pairs.push(format!("{left}\n{right}\n"));
        }
    }
    pairs.join("\n")
}

fn packet(rng: &mut Rng, depth: usize, longest: usize) -> Packet {
    let length = rng.range(0..=longest);
    let item = |_| match rng.chance([0.95, 0.5, 0.5, 0.0][depth]) {
        true => packet(rng, depth + 1, longest),
        false => Integer(rng.range(0..=10)),
    };
    List((0..length).map(item).collect())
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

fn divider(number: u64) -> Packet {
    List(vec![List(vec![Integer(number)])])
}

fn compare(left: &Packet, right: &Packet) -> Ordering {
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

unusual_inputs!(
    13,
    [
        Unusual::new("[[7],8]\n[7,[8]]").refused(1, "ties with the one above"),
        Unusual::new("[6]\n[7]").refused(2, "ties with the divider [[6]]"),
        Unusual::new("[[7]\n[7]").refused(1, ":1:5"),
        Unusual::new("[1, 20]\n[1, 3]\n\n[6]\n[007]").gives(1, 2),
    ]
);
