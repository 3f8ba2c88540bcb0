use aoc_common::assembunny::{PlainMachine, multiplying_loop, random_program};
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::*;

/// A factorial plus a product. Small programs are random pieces, quick to run step by step.
#[generator(23, seed = 1)]
fn safe(rng: &mut Rng, scale: f64) -> String {
    if scale < 0.5 {
        return halting_program(rng, scaled(20, scale.sqrt(), 2));
    }
    let [x, y] = [(); 2].map(|()| scaled(rng.range(40..70), scale, 1));
    // The product is jumped over at first. It runs last, and then jumps past the end.
    let product = multiplying_loop('a', &y.to_string(), 'b', 'd');
    let start = format!("cpy a b\ncpy 1 a\njnz 1 8\n{product}jnz 1 15\n");
    // Each lap toggles the line `b` ahead, so the last one spoils the jump back.
    let multiply = multiplying_loop('a', "b", 'c', 'd');
    let factorial = format!("cpy a d\ncpy 0 a\n{multiply}dec b\ntgl b\njnz 1 -10\n");
    // By then these lines have been toggled too: they set `d`, and jump to the product.
    let ending = format!("jnz {x} d\njnz -20 b\ncpy 1 b\n");
    format!("{start}{factorial}{ending}")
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
