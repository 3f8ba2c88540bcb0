//! Packet Decoder: read the packets by recursive descent into a tree, and then walk the tree.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;

const LITERAL: usize = 4;

#[derive(Debug)]
struct Packet {
    version: usize,
    kind: usize,
    literal: u128,
    operands: Vec<Packet>,
}

#[input]
fn transmission(text: &str) -> Result<Packet> {
    let digits: Vec<u8> = parse!(text, "{:1hex...}")?;
    let bits = Vec::from_iter(digits.iter().map(|digit| [8, 4, 2, 1].map(|bit| digit & bit != 0)));
    let mut bits = bits.as_flattened();
    let packet = packet(&mut bits, 1)?;
    ensure!(!bits.contains(&true), "more than zeros follow the outermost packet");
    Ok(packet)
}

fn packet(bits: &mut &[bool], depth: usize) -> Result<Packet> {
    limit(depth, 2000, "packets within each other")?;
    let (version, kind) = (number(bits, 3)?, number(bits, 3)?);
    let (mut literal, mut operands) = (0, Vec::new());
    if kind == LITERAL {
        let mut group = 16;
        while group >= 16 {
            group = number(bits, 5)?;
            literal = literal * 16 + group as u128 % 16;
        }
    } else if number(bits, 1)? == 0 {
        let length = number(bits, 15)?;
        let mut inside = take(bits, length)?;
        while !inside.is_empty() {
            operands.push(packet(&mut inside, depth + 1)?);
        }
    } else {
        for _ in 0..number(bits, 11)? {
            operands.push(packet(bits, depth + 1)?);
        }
    }
    ensure!(kind == LITERAL || !operands.is_empty(), "an operator has no packets in it");
    ensure!(kind <= LITERAL || operands.len() == 2, "a comparison does not have two packets in it");
    Ok(Packet { version, kind, literal, operands })
}

fn take<'a>(bits: &mut &'a [bool], count: usize) -> Result<&'a [bool]> {
    Ok(bits.split_off(..count).ok_or("the bits end in the middle of a packet")?)
}

fn number(bits: &mut &[bool], count: usize) -> Result<usize> {
    Ok(take(bits, count)?.iter().fold(0, |number, &bit| number << 1 | usize::from(bit)))
}

#[day(16, part = 1, answer = 1967)]
#[example(answer = 88)]
fn version_sum(packet: &Packet) -> usize {
    packet.version + packet.operands.iter().map(version_sum).sum::<usize>()
}

#[day(16, part = 2, answer = 6605783937643)]
#[example(answer = 198866094)]
fn value(packet: &Packet) -> u128 {
    let combine: fn(u128, u128) -> u128 = match packet.kind {
        0 => |a, b| a + b,
        1 => |a, b| a * b,
        2 => u128::min,
        3 => u128::max,
        5 => |a, b| (a > b).into(),
        6 => |a, b| (a < b).into(),
        _ => |a, b| (a == b).into(),
    };
    packet.operands.iter().map(value).reduce(combine).unwrap_or(packet.literal)
}
