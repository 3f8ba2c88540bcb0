use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{Acc, Instruction, Jmp, Nop, after_the_repair, before_the_loop};

#[generator(8, seed = 1)]
fn boot_code(rng: &mut Rng, scale: f64) -> String {
    let blocks = scaled(210, scale, rng.range(3..=6));
    loop {
        let program = program(rng, blocks);
        if before_the_loop(&program).is_ok() && after_the_repair(&program).is_ok() {
            let line = |instruction: &Instruction| match instruction {
                Acc(amount) => format!("acc {amount:+}\n"),
                Jmp(offset) => format!("jmp {offset:+}\n"),
                Nop(offset) => format!("nop {offset:+}\n"),
            };
            return program.iter().map(line).collect();
        }
    }
}

/// Blocks of a few lines, each closed by a jump. The last block ends the program. The one before it
/// jumps back where it should fall through. No other exchange gets into the last block.
fn program(rng: &mut Rng, blocks: usize) -> Vec<Instruction> {
    let mut starts: Vec<isize> = vec![0];
    for block in 0..blocks {
        starts.push(starts[block] + rng.range(1..=5_isize));
    }
    let faulty = blocks - 2;
    let mut route = Vec::from_iter(0..faulty);
    rng.shuffle(&mut route[1..]);
    route.truncate(faulty / 3 + 1);
    route.push(faulty);

    let mut targets = Vec::from_iter((0..blocks).map(|_| *rng.pick(&route)));
    for pair in route.windows(2) {
        targets[pair[0]] = pair[1];
    }
    targets[blocks - 1] = blocks;
    // Half of the time the fault is a `nop` instead, which should jump into the last block.
    let has_room = |block: usize| starts[block + 1] - starts[block] > 1;
    let has_faulty_nop = rng.chance(0.5) && has_room(faulty) && has_room(faulty + 1);
    if has_faulty_nop {
        targets[faulty] = 0;
    }

    let mut program = Vec::new();
    for block in 0..blocks {
        let last = starts[block + 1] - 1;
        for line in starts[block]..last {
            program.push(match rng.chance(0.2) {
                true => Nop(rng.range(0..starts[faulty + 1]) - line),
                false => Acc(rng.range(-20..=50)),
            });
        }
        program.push(Jmp(starts[targets[block]] - last));
    }
    if has_faulty_nop {
        // A jump to the start now stands between the faulty block and the last, in place of its first line.
        let barrier = starts[faulty + 1];
        program[barrier as usize] = Jmp(-barrier);
        program[starts[faulty] as usize] = Nop(barrier + 1 - starts[faulty]);
    }
    program
}

unusual_inputs!(
    8,
    [
        Unusual::new("jmp +0").gives(1, 0).gives(2, 0),
        Unusual::new("acc +4\njmp -9\nacc +1").refused(1, "does not loop").gives(2, 5),
        Unusual::new("nop +9\njmp -1\njmp -2").refused(2, "no repair"),
        Unusual::new("nop +3\nacc +1\njmp -2").gives(1, 1).refused(2, "more than one"),
        Unusual::new("acc +1").refused(2, "without a repair"),
    ]
);
