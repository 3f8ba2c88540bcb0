use aoc_common::assembunny::multiplying_loop;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Moves `a` to `b`, and counts it down in twos. That leaves half of it in `a`.
const HALVE: &str =
    "cpy a b\ncpy 0 a\ncpy 2 c\njnz b 2\njnz 1 6\ndec b\ndec c\njnz c -4\ninc a\njnz 1 -7\n";
/// Sets `b` to 2 minus `c`, which is the remainder of the halving.
const REMAINDER: &str = "cpy 2 b\njnz c 2\njnz 1 4\ndec b\ndec c\njnz 1 -4\n";
const NO_OPERATION: &str = "jnz 0 0\n";

/// Sends the bits of the start plus a product, from the lowest, over and over.
#[generator(25, seed = 1)]
fn transmitter(rng: &mut Rng, scale: f64) -> String {
    // At full size the product is a little below 101010101010 in binary, as in real inputs.
    let most = scaled(2700, scale.min(10.0), 40);
    let least = if scale < 1.0 { 9 } else { most - 100 };
    let laps = rng.range(2..=9);
    let factor = (rng.range(least..=most) / laps).to_string();
    let sum = format!("cpy a d\ncpy {laps} c\n{}", multiplying_loop('d', &factor, 'b', 'c'));
    let next_bit = format!("{NO_OPERATION}{HALVE}{REMAINDER}{NO_OPERATION}out b\n");
    format!("{sum}cpy d a\n{next_bit}jnz a -19\njnz 1 -21\n")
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
