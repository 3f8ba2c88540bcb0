use aoc_common::assembunny::{PlainMachine, multiplying_loop, random_program};
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::*;

/// A factorial plus a product. Small programs are random pieces, quick to run step by step.
#[generator(23, seed = 1)]
fn safe(rng: &mut Rng, scale: f64) -> String {
    if scale < 0.5 {
        return halting_program(rng, scaled(20, scale.sqrt(), 2));
    }
    let multiply = format!("cpy a d\ncpy 0 a\n{}", multiplying_loop('a', "b", 'c', 'd'));
    // Each lap toggles the line at twice `b` ahead. The last one spoils the jump back.
    let toggle = "dec b\ncpy b c\ncpy c d\ndec d\ninc c\njnz d -2\ntgl c\ncpy -16 c\njnz 1 c\n";
    let [x, y] = [(); 2].map(|()| scaled(rng.range(40..70), scale, 1));
    // By the time that this runs, every other line has been toggled, which makes it a product.
    let product = format!("cpy {x} c\njnz {y} d\ninc a\ninc d\njnz d -2\ninc c\njnz c -5\n");
    format!("cpy a b\ndec b\n{multiply}{toggle}{product}")
}

fn halting_program(rng: &mut Rng, pieces: usize) -> String {
    loop {
        let text = random_program(rng, pieces, true);
        let program = program(&text).expect("the pieces are assembunny");
        let halts = |eggs| PlainMachine::new(&program, [eggs, 0, 0, 0]).run(10_000).is_ok();
        if halts(7) && halts(12) {
            return text;
        }
    }
}

unusual_inputs!(
    23,
    [
        Unusual::new("tgl -1\ntgl 99").gives(1, 7).gives(2, 12),
        // The jump becomes `cpy 1 2`, which does nothing.
        Unusual::new("tgl 1\njnz 1 2\ninc a").gives(1, 8),
        // A loop that toggles its own first line adds and subtracts by turns.
        Unusual::new("cpy 1001 b\ninc a\ntgl -1\ndec b\njnz b -3").gives(1, 8),
        Unusual::new("tgl 1\ncpy 1 0").refused(1, "never halts"),
        Unusual::new("out a").refused(1, "has no `out`"),
    ]
);
