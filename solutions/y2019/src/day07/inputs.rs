//! Amplifier programs. The smallest try one instruction.

use aoc_common::intcode::{Exercise, Features, assemble};
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(7, seed = 1)]
fn controller(rng: &mut Rng, scale: f64) -> String {
    let mut source = String::from("read phase\nbias = 0\n");
    let mut bias = 0;
    for number in 0..scaled(20, scale, 1) {
        let exercise = Exercise::random(rng, Features::Jumps, &format!("past{number}"));
        source += &exercise.source;
        source += "bias = bias + result\n";
        bias -= exercise.result;
    }
    // On a machine that works, the results cancel out.
    source += &format!("bias = bias + {bias}\n");
    source += include_str!("amplifier.asm");
    // The gains of part 2 are small, so that the signal stays in 32 bits.
    let mut gains = [vec![2, 3, 4, 5, 1], vec![2, 2, 1, 1, 1]];
    gains.iter_mut().for_each(|gains| rng.shuffle(gains));
    let offsets: Vec<i64> = (0..10).map(|_| rng.range(1..=9)).collect();
    let rounds = scaled(8, scale, 2).min(8) as i64;
    assemble(&source, &[("GAIN", &gains.concat()), ("OFFSET", &offsets), ("ROUNDS", &[rounds])])
}

unusual_inputs!(
    7,
    [
        // Each amplifier takes 1 off.
        Unusual::new("3,11,3,11,101,-1,11,11,4,11,99,0").gives(1, -5).gives(2, -5),
        Unusual::new("3,0,3,0,3,0,99").refused(1, "no signal").refused(2, "wait for each other"),
    ]
);
