//! Programs that use relative mode. The smallest try one instruction.

use aoc_common::intcode::{Exercise, Features, assemble};
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(9, seed = 1)]
fn boost(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(40, scale, 1);
    let mode = *rng.pick(&["mode", "@0", "@-1"]);
    let mut source =
        format!("base &stack\nbase 1\nread {mode}\ntotal = {mode} * {}\n", rng.range(100..1000));
    if count >= 10 {
        source += &format!("if {mode} == 2\nn = {}\ncall leaves\nend\n", (count / 2).min(21));
    }
    for number in 0..count {
        source += &Exercise::random(rng, Features::Relative, &format!("past{number}")).source;
        source += "total = total + result\n";
    }
    source += if rng.chance(0.5) { "write total\nhalt\n" } else { "@4 = total\nwrite @4\nhalt\n" };
    if count >= 10 {
        source += include_str!("leaves.asm");
    }
    assemble(&source, &[])
}

unusual_inputs!(
    9,
    [
        Unusual::new("109,7000000000000,203,0,204,0,99").gives(1, 1).gives(2, 2),
        Unusual::new("104,203,104,0,99").refused(1, "2 numbers"),
        Unusual::new("109,-5,204,0,99").refused(1, "negative address"),
        Unusual::new("1106,0,0").refused(1, "has not stopped").slow(),
    ]
);
