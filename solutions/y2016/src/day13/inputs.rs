use aoc_core::{Unusual, scaled, unusual_inputs};

use super::*;

/// The first number, from a random one up, with which the usual target can be reached.
#[generator(13, seed = 1)]
fn favourite(rng: &mut Rng, scale: f64) -> String {
    let mut office = Office { favourite: rng.range(2000..scaled(90_000, scale, 5000) as u64) };
    // In a real office the way there is fairly direct.
    let is_short = |steps: u64| scale < 1.0 || steps <= 96;
    while !office.is_open(START) || !steps_to_target(&office, 31, 39).is_ok_and(is_short) {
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
