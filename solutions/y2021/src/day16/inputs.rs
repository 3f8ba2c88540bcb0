//! Packet Decoder: random expressions whose values fit in 64 bits.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{EQUAL, GREATER, LESS, LITERAL, MAXIMUM, MINIMUM, PRODUCT, SUM};

const OPERATORS: [usize; 7] = [SUM, PRODUCT, MINIMUM, MAXIMUM, GREATER, LESS, EQUAL];

#[generator(16, seed = 1)]
fn transmission(rng: &mut Rng, scale: f64) -> String {
    hexadecimal(&packet(rng, scaled(130, scale, 3), 44, true))
}

/// The bits of about `size` packets, whose numbers have at most `width` bits.
fn packet(rng: &mut Rng, size: usize, width: usize, is_outermost: bool) -> String {
    let version = rng.range(0..8);
    if size < 2 {
        return format!("{version:03b}{LITERAL:03b}{}", groups(rng, width));
    }
    let kind = if is_outermost && size > 8 { SUM } else { *rng.pick(&OPERATORS) };
    let count = match kind {
        GREATER | LESS | EQUAL => 2,
        SUM if is_outermost => (size / 5).clamp(2, 2000),
        _ => rng.range(1..=(size - 1).min(5)),
    };
    let width = match kind {
        PRODUCT => width / count,
        // Numbers of one bit are often equal.
        GREATER | LESS | EQUAL if rng.chance(0.5) => 1,
        _ => width,
    };
    let share = size.div_ceil(count).min(size - 1);
    let inside = String::from_iter((0..count).map(|_| packet(rng, share, width, false)));
    if inside.len() < 1 << 15 && rng.chance(0.5) {
        format!("{version:03b}{kind:03b}0{:015b}{inside}", inside.len())
    } else {
        format!("{version:03b}{kind:03b}1{count:011b}{inside}")
    }
}

/// The groups of a number that has at most `widest` bits.
fn groups(rng: &mut Rng, widest: usize) -> String {
    let width = rng.range(0..=widest);
    let value = rng.range(0..1_u64 << width);
    let digits = format!("{value:x}").len();
    let mut bits = String::new();
    for place in (0..digits).rev() {
        let more = if place > 0 { 1 } else { 0 };
        let digit = (value >> (4 * place)) % 16;
        bits += &format!("{more}{digit:04b}");
    }
    bits
}

/// Zeros fill the last byte.
fn hexadecimal(bits: &str) -> String {
    let mut text = String::new();
    for chunk in bits.as_bytes().chunks(8) {
        let value = chunk.iter().fold(0, |value, bit| 2 * value + (bit - b'0'));
        text += &format!("{:02X}", value << (8 - chunk.len()));
    }
    text + "\n"
}

/// The number 7, in this many sums of version 1.
fn nested(sums: usize) -> String {
    hexadecimal(&("001000100000000001".repeat(sums) + "00010000111"))
}

unusual_inputs!(
    16,
    [
        Unusual::new(nested(1000)).gives(1, 1000).gives(2, 7),
        Unusual::new(nested(2000)).refused(1, "limit"),
        Unusual::new(&nested(3)[..6]).refused(1, "middle of a packet"),
        Unusual::new(nested(0).replace('\n', "01")).refused(1, "more than zeros"),
        Unusual::new("020000").refused(1, "no packets"),
    ]
);
