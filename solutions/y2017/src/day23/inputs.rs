//! Programs for the coprocessor.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const STRIDE: usize = 17;

/// Counts the numbers from `b` to `c` that are not prime, as real programs do. A smaller input has far smaller
/// numbers, so that it can really be run.
#[generator(23, seed = 1)]
fn program(rng: &mut Rng, scale: f64) -> String {
    let small = scale.min(1.0);
    let least = scaled(100, small.sqrt(), 5);
    let mut start = least + rng.range(1..=least / 2 + 8);
    let factor = scaled(100, small * small.sqrt(), 1);
    let offset = scaled(100_000, small.powi(4), 1);
    // Or else the stride would divide every number, and none could be prime.
    if (start * factor + offset).is_multiple_of(STRIDE) {
        start += 1;
    }
    let span = STRIDE * scaled(1000, scale * small, 1);

    let mut registers = ['d', 'e', 'f', 'g'];
    rng.shuffle(&mut registers);
    let [outer, _, flag, spare] = registers;
    let search = factor_search(registers, 2);
    format!(
        "set b {start}\nset c b\njnz a 2\njnz 1 5\n\
         mul b {factor}\nsub b -{offset}\nset c b\nsub c -{span}\n\
         set {outer} 2\nset {flag} 1\n{search}jnz {flag} 2\nsub h -1\n\
         set {spare} c\nsub {spare} b\njnz {spare} 2\njnz 1 3\nsub b -{STRIDE}\njnz 1 -23\n"
    )
}

/// Clears the flag if the number in `b` has factors.
fn factor_search([outer, inner, flag, spare]: [char; 4], first_inner: i64) -> String {
    let count_up = |counter: char, back: i64| {
        format!("sub {counter} -1\nset {spare} {counter}\nsub {spare} b\njnz {spare} {back}\n")
    };
    format!(
        "set {inner} {first_inner}\n\
         set {spare} {outer}\nmul {spare} {inner}\nsub {spare} b\njnz {spare} 2\nset {flag} 0\n{}{}",
        count_up(inner, -8),
        count_up(outer, -13)
    )
}

/// Leaves 0 in `h` if the loops find factors, and else 1.
fn testing(number: i64, first_outer: i64, first_inner: i64) -> Unusual {
    let search = factor_search(['d', 'e', 'h', 'g'], first_inner);
    Unusual::new(format!("set b {number}\nset d {first_outer}\nset h 1\n{search}"))
}

unusual_inputs!(
    23,
    [
        testing(1_000_003, 2, 2).gives(1, 1_000_001_u64.pow(2)).gives(2, 1),
        testing(49, 2, 2).gives(1, 47 * 47).gives(2, 0),
        // 3 × 11 is only tried as 11 × 3, and then not at all.
        testing(33, 4, 2).gives(2, 0),
        testing(33, 4, 4).gives(2, 1),
        testing(7, 1, 1).gives(1, 36).gives(2, 1),
        testing(7, -3, 2).gives(1, 50).gives(2, 1),
        testing(2, 2, 2).refused(2, "steps").slow(),
        Unusual::new("sub h 4\nmul h h\njnz h -9").gives(1, 1).gives(2, 16),
        Unusual::new("set i 1").refused(1, "expected a register"),
        Unusual::new("snd a").refused(1, "`snd`"),
    ]
);
