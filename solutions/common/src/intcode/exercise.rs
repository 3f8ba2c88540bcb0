//! Random pieces of program that each try one opcode, in one choice of modes.
//!
//! A program of one such piece is a few instructions long, so a machine that gets it wrong shows where its fault is.

use aoc_core::prelude::*;

/// How much of the machine the puzzles have described so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Features {
    /// Sums and products, in position and immediate mode.
    Arithmetic,
    /// Also jumps and comparisons.
    Jumps,
    /// Also relative mode and large numbers. The base has to point at free memory.
    Relative,
}

/// Source for [`assemble`](super::assemble) that leaves a known value in the variable `result`.
pub struct Exercise {
    pub source: String,
    pub result: i64,
}

impl Exercise {
    /// `label` is a name that the rest of the program does not use.
    pub fn random(rng: &mut Rng, features: Features, label: &str) -> Self {
        let is_large = features == Features::Relative && rng.chance(0.2);
        let largest: i64 = if is_large { 3_000_000 } else { 30 };
        let a = if rng.chance(0.2) { 0 } else { rng.range(-largest..=largest) };
        let b = if rng.chance(0.3) { a } else { rng.range(-largest..=largest) };

        let mut writer = Writer { rng, features, source: String::new() };
        if features == Features::Relative && writer.rng.chance(0.3) {
            let shift = writer.rng.range(1..=9);
            let shift = writer.operand("shift", &format!("{shift}"), 0);
            writer.source += &format!("base {shift}\n");
        }
        let opcodes: &[u8] =
            if features == Features::Arithmetic { &[1, 2] } else { &[1, 2, 5, 6, 7, 8] };
        let result = match *writer.rng.pick(opcodes) {
            1 => writer.calculation(a, "+", b, a + b),
            2 => writer.calculation(a, "*", b, a * b),
            5 => writer.jump("jump_if", a, label, a != 0),
            6 => writer.jump("jump_unless", a, label, a == 0),
            7 => writer.calculation(a, "<", b, i64::from(a < b)),
            _ => writer.calculation(a, "==", b, i64::from(a == b)),
        };
        Self { source: writer.source, result }
    }
}

struct Writer<'a> {
    rng: &'a mut Rng,
    features: Features,
    source: String,
}

impl Writer<'_> {
    fn calculation(&mut self, a: i64, operator: &str, b: i64, result: i64) -> i64 {
        let a = self.operand("left", &a.to_string(), 1);
        let b = self.operand("right", &b.to_string(), 2);
        if self.features == Features::Relative && self.rng.chance(0.5) {
            self.source += &format!("@3 = {a} {operator} {b}\nresult = @3\n");
        } else {
            self.source += &format!("result = {a} {operator} {b}\n");
        }
        result
    }

    /// The result is 1 if the jump is taken, and else 2.
    fn jump(&mut self, statement: &str, value: i64, label: &str, is_taken: bool) -> i64 {
        let value = self.operand("left", &value.to_string(), 1);
        let target = self.operand("right", &format!("&{label}"), 2);
        self.source += &format!("result = 1\n{statement} {value} {target}\nresult = 2\n{label}:\n");
        if is_taken { 1 } else { 2 }
    }

    /// An operand with this value, in a random mode: itself, the variable, or the cell `slot` past the base.
    fn operand(&mut self, variable: &str, value: &str, slot: u8) -> String {
        let modes = if self.features == Features::Relative { 3 } else { 2 };
        let cell = match self.rng.range(0..modes) {
            0 => variable.to_owned(),
            1 => return value.to_owned(),
            _ => format!("@{slot}"),
        };
        self.source += &format!("{cell} = {value}\n");
        cell
    }
}
