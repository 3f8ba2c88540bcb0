use aoc_common::assembunny::multiplying_loop;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Counts `b` down in twos, and the twos up in `a`. Sends 1 if `b` runs out halfway through a two,
/// and else 0. Then the half takes the place of `b`.
const SEND_LOWEST_BIT: &str = "\
cpy 0 a
dec b
jnz b 3
out 1
jnz 1 5
inc a
dec b
jnz b -6
out 0
cpy a b
";

/// Sends the bits of the start plus a product, from the lowest, over and over.
#[generator(25, seed = 1)]
fn transmitter(rng: &mut Rng, scale: f64) -> String {
    // At full size the product is a little below 101010101010 in binary, as in real inputs.
    let most = scaled(2700, scale.min(10.0), 40);
    let least = if scale < 1.0 { 9 } else { most - 100 };
    let laps = rng.range(2..=9);
    let factor = (rng.range(least..=most) / laps).to_string();
    let sum = format!("cpy {laps} b\n{}cpy a d\n", multiplying_loop('a', &factor, 'c', 'b'));
    format!("{sum}cpy d b\n{SEND_LOWEST_BIT}jnz b -10\njnz 1 -12\n")
}

const CLOCK: &str = "out 0\nout 1\njnz 1 -2";

unusual_inputs!(
    25,
    [
        Unusual::new(CLOCK).gives(1, 1),
        Unusual::new("out 0\ninc d\nout 1\njnz 1 -3").gives(1, 1),
        // Smaller starts fall silent for ever.
        Unusual::new(format!("dec a\ndec a\ndec a\njnz a 0\n{CLOCK}")).gives(1, 3),
        // The start 1 is right for 1,000 ticks, and then halts.
        Unusual::new(format!(
            "cpy 1000 b\nout 0\nout 1\ndec b\njnz b -3\ndec a\njnz a 2\njnz 1 9\n{CLOCK}"
        ))
        .gives(1, 2),
        Unusual::new("out 1").refused(1, "limit").slow(),
    ]
);
