use aoc_common::assembunny::{adding_loop, multiplying_loop, random_program};
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// A Fibonacci number plus a product. Half of the small programs are random pieces instead.
#[generator(12, seed = 2)]
fn program(rng: &mut Rng, scale: f64) -> String {
    if scale < 0.5 && rng.chance(0.5) {
        return random_program(rng, scaled(20, scale.sqrt(), 2), false);
    }
    // More laps would pass 64 bits.
    let laps = scaled(26, scale.cbrt(), 1).min(80);
    let more_laps_if_c = format!("jnz c 2\njnz 1 5\ncpy 7 c\n{}", adding_loop('d', 'c'));
    let fibonacci = format!("cpy a c\n{}cpy c b\ndec d\njnz d -6\n", adding_loop('a', 'b'));
    let factor = rng.range(20..40).to_string();
    let product =
        format!("cpy {} c\n{}", rng.range(2..10), multiplying_loop('a', &factor, 'd', 'c'));
    format!("cpy 1 a\ncpy 1 b\ncpy {laps} d\n{more_laps_if_c}{fibonacci}{product}")
}

unusual_inputs!(
    12,
    [
        Unusual::new("inc a\njnz c -9\ninc a").gives(1, 2).gives(2, 1),
        // Three loops deep, on any registers, counting up or down.
        Unusual::new(
            "cpy 100000 b\ncpy -100000 d\ncpy 200000 c\ndec c\ninc a\ndec c\njnz c -3\n\
             inc d\njnz d -6\ndec b\njnz b -9"
        )
        .gives(1, 10_i64.pow(15)),
        // The laps differ: they add 4, 3, 2 and 1.
        Unusual::new("cpy 4 d\ncpy d c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5").gives(1, 10),
        Unusual::new("cpy 7 b\ndec b\ndec b\njnz b -2").refused(1, "never halts"),
        Unusual::new("jnz c 2\njnz 1 -1").refused(1, "never halts").gives(2, 0),
        // A loop that is left from its middle.
        Unusual::new("cpy 9000000000000 b\njnz b 2\njnz 1 5\ndec b\ndec b\ninc a\njnz 1 -5")
            .gives(1, 4_500_000_000_000_i64),
        Unusual::new("inc a\ncpy a b\njnz 1 -2").refused(1, "limit").slow(),
        Unusual::new("cpy 9223372036854775807 a\ninc a").refused(1, "too large"),
        Unusual::new("tgl a").refused(1, "has no `tgl`"),
    ]
);
