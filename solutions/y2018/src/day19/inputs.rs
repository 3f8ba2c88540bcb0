//! A program that adds up the divisors of a number, which is larger if register 0 starts at 1.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(19, seed = 1)]
fn program(rng: &mut Rng, scale: f64) -> String {
    let mut registers = [1, 2, 3, 4, 5];
    rng.shuffle(&mut registers);
    let [pointer, number, factor, other, test] = registers;
    let mut lines = vec![
        format!("#ip {pointer}"),
        format!("addi {pointer} 16 {pointer}"),
        // Lines 1 to 15 try every pair of factors, and line 16 jumps far past the end.
        format!("seti 1 {} {factor}", rng.range(0..10)),
        format!("seti 1 {} {other}", rng.range(0..10)),
        format!("mulr {factor} {other} {test}"),
        format!("eqrr {test} {number} {test}"),
        format!("addr {test} {pointer} {pointer}"),
        format!("addi {pointer} 1 {pointer}"),
        format!("addr {factor} 0 0"),
        format!("addi {other} 1 {other}"),
        format!("gtrr {other} {number} {test}"),
        format!("addr {pointer} {test} {pointer}"),
        format!("seti 2 {} {pointer}", rng.range(0..10)),
        format!("addi {factor} 1 {factor}"),
        format!("gtrr {factor} {number} {test}"),
        format!("addr {test} {pointer} {pointer}"),
        format!("seti 1 {} {pointer}", rng.range(0..10)),
        format!("mulr {pointer} {pointer} {pointer}"),
    ];

    // The number is made from line 17 on. Reading the pointer gives the number of the line.
    let is_small = scale < 0.5;
    lines.extend([
        format!("addi {number} {} {number}", if is_small { 0 } else { 2 }),
        format!("mulr {number} {number} {number}"),
        format!("mulr {pointer} {number} {number}"),
        format!("muli {number} 11 {number}"),
        format!("addi {test} {} {test}", rng.range(if is_small { 0..=2 } else { 1..=6 })),
        format!("mulr {test} {pointer} {test}"),
        format!("addi {test} {} {test}", rng.range(1..=21)),
        format!("addr {number} {test} {number}"),
        format!("addr {pointer} 0 {pointer}"),
        format!("seti 0 {} {pointer}", rng.range(0..10)),
    ]);
    if is_small {
        lines.push(format!("seti {} 0 {test}", rng.range(1..=scaled(1500, scale, 30))));
    } else {
        lines.extend([
            format!("setr {pointer} {} {test}", rng.range(0..10)),
            format!("mulr {test} {pointer} {test}"),
            format!("addr {pointer} {test} {test}"),
            format!("mulr {pointer} {test} {test}"),
            format!("muli {test} {} {test}", scaled(14, scale, 1)),
            format!("mulr {test} {pointer} {test}"),
        ]);
    }
    lines.extend([
        format!("addr {number} {test} {number}"),
        format!("seti 0 {} 0", rng.range(0..10)),
        format!("seti 0 {} {pointer}", rng.range(0..10)),
    ]);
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
