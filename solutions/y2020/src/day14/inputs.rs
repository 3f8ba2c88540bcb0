use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::BITS;

/// Masks have at most nine floating bits. Some masks are alike and some addresses come back, so
/// that writes overlap.
#[generator(14, seed = 1)]
fn program(rng: &mut Rng, scale: f64) -> String {
    let mut bits = [0; BITS];
    let mut addresses = Vec::new();
    let mut text = String::new();
    for block in 0..scaled(100, scale, rng.range(1..=3)) {
        if block == 0 || rng.chance(0.7) {
            bits.fill_with(|| *rng.pick(b"01"));
        }
        let mut mask = bits.map(char::from);
        for _ in 0..rng.range(3..=9) {
            mask[rng.range(0..BITS)] = 'X';
        }
        text += &format!("mask = {}\n", String::from_iter(mask));
        for _ in 0..rng.range(1..=8) {
            let is_new = addresses.is_empty() || rng.chance(0.8);
            let address: u32 = if is_new { rng.range(1..1 << 16) } else { *rng.pick(&addresses) };
            addresses.push(address);
            let size: u32 = rng.range(6..=30);
            text += &format!("mem[{address}] = {}\n", rng.range(0..1_u64 << size));
        }
    }
    text
}

fn mask(last_bits: &str) -> String {
    format!("mask = {last_bits:X>BITS$}\n")
}

unusual_inputs!(
    14,
    [
        Unusual::new(mask("") + "mem[0] = 68719476735").gives(2, (1_u128 << 72) - (1 << 36)),
        Unusual::new(mask("") + "mem[0] = 3\n" + &mask("1") + "mem[0] = 1").gives(2, 1_u64 << 37),
        Unusual::new(mask("") + "mem[0] = 68719476736").refused(1, "more than 36 bits"),
        Unusual::new("mem[1] = 1").refused(1, "before it sets a mask"),
        Unusual::new("mask = X1").refused(1, "this has 2"),
    ]
);
