//! Programs for the network. Their answers do not depend on the order of the computers' turns.

use aoc_common::intcode::assemble;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{COMPUTERS, NAT};

#[generator(23, seed = 1)]
fn relay(rng: &mut Rng, scale: f64) -> String {
    let mut chain: Vec<usize> = (0..COMPUTERS).collect();
    rng.shuffle(&mut chain[1..]);
    chain.truncate(scaled(COMPUTERS, scale, 2));
    let mut next = [NAT; COMPUTERS];
    for pair in chain.windows(2) {
        next[pair[0]] = pair[1] as i64;
    }
    let gains = [(); COMPUTERS].map(|()| rng.range(1..=20));
    let lap: i64 = chain.iter().map(|&address| gains[address]).sum();
    let first_y = rng.range(10_000..20_000);
    let ceiling = first_y + lap * scaled(25, scale, 2) as i64 + rng.range(0..lap);
    assemble(
        include_str!("relay.asm"),
        &[
            ("NEXT", &next),
            ("GAIN", &gains),
            ("FIRST_X", &[rng.range(1..100_000)]),
            ("FIRST_Y", &[first_y]),
            ("CEILING", &[ceiling]),
        ],
    )
}

unusual_inputs!(
    23,
    [
        // Each sends its own address, and halts.
        Unusual::new("3,9,104,255,104,7,4,9,99").gives(1, 0).gives(2, 49),
        Unusual::new("104,50,104,1,104,1,99").refused(1, "no computer"),
        Unusual::new("3,9,1105,1,0").refused(1, "quiet rounds"),
    ]
);
