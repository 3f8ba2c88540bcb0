//! A program that hashes a number again and again, a byte at a time, and compares each hash with register 0.
//!
//! A small input is the same program, with a key for which the hashes soon repeat.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use rustc_hash::FxHashSet;

const MASK: u64 = (1 << 24) - 1;
const MULTIPLIER: u64 = 69_069;
/// With this bit set, a number always has three bytes.
const THIRD_BYTE: u64 = 1 << 16;

#[generator(21, seed = 1)]
fn program(rng: &mut Rng, scale: f64) -> String {
    let most = scaled(12_000, (scale * scale).min(4.0), 20);
    let mut key = rng.range(1..MASK);
    while !(most.min(12_000) / 3..=most).contains(&hashes_before_a_repeat(key, most)) {
        key = rng.range(1..MASK);
    }
    let mut registers = [1, 2, 3, 4, 5];
    rng.shuffle(&mut registers);
    let [pointer, hash, bytes, count, test] = registers;
    let lines = [
        format!("#ip {pointer}"),
        format!("seti 0 {} {hash}", rng.range(0..10)),
        // Line 1 starts a hash, and lines 3 to 6 mix the lowest byte into it.
        format!("bori {hash} {THIRD_BYTE} {bytes}"),
        format!("seti {key} {} {hash}", rng.range(0..10)),
        format!("muli {hash} {MULTIPLIER} {hash}"),
        format!("bani {bytes} 255 {test}"),
        format!("addr {hash} {test} {hash}"),
        format!("bani {hash} {MASK} {hash}"),
        // Lines 7 to 14 divide by 256.
        format!("seti 0 {} {count}", rng.range(0..10)),
        format!("muli {count} 256 {test}"),
        format!("addi {test} 256 {test}"),
        format!("gtrr {test} {bytes} {test}"),
        format!("muli {test} 2 {test}"),
        format!("addr {test} {pointer} {pointer}"),
        format!("addi {count} 1 {count}"),
        format!("seti 7 {} {pointer}", rng.range(0..10)),
        // Back to line 3, unless no byte is left.
        format!("setr {count} {} {bytes}", rng.range(0..10)),
        format!("eqri {bytes} 0 {test}"),
        format!("addr {test} {pointer} {pointer}"),
        format!("seti 2 {} {pointer}", rng.range(0..10)),
        // Line 19 compares.
        format!("eqrr {hash} 0 {test}"),
        format!("addr {test} {pointer} {pointer}"),
        format!("seti 0 {} {pointer}", rng.range(0..10)),
    ];
    lines.join("\n") + "\n"
}

/// It stops counting past `most`.
fn hashes_before_a_repeat(key: u64, most: usize) -> usize {
    let mut seen = FxHashSet::default();
    let mut hash = 0;
    while seen.len() <= most && seen.insert(hash) {
        let bytes = (hash | THIRD_BYTE).to_le_bytes();
        hash =
            bytes[..3].iter().fold(key, |hash, &byte| (hash * MULTIPLIER + u64::from(byte)) & MASK);
    }
    seen.len()
}

unusual_inputs!(
    21,
    [
        Unusual::new(EARLY_REPEAT).gives(1, 96).gives(2, 135),
        Unusual::new("#ip 1\naddi 0 1 0").refused(1, "only once"),
        Unusual::new("#ip 1\nseti 3 0 2\neqrr 2 0 3\nseti 0 0 1").refused(1, "does not halt"),
    ]
);

/// A value comes back before all registers do.
const EARLY_REPEAT: &str = "\
#ip 4
seti 9 0 1
muli 1 5 1
addi 1 3 1
bani 1 63 1
bani 1 45 2
muli 2 3 2
eqrr 2 0 5
addr 5 4 4
seti 0 0 4";
