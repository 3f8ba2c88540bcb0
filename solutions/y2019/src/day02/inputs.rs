//! Programs of sums and products, in position mode alone.

use aoc_common::intcode::assemble;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::WANTED;

/// The noun is scaled by a chain of single instructions, and then the verb is added, as in real programs.
#[generator(2, seed = 1)]
fn gravity_assist(rng: &mut Rng, scale: f64) -> String {
    // The first instruction takes the noun and the verb as addresses, so its result is thrown away.
    let mut source =
        String::from("data 1\nnoun:\ndata 7\nverb:\ndata 7 0\ntotal = noun * HUNDRED\n");
    let noun = rng.range(0..100);
    let verb = rng.range(0..100);
    let mut per_noun = 100;
    let mut total = noun * per_noun;
    for _ in 0..scaled(28, scale, 0) {
        let (name, value) = *rng.pick(&[("TWO", 2), ("THREE", 3), ("FIVE", 5)]);
        if per_noun * value < 150_000 && rng.chance(0.4) {
            source += &format!("total = total * {name}\n");
            per_noun *= value;
            total *= value;
        } else {
            source += &format!("total = {name} + total\n");
            total += value;
        }
    }
    source += "total = total + verb\nmemory = total + REST\nhalt";
    // Every noun and verb has to be an address within the program.
    let padding = vec![0; 100_usize.saturating_sub(4 * (source.lines().count() - 5))];
    let rest = WANTED - total - verb;
    assemble(
        &source,
        &[
            ("HUNDRED", &[100]),
            ("TWO", &[2]),
            ("THREE", &[3]),
            ("FIVE", &[5]),
            ("REST", &[rest]),
            ("PADDING", &padding),
        ],
    )
}

unusual_inputs!(
    2,
    [
        // noun * noun * 100 + verb is not linear.
        Unusual::new("1,4,4,3,2,1,1,3,2,3,21,3,1,3,2,3,1,3,22,0,99,100,19685813")
            .gives(1, 19_700_215)
            .gives(2, 707),
        Unusual::new("1,4,4,3,1,1,2,3,1,3,13,0,99,19690719").refused(2, "several"),
        Unusual::new("1,4,4,3,99").gives(1, 1).refused(2, "no noun"),
        Unusual::new("1,4,4,3,77").refused(1, "no known opcode"),
    ]
);
