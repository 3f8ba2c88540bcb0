//! Programs for the coprocessor.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const STRIDE: usize = 17;

/// Counts the numbers that are not prime, among `c` of them from `b` up. A smaller input has far smaller numbers,
/// so that it can really be run.
#[generator(23, seed = 1)]
fn program(rng: &mut Rng, scale: f64) -> String {
    let small = scale.min(1.0);
    let least = scaled(100, small.sqrt(), 5);
    let start = least + rng.range(1..=least / 2 + 8);
    let mut offset = scaled(110_000, small.powi(3), 1);
    // Or else the stride would divide every number, and none could be prime.
    if (start + offset).is_multiple_of(STRIDE) {
        offset += 1;
    }
    let more_numbers = scaled(1000, scale * small, 1);
    // With 0 in `a`, this leaves only the one small number.
    let choose_numbers = format!(
        "set b {offset}\nmul b a\nsub b -{start}\nset c {more_numbers}\nmul c a\nsub c -1\n"
    );

    let mut registers = ['d', 'e', 'f', 'g'];
    rng.shuffle(&mut registers);
    let [outer, inner, flag, spare] = registers;
    // Both factors count down from `a`, which is now one less than the number.
    let prepare = format!("set {flag} 0\nset a b\nsub a 1\nset {outer} a\n");
    let search = format!(
        "set {inner} a\nset {spare} {inner}\nmul {spare} {outer}\nsub {inner} 1\n\
         sub {spare} b\njnz {spare} 2\nset {flag} -1\njnz {inner} -6\n\
         sub {outer} 1\njnz {outer} -9\n"
    );
    format!("{choose_numbers}{prepare}{search}sub h {flag}\nsub b -{STRIDE}\nsub c 1\njnz c -17\n")
}

/// Leaves 0 in `h` if loops that count down find factors, and else 1. Then takes the last difference from that.
fn counting_down(number: i64, first_outer: i64, first_inner: &str) -> Unusual {
    Unusual::new(format!(
        "set h 1\nset c {number}\nset f {first_outer}\n\
         set b {first_inner}\nset e f\nmul e b\nsub b 1\nsub e c\njnz e 2\nset h 0\njnz b -6\n\
         sub f 1\njnz f -9\nsub h e"
    ))
}

/// Leaves 0 in `h` if loops that count up to the number find factors, and else 1.
fn counting_up(number: i64, first_outer: i64, first_inner: i64) -> Unusual {
    Unusual::new(format!(
        "set h 1\nset c {number}\nset f {first_outer}\n\
         set b {first_inner}\nset e b\nmul e f\nsub b -1\nsub e c\njnz e 2\nset h 0\n\
         set e c\nsub e b\njnz e -8\n\
         sub f -1\nset e c\nsub e f\njnz e -13"
    ))
}

unusual_inputs!(
    23,
    [
        counting_up(1_000_003, 2, 2).gives(1, 1_000_001_u64.pow(2)).gives(2, 1),
        counting_up(49, 2, 2).gives(1, 47 * 47).gives(2, 0),
        // 3 × 11 is only tried as 11 × 3, and then not at all.
        counting_up(33, 4, 2).gives(2, 0),
        counting_up(33, 4, 4).gives(2, 1),
        counting_up(7, 1, 1).gives(1, 36).gives(2, 1),
        counting_up(7, -3, 2).gives(1, 50).gives(2, 1),
        counting_up(2, 2, 2).refused(2, "steps").slow(),
        counting_down(35, 5, "7").gives(1, 35).gives(2, 34),
        counting_down(35, 4, "34").gives(1, 136).gives(2, 35),
        counting_down(35, 1, "c").gives(1, 35).gives(2, 34),
        // The inner loop gets shorter from lap to lap, so it has to be run.
        counting_down(35, 6, "f").gives(1, 21).gives(2, 35),
        Unusual::new("sub h 4\nmul h h\njnz h -9").gives(1, 1).gives(2, 16),
        Unusual::new("set i 1").refused(1, "expected a register"),
        Unusual::new("snd a").refused(1, "`snd`"),
    ]
);
