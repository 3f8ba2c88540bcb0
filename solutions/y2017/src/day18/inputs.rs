//! Programs for the duet.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Program 0 sends some random numbers. Whoever gets one takes a little off, and sends it back if any is left.
///
/// This has the traps of real programs: products past 32 bits, a jump that tests a number, a jump by a
/// register, and a `rcv` of zero, which part 1 passes over.
#[generator(18, seed = 1)]
fn program(rng: &mut Rng, scale: f64) -> String {
    let mut registers = ['a', 'b', 'f', 'i'];
    rng.shuffle(&mut registers);
    let [left, random, value, jump] = registers;
    let count = scaled(120, scale, 1) + rng.range(0..4_usize);
    let seed = rng.range(100..1000);
    let factor = rng.range(10_000..200_000);
    let largest = rng.range(5000..10_000);
    let taken_off = largest / scaled(200, scale.min(1.0), 4);
    format!(
        "set {left} {count}\n\
         set {random} {seed}\n\
         set {jump} -5\n\
         jgz p 9\n\
         add {left} -1\n\
         mul {random} {factor}\n\
         mod {random} 1000000007\n\
         set {value} {random}\n\
         mod {value} {largest}\n\
         snd {value}\n\
         jgz {left} -6\n\
         set {value} 0\n\
         rcv {value}\n\
         add {value} -{taken_off}\n\
         jgz {value} 2\n\
         jgz 1 -3\n\
         snd {value}\n\
         jgz 1 {jump}\n"
    )
}

unusual_inputs!(
    18,
    [
        Unusual::new("snd -7\nrcv a\nset a -1\nrcv a").gives(1, -7).gives(2, 1),
        Unusual::new("snd 1\njgz 1 -5").refused(1, "ends before").gives(2, 1),
        Unusual::new("set a 1\nrcv a").refused(1, "before it has played").gives(2, 0),
        Unusual::new("mod a 0").refused(1, "line 1"),
        Unusual::new("set a -7\nmod a 3").refused(1, "line 2"),
        Unusual::new("jgz 1 0").refused(1, "steps").refused(2, "steps").slow(),
        Unusual::new("sub a 1").refused(1, "`sub`"),
        Unusual::new("set 1 2").refused(1, "expected"),
    ]
);
