//! Samples of small numbers, enough for elimination to settle every opcode, and a program.

use aoc_common::device::Opcode;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{ANY_OPCODE, Code, OPCODES, Opcodes, Registers};

#[generator(16, seed = 1)]
fn manual(rng: &mut Rng, scale: f64) -> String {
    let mut meanings = Opcode::ALL;
    rng.shuffle(&mut meanings);
    let random_code = |rng: &mut Rng| Code {
        number: rng.range(0..OPCODES),
        a: rng.range(0..4),
        b: rng.range(0..4),
        c: rng.range(0..4),
    };

    let mut text = String::new();
    let mut candidates = [ANY_OPCODE; OPCODES];
    let mut samples = 0;
    let wanted = scaled(800, scale, 1);
    while samples < wanted || !is_settled(candidates) {
        let code = random_code(rng);
        let before: Registers = std::array::from_fn(|_| rng.range(0..4));
        let mut after = before;
        if code.execute(meanings[code.number], &mut after).is_err() {
            continue;
        }
        // Past the number wanted, a sample has to rule out at least half of what is left.
        let old = candidates[code.number];
        let new = old & code.explanations(before, after);
        if samples < wanted || 2 * new.count_ones() <= old.count_ones() + 1 && new != old {
            candidates[code.number] = new;
            samples += 1;
            text += &format!("Before: {before:?}\n{}After:  {after:?}\n\n", line(code));
        }
    }

    text += "\n\n";
    let code_of = |opcode: Opcode, a: u64, b: u64, c: usize| {
        let number = meanings.iter().position(|&it| it == opcode).unwrap_or(0);
        line(Code { number, a, b, c })
    };
    // As in real programs, each block works something out from small values and adds it to a running total. So a slip
    // anywhere shows in the result.
    for _ in 0..scaled(190, scale, 2) {
        for register in 1..4 {
            text += &code_of(Opcode::Seti, rng.range(0..4), rng.range(0..4), register);
        }
        text += &code_of(*rng.pick(&Opcode::ALL), rng.range(1..4), rng.range(1..4), 1);
        text += &code_of(Opcode::Addr, 0, 1, 0);
    }
    text
}

fn line(Code { number, a, b, c }: Code) -> String {
    format!("{number} {a} {b} {c}\n")
}

fn is_settled(candidates: [Opcodes; OPCODES]) -> bool {
    let mut free = ANY_OPCODE;
    while let Some(only) = candidates.iter().find(|&opcodes| (opcodes & free).count_ones() == 1) {
        free &= !only;
    }
    free == 0
}

/// Only `seti` explains this: the others that give 70 would read register 70.
const SETI: &str = "Before: [0, 0, 0, 0]\n5 70 9 1\nAfter:  [0, 70, 0, 0]\n\n\n\n";

unusual_inputs!(
    16,
    [
        Unusual::new(format!("{SETI}5 8 0 0")).gives(1, 0).gives(2, 8),
        Unusual::new(format!("{SETI}5 8 0 0\n6 0 0 0")).refused(2, "several"),
        Unusual::new(format!("{SETI}16 8 0 0")).refused(1, "0 to 15"),
        Unusual::new(SETI.replace("70,", "71,") + "5 8 0 0").gives(1, 0).refused(2, "no numbering"),
    ]
);
