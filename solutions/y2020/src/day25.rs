//! Combo Breaker: each public key is a secret power of 7, modulo a prime. The encryption key is one
//! public key raised to the other's secret.
//!
//! The secret is found by baby steps and giant steps. Write it as `giant * STRIDE + baby`, with both
//! below `STRIDE`. A table holds 7 to the power of each `baby`. Divide the key by 7 to the power of
//! `STRIDE` until it is in the table. That takes 9,000 steps in place of 20 million.

mod inputs;
mod plain;

use aoc_core::prelude::*;
use num_modular::ModularPow;
use rustc_hash::FxHashMap;

const SUBJECT: u64 = 7;
const MODULUS: u64 = 20_201_227;
const STRIDE: u64 = MODULUS.isqrt() + 1;

#[input]
fn public_keys(text: &str) -> Result<[u64; 2]> {
    parse!(
        text,
        lines("{key:u64}" => {
            ensure!((1..MODULUS).contains(&key), "a key lies between 0 and {MODULUS}");
            key
        }) as [_; 2]
    )
}

fn loop_size(key: u64) -> Option<u64> {
    let mut babies = FxHashMap::default();
    let mut power = 1;
    for baby in 0..STRIDE {
        babies.insert(power, baby);
        power = power * SUBJECT % MODULUS;
    }
    // Powers repeat after `MODULUS - 1` steps, so going this far forward is going a stride back.
    let stride_back = SUBJECT.powm(MODULUS - 1 - STRIDE, &MODULUS);
    let mut rest = key;
    for giant in 0..STRIDE {
        if let Some(baby) = babies.get(&rest) {
            return Some(giant * STRIDE + baby);
        }
        rest = rest * stride_back % MODULUS;
    }
    None
}

#[day(25, part = 1, answer = 1657791)]
#[example(answer = 2133346)]
fn encryption_key(keys: &[u64; 2]) -> Result<u64> {
    let [card, door] = *keys;
    let secret = loop_size(card).ok_or("no loop size gives the card's key")?;
    Ok(door.powm(secret, &MODULUS))
}
