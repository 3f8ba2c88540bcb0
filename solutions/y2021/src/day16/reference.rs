//! Packet Decoder: random expressions whose values fit in 64 bits.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(16, seed = 1)]
fn transmission(rng: &mut Rng, scale: f64) -> String {
    hexadecimal(&packet(rng, scaled(270, scale, 3), 44, true))
}

/// The bits of about `size` packets, whose numbers have at most `width` bits.
fn packet(rng: &mut Rng, size: usize, width: usize, is_outermost: bool) -> String {
    let version = rng.range(0..8);
    if size < 2 {
        let width = rng.range(0..=width);
        let digits = format!("{:x}", rng.range(0..1_u64 << width));
        let groups =
            digits.chars().filter_map(|digit| digit.to_digit(16)).zip((0..digits.len()).rev());
        let groups = groups.map(|(digit, left)| format!("{}{digit:04b}", left.min(1)));
        return format!("{version:03b}100{}", String::from_iter(groups));
    }
    let kind = if is_outermost && size > 8 { 0 } else { *rng.pick(&[0, 1, 2, 3, 5, 6, 7]) };
    let count = match kind {
        5.. => 2,
        0 if is_outermost => (size / 5).clamp(2, 2000),
        _ => rng.range(1..=(size - 1).min(5)),
    };
    let width = match kind {
        1 => width / count,
        5.. if rng.chance(0.5) => 1,
        _ => width,
    };
    let share = size.div_ceil(count).min(size - 1);
    let inside = String::from_iter((0..count).map(|_| packet(rng, share, width, false)));
    match inside.len() < 1 << 15 && rng.chance(0.5) {
        true => format!("{version:03b}{kind:03b}0{:015b}{inside}", inside.len()),
        false => format!("{version:03b}{kind:03b}1{count:011b}{inside}"),
    }
}

fn hexadecimal(bits: &str) -> String {
    let byte =
        |bits: &[u8]| (0..8).fold(0, |byte, i| byte << 1 | bits.get(i).map_or(0, |bit| bit & 1));
    String::from_iter(bits.as_bytes().chunks(8).map(|bits| format!("{:02X}", byte(bits)))) + "\n"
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
