//! Diagnostic programs. The smallest try one instruction for each part.

use aoc_common::intcode::{Exercise, Features, assemble};
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Part 1 has no jumps to choose a part with. So the system's number completes an instruction: 1101 is a harmless
/// sum, and 1105 a jump.
const SWITCH: &str = "
    read result
    switch = result + 1100
    switch:
    data 0 1 &radiators &result
";

#[generator(5, seed = 1)]
fn diagnostics(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(20, scale, 1);
    let air_conditioner = tests(rng, Features::Arithmetic, count, true);
    let radiators = tests(rng, Features::Jumps, count, false);
    assemble(&format!("{SWITCH}{air_conditioner}radiators:\n{radiators}"), &[])
}

/// The code is the sum of the results and a random number.
fn tests(rng: &mut Rng, features: Features, count: usize, reports_each: bool) -> String {
    let mut source = format!("code = {}\n", rng.range(1000..10_000 * count * count));
    for number in 0..count {
        let exercise = Exercise::random(rng, features, &format!("past{number}"));
        source += &exercise.source;
        source += "code = code + result\n";
        if reports_each {
            source += &format!("result = result + {}\nwrite result\n", -exercise.result);
        }
    }
    source + "write code\nhalt\n"
}

unusual_inputs!(
    5,
    [
        Unusual::new("3,9,1002,9,-8,9,4,9,99,0").gives(1, -8).gives(2, -40),
        Unusual::new("104,0,104,3,104,77,99").refused(1, "test 2 fails"),
        Unusual::new("99").refused(1, "no code"),
    ]
);
