use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use num_modular::ModularPow;

use super::{MODULUS, SUBJECT};

/// The scale sets how long the loops are.
#[generator(25, seed = 1)]
fn public_keys(rng: &mut Rng, scale: f64) -> String {
    let longest = scaled(MODULUS as usize, scale.min(1.0).powi(3), 30) as u64;
    let [card, door] = [(); 2].map(|()| SUBJECT.powm(rng.range(2..longest - 1), &MODULUS));
    format!("{card}\n{door}\n")
}

unusual_inputs!(
    25,
    [
        Unusual::new("1\n5").gives(1, 1),
        Unusual::new("49\n10").gives(1, 100),
        Unusual::new("0\n5").refused(1, "a key lies between"),
        Unusual::new("7\n20201227").refused(1, "a key lies between"),
    ]
);
