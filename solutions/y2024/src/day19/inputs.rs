//! Towels, and designs that are made of them.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

const COLOURS: [char; 5] = ['w', 'u', 'b', 'r', 'g'];

/// One colour has no towel of its own and ends none, so a design that ends in it is impossible.
#[generator(19, seed = 1)]
fn onsen(rng: &mut Rng, scale: f64) -> String {
    let rare = *rng.pick(&COLOURS);
    let longest = scaled(8, scale.sqrt().sqrt(), 3);
    let mut towels = (0..scaled(900, scale, 5)).map(|_| towel(rng, longest)).collect_vec();
    towels.retain(|towel| !towel.ends_with(rare));
    // So that there is at least one.
    towels.push(String::from(if rare == 'w' { 'u' } else { 'w' }));
    let towels = towels.into_iter().unique().collect_vec();

    let designs = (0..scaled(400, scale, 1)).map(|_| design(rng, &towels, longest)).join("\n");
    format!("{}\n\n{designs}\n", towels.join(", "))
}

fn towel(rng: &mut Rng, longest: usize) -> String {
    // The lesser of two lengths favours short towels.
    let length = rng.range(1..=longest).min(rng.range(2..=longest + 2));
    (0..length).map(|_| *rng.pick(&COLOURS)).collect()
}

/// Towels in a row, and perhaps a stray stripe.
fn design(rng: &mut Rng, towels: &[String], longest: usize) -> String {
    let length = rng.range(4 * longest..7 * longest);
    let mut design = String::new();
    while design.len() < length {
        design += rng.pick(towels).as_str();
    }
    if rng.chance(0.5) {
        design.push(*rng.pick(&COLOURS));
    }
    design
}

/// With these towels, the ways to make a green design are a Fibonacci number.
fn all_green(stripes: usize) -> Unusual {
    Unusual::new(format!("g, gg\n\n{}", "g".repeat(stripes)))
}

unusual_inputs!(
    19,
    [
        Unusual::new("w, w, ww\n\nwww\nu").gives(1, 1).gives(2, 3),
        all_green(99).gives(2, 354_224_848_179_261_915_075_u128),
        all_green(200).gives(1, 1).refused(2, "128 bits"),
        Unusual::new(format!("g, {0}\n\n{0}", "g".repeat(20_000))).refused(1, "limit"),
        Unusual::new("w, x\n\nww").refused(1, "expected"),
    ]
);
