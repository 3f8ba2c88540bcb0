use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// An odd number is tripled and raised, which makes it even, so every lap ends by halving.
const COLLATZ: &str = "jmp +7\njie a, +4\ninc b\ntpl a\ninc a\nhlf a\ninc b\njio a, +2\njmp -7\n";

/// The first line chooses between two ways to build a number, and the loop at the end counts its Collatz steps.
#[generator(23, seed = 1)]
fn program(rng: &mut Rng, scale: f64) -> String {
    // The numbers on the way must fit in the 64 bits that most programs give them.
    let length = scaled(19, scale, rng.range(1..=5));
    let first = "inc a\n".to_owned() + &number(rng, length - 1);
    let second = number(rng, length + length / 5);
    let past_first = first.lines().count() + 2;
    let past_second = second.lines().count() + 1;
    format!("jio a, +{past_first}\n{first}jmp +{past_second}\n{second}{COLLATZ}")
}

fn number(rng: &mut Rng, length: usize) -> String {
    let mut lines = vec!["inc a\n"; length];
    let triples = rng.range(length / 2..=length.div_ceil(2)).min(15);
    lines[..triples].fill("tpl a\n");
    rng.shuffle(&mut lines);
    lines.concat()
}

unusual_inputs!(
    23,
    [
        Unusual::new("inc b\njio a, -5\ntpl b").gives(1, 3).gives(2, 1),
        Unusual::new("inc b\ntpl b\njio b, +2\nhlf b").gives(1, 1),
        Unusual::new("inc b\ntpl b\njmp -1").refused(1, "128 bits"),
        Unusual::new("jmp +0").refused(1, "not ended").slow(),
        Unusual::new("inc c").refused(1, "expected"),
    ]
);
