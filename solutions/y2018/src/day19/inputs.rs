//! A program that adds up the divisors of a number, which is larger if register 0 starts at 1.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(19, seed = 1)]
fn program(rng: &mut Rng, scale: f64) -> String {
    let mut registers = [1, 2, 3, 4, 5];
    rng.shuffle(&mut registers);
    let [pointer, number, factor, other, test] = registers;
    let is_small = scale < 0.5;
    let base = rng.range(if is_small { 1..=65 } else { 850..=1000 });
    let extra = if is_small {
        rng.range(1..=scaled(1500, scale, 30))
    } else {
        scaled(rng.range(10_000_000..11_000_000), scale, 1)
    };
    let lines = [
        format!("#ip {pointer}"),
        format!("muli 0 {extra} {number}"),
        format!("addi {number} {base} {number}"),
        format!("seti 0 {} 0", rng.range(0..10)),
        // Line 3 takes the next factor, and line 5 the next number to multiply it by.
        format!("addi {factor} 1 {factor}"),
        format!("seti 0 {} {other}", rng.range(0..10)),
        format!("addi {other} 1 {other}"),
        // The test is 1 or 0, so this adds the factor or nothing.
        format!("mulr {factor} {other} {test}"),
        format!("eqrr {test} {number} {test}"),
        format!("mulr {test} {factor} {test}"),
        format!("addr 0 {test} 0"),
        // Each loop goes round again unless its counter has come to the number.
        format!("eqrr {other} {number} {test}"),
        format!("addr {test} {pointer} {pointer}"),
        format!("seti 4 {} {pointer}", rng.range(0..10)),
        format!("eqrr {factor} {number} {test}"),
        format!("addr {test} {pointer} {pointer}"),
        format!("seti 2 {} {pointer}", rng.range(0..10)),
    ];
    lines.join("\n") + "\n"
}

unusual_inputs!(
    19,
    [
        // The bound register does not get the increment that ends the program.
        Unusual::new("#ip 0\nseti 40 0 0").gives(1, 40).gives(2, 40),
        Unusual::new("#ip 1\naddi 0 2 0\nmulr 0 0 0\nseti 0 0 1").refused(1, "64 bits"),
        Unusual::new("#ip 1\nseti 0 0 2\nseti 0 0 1").refused(1, "limit").slow(),
        Unusual::new("#ip 1\naddr 6 0 0").refused(1, "no such register"),
        Unusual::new(SQUARES_OF_DIVISORS).gives(1, 1911).gives(2, 31031),
    ]
);

const SQUARES_OF_DIVISORS: &str = "\
#ip 2
muli 0 108 4
addi 4 36 4
seti 0 0 0
addi 1 1 1
seti 0 0 3
addi 3 1 3
mulr 1 3 5
eqrr 4 5 5
mulr 5 1 5
mulr 5 1 5
addr 0 5 0
eqrr 3 4 5
addr 5 2 2
seti 4 0 2
eqrr 1 4 5
addr 5 2 2
seti 2 0 2";
