//! Lists of instructions.

use std::collections::HashMap;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(8, seed = 1)]
fn instructions(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1000, scale, 2);
    let name = || (0..rng.range(1..=3)).map(|_| char::from(rng.range(b'a'..=b'z'))).collect();
    // A program that turns the lines into code of its own language would trip over these.
    let is_usable =
        |name: &String| !["if", "inc", "dec", "in", "is", "or", "as"].contains(&name.as_str());
    let names = std::iter::repeat_with(name)
        .filter(is_usable)
        .unique()
        .take(count.isqrt() + 1)
        .collect_vec();

    let mut values: HashMap<&String, i64> = HashMap::new();
    let mut text = String::new();
    for line in 0..count {
        let target = rng.pick(&names);
        let tested = rng.pick(&names);
        let (verb, sign) = *rng.pick(&[("inc", 1), ("dec", -1)]);
        // Bounds lie close to the real value, so that each test matters.
        let value = values.get(tested).copied().unwrap_or(0);
        let bound = value + if rng.chance(0.4) { 0 } else { rng.range(-9..=9_i64) };
        let tests = [
            ("<", value < bound),
            ("<=", value <= bound),
            ("==", value == bound),
            ("!=", value != bound),
            (">=", value >= bound),
            (">", value > bound),
        ];
        let (test, holds) = *rng.pick(&tests);
        let amount = if line == 0 { sign * rng.range(1..1000_i64) } else { rng.range(-999..1000) };
        if holds {
            *values.entry(target).or_default() += sign * amount;
        }
        text += &format!("{target} {verb} {amount} if {tested} {test} {bound}\n");
    }
    text
}

unusual_inputs!(
    8,
    [
        Unusual::new("a dec 5 if a == 0").gives(1, -5).gives(2, 0),
        Unusual::new("a dec 5 if b == 0").gives(1, 0).gives(2, 0),
        Unusual::new("a inc 9 if a >= 0\na dec 4 if a != 0").gives(1, 5).gives(2, 9),
        Unusual::new("a inc 1 if b = 0").refused(1, "expected"),
    ]
);
