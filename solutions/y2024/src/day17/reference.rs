//! Chronospatial Computer: the search that asks nothing of the program's shape.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::{Registers, unknown_bits};

/// The usual loop, with its last steps in any order that lets it print itself.
#[generator(17, seed = 1)]
fn computer(rng: &mut Rng, scale: f64) -> String {
    let program = loop {
        let mut steps = vec![[1, rng.range(0..8)], [4, rng.range(0..8)]];
        rng.shuffle(&mut steps);
        steps.push([5, 5]);
        steps.insert(rng.range(0..=3), [0, 3]);
        let program = [&[2, 4, 1, rng.range(1..8), 7, 5], steps.as_flattened(), &[3, 0]].concat();
        if super::quine(&([0; 3], program.clone())).is_ok() {
            break program.iter().join(",");
        }
    };
    let a: u64 = rng.range(1..8_u64.pow(scaled(9, scale, 1).min(21) as u32));
    format!("Register A: {a}\nRegister B: 0\nRegister C: 0\n\nProgram: {program}\n")
}

#[day(17, part = 2, variant = "plain", input = super)]
fn quine(([_, b, c], program): &(Registers, Vec<u8>)) -> Result<u128> {
    Ok(unknown_bits::quine(program, *b, *c)?.ok_or("the program never prints itself")?)
}

fn program(a: u128, numbers: &str) -> Unusual {
    Unusual::new(format!("Register A: {a}\nRegister B: 0\nRegister C: 0\n\nProgram: {numbers}"))
}

unusual_inputs!(
    17,
    [
        program(1 << 100, "7,4,5,6,5,3").gives(1, "0,3").refused(2, "no value of A"),
        // B carries over from each round to the next, and C is a copy of A.
        program(9, "7,0,4,0,5,5,0,3,3,0").gives(1, "1,0").gives(2, 0o3035054477_u64).slow(),
        program(1, "5,7").refused(1, "combo operand"),
        program(1, "3,0").refused(1, "does not halt").slow(),
        program(1, "5,8").refused(1, "three bits"),
    ]
);
