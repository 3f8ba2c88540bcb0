//! Programs that can print themselves.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

use super::computer::*;
use super::{Device, quine};

/// The octal digits that fit in 64 bits.
const MOST_DIGITS: usize = 21;

#[generator(17, seed = 1)]
fn device(rng: &mut Rng, scale: f64) -> String {
    let program = loop {
        let device = Device { registers: Registers::default(), program: usual_loop(rng) };
        if quine(&device).is_ok() {
            break device.program;
        }
    };
    let digits = scaled(9, scale, 1).min(MOST_DIGITS);
    let a: u64 = rng.range(1..8_u64.pow(digits as u32));
    listing(a.into(), &program.iter().join(","))
}

/// A loop like the real ones, which differ in two constants and in the order of their last steps.
fn usual_loop(rng: &mut Rng) -> Vec<u8> {
    let mut last_steps = vec![[BXL, rng.range(0..8)], [BXC, rng.range(0..8)]];
    rng.shuffle(&mut last_steps);
    last_steps.push([OUT, COMBO_B]);
    last_steps.insert(rng.range(0..=3), [ADV, 3]);

    let mut instructions = vec![[BST, COMBO_A], [BXL, rng.range(1..8)], [CDV, COMBO_B]];
    instructions.extend(last_steps);
    instructions.push([JNZ, 0]);
    instructions.into_flattened()
}

fn listing(a: u128, program: &str) -> String {
    format!("Register A: {a}\nRegister B: 0\nRegister C: 0\n\nProgram: {program}\n")
}

fn program(a: u128, numbers: &str) -> Unusual {
    Unusual::new(listing(a, numbers))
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
