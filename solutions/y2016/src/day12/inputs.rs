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
    let laps = scaled(13, scale.cbrt(), 1).min(40);
    let choose_laps = format!("cpy {} d\njnz c 2\ncpy {laps} d\n", laps + 3);
    // Each lap makes two Fibonacci numbers: it adds `a` to `b`, and then `b` to `a`.
    let lap = format!("cpy a c\n{}cpy b c\n{}", adding_loop('b', 'c'), adding_loop('a', 'c'));
    let fibonacci = format!("inc a\ndec d\n{lap}jnz d -9\n");
    let factor = rng.range(20..40).to_string();
    let product =
        format!("cpy {} b\n{}", rng.range(2..10), multiplying_loop('a', &factor, 'c', 'b'));
    format!("{choose_laps}{fibonacci}{product}")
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
        Unusual::new("cpy 4 d\ncpy d c\ndec d\ndec c\ninc a\njnz c -2\njnz d -5").gives(1, 10),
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
