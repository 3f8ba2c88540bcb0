use aoc_core::{Unusual, scaled, unusual_inputs};

use super::*;

/// The first number, from a random one up, with which the usual target can be reached.
#[generator(13, seed = 1)]
fn favourite(rng: &mut Rng, scale: f64) -> String {
    let mut office = Office { favourite: rng.range(0..scaled(9000, scale, 3000) as u64) };
    while !office.is_open(START) || steps_to_target(&office, 31, 39).is_err() {
        office.favourite += 1;
    }
    office.favourite.to_string()
}

unusual_inputs!(
    13,
    [
        Unusual::new("78").with("x", 1).with("y", 1).gives(1, 0),
        Unusual::new("505").refused(1, "wall").gives(2, 4),
        Unusual::new("0").refused(2, "the start is in a wall"),
    ]
);
