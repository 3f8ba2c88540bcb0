//! I Heard You Like Registers. Each line changes a register if a test on another one holds. Part 1 asks for the
//! largest value at the end, and part 2 for the largest at any time.
//!
//! Run the lines with a map from names to values. A register that is only tested exists all the same, and the
//! zero that each starts with counts for part 2.

mod inputs;

use std::cmp::Ordering::{self, Equal, Greater, Less};

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

struct Instruction<'a> {
    target: &'a str,
    change: i64,
    tested: &'a str,
    /// How the tested register may compare with `bound` for the test to hold.
    passes: &'static [Ordering],
    bound: i64,
}

#[input]
fn instructions(text: &str) -> Result<Vec<Instruction<'_>>> {
    parse!(text, lines(instruction),
    instruction = "{target:letters} {change:change} if {tested:letters} {passes:test} {bound}"
        => Instruction { target, change, tested, passes, bound },
    change = one_of("inc {}", "dec {amount:i64}" => -amount),
    test: &[Ordering] = one_of(
        "<" => &[Less], "<=" => &[Less, Equal], "==" => &[Equal],
        ">" => &[Greater], ">=" => &[Greater, Equal], "!=" => &[Less, Greater],
    ))
}

#[day(8, answer = (3863, 4674))]
#[example(answer = (12, 30))]
fn largest_values(instructions: &[Instruction]) -> (Option<i64>, i64) {
    let mut registers: FxHashMap<&str, i64> = FxHashMap::default();
    let mut largest_ever = 0;
    for instruction in instructions {
        let comparison =
            (*registers.entry(instruction.tested).or_default()).cmp(&instruction.bound);
        let target = registers.entry(instruction.target).or_default();
        if instruction.passes.contains(&comparison) {
            *target += instruction.change;
            largest_ever = largest_ever.max(*target);
        }
    }
    (registers.into_values().max(), largest_ever)
}
