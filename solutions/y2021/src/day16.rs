//! Packet Decoder: the hexadecimal input is a string of bits that holds one packet. A packet is a
//! number, or an operator with more packets in it. Part 1 adds up the versions of all packets, and
//! part 2 works out the value of the outermost.
//!
//! ```text
//! number     version (3 bits), type 4 (3), then groups: "more follow" (1) and a digit (4)
//! operator   version (3), type (3), 0, the length of its packets in bits (15), the packets
//!       or   version (3), type (3), 1, the number of its packets (11), the packets
//! ```
//!
//! The format is recursive, so the reader is too: it takes one packet off the front of the bits, and
//! calls itself for those inside. Both parts then walk the tree. Packets are at most 2,000 deep.

mod inputs;

use aoc_core::limit;
use aoc_core::prelude::*;

const SUM: usize = 0;
const PRODUCT: usize = 1;
const MINIMUM: usize = 2;
const MAXIMUM: usize = 3;
const LITERAL: usize = 4;
const GREATER: usize = 5;
const LESS: usize = 6;
const EQUAL: usize = 7;

#[derive(Debug)]
struct Packet {
    version: usize,
    content: Content,
}

#[derive(Debug)]
enum Content {
    Literal(u128),
    Operator { kind: usize, operands: Vec<Packet> },
}

#[input]
fn transmission(text: &str) -> Result<Packet> {
    let digits: Vec<u8> = parse!(text, " {:1hex...}")?;
    let bits = Vec::from_iter(digits.iter().map(|digit| [8, 4, 2, 1].map(|bit| digit & bit != 0)));
    let mut reader = Reader { bits: bits.as_flattened() };
    let packet = reader.packet(1)?;
    ensure!(!reader.bits.contains(&true), "more than zeros follow the outermost packet");
    Ok(packet)
}

/// The bits that have not been read yet.
struct Reader<'a> {
    bits: &'a [bool],
}

impl<'a> Reader<'a> {
    fn packet(&mut self, depth: usize) -> Result<Packet> {
        limit(depth, 2000, "packets within each other")?;
        let version = self.number(3)?;
        let kind = self.number(3)?;
        if kind == LITERAL {
            return Ok(Packet { version, content: Content::Literal(self.literal()?) });
        }
        let operands = self.operands(depth + 1)?;
        ensure!(!operands.is_empty(), "an operator has no packets in it");
        if matches!(kind, GREATER | LESS | EQUAL) {
            ensure!(operands.len() == 2, "a comparison does not have two packets in it");
        }
        Ok(Packet { version, content: Content::Operator { kind, operands } })
    }

    fn literal(&mut self) -> Result<u128> {
        let mut value = 0;
        loop {
            let is_last = self.number(1)? == 0;
            value = value * 16 + self.number(4)? as u128;
            if is_last {
                return Ok(value);
            }
        }
    }

    fn operands(&mut self, depth: usize) -> Result<Vec<Packet>> {
        let mut operands = Vec::new();
        let is_by_length = self.number(1)? == 0;
        if is_by_length {
            let length = self.number(15)?;
            let mut inside = Reader { bits: self.take(length)? };
            while !inside.bits.is_empty() {
                operands.push(inside.packet(depth)?);
            }
        } else {
            let count = self.number(11)?;
            for _ in 0..count {
                operands.push(self.packet(depth)?);
            }
        }
        Ok(operands)
    }

    /// Reads a number of this many bits, the highest first.
    fn number(&mut self, width: usize) -> Result<usize> {
        Ok(self.take(width)?.iter().fold(0, |number, &bit| 2 * number + usize::from(bit)))
    }

    fn take(&mut self, count: usize) -> Result<&'a [bool]> {
        Ok(self.bits.split_off(..count).ok_or("the bits end in the middle of a packet")?)
    }
}

#[day(16, part = 1, answer = 930)]
#[example(answer = 88)]
fn version_sum(packet: &Packet) -> usize {
    let inside = match &packet.content {
        Content::Literal(_) => 0,
        Content::Operator { operands, .. } => operands.iter().map(version_sum).sum(),
    };
    packet.version + inside
}

#[day(16, part = 2, answer = 699730848501)]
#[example(answer = 198866094)]
fn value(packet: &Packet) -> u128 {
    match &packet.content {
        Content::Literal(value) => *value,
        Content::Operator { kind, operands } => {
            let first = value(&operands[0]);
            operands[1..].iter().fold(first, |so_far, next| apply(*kind, so_far, value(next)))
        }
    }
}

fn apply(kind: usize, a: u128, b: u128) -> u128 {
    match kind {
        SUM => a + b,
        PRODUCT => a * b,
        MINIMUM => a.min(b),
        MAXIMUM => a.max(b),
        GREATER => u128::from(a > b),
        LESS => u128::from(a < b),
        // Of the eight types, only `EQUAL` is left.
        _ => u128::from(a == b),
    }
}
