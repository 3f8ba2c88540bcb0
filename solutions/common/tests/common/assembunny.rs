//! The machine that skips loops, against the one that takes every step.

use aoc_common::assembunny::{Machine, PlainMachine, Program};
use aoc_core::prelude::*;

/// Any instructions at all, with many short jumps back.
fn jumble(rng: &mut Rng) -> String {
    let line = |rng: &mut Rng| {
        let register = *rng.pick(&["a", "b", "c", "d"]);
        let operand = *rng.pick(&["a", "b", "c", "d", "-2", "0", "3"]);
        match rng.range(0..20) {
            0..4 => format!("inc {register}\n"),
            4..11 => format!("dec {register}\n"),
            11..14 => format!("cpy {operand} {register}\n"),
            14 => format!("jnz 1 {}\n", rng.range(-6..=3)),
            15..18 => format!("jnz {register} {}\n", rng.range(-5..=2)),
            18 => format!("jnz {operand} {register}\n"),
            _ => format!("tgl {operand}\n"),
        }
    };
    (0..rng.range(3..10)).map(|_| line(rng)).collect()
}

#[test]
fn skipping_loops_changes_no_register() {
    let mut rng = Rng::new(1);
    let mut compared = 0;
    for _ in 0..10_000 {
        let text = format!("{}cpy {} a", jumble(&mut rng), rng.pick(&["a", "b", "c", "d"]));
        let program = Program::parse(&text, &["tgl"]).unwrap();
        let start = [(); 4].map(|()| rng.range(-2..=9));
        let mut plain = PlainMachine::new(&program, start);
        if plain.run(2000).is_ok() {
            let result = Machine::result_of(&program, start).ok();
            assert_eq!(result, Some(plain.registers[0]), "from {start:?}:\n{text}");
            compared += 1;
        }
    }
    assert!(compared > 5000, "only {compared} programs halt");
}
