//! Random rules, tried until the plants end up in one shape that moves to the right, as real ones do.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{PATTERNS, Plants, Rules};

#[generator(12, seed = 1)]
fn garden(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(100, scale, 4).min(1000);
    loop {
        let pots = Vec::from_iter((0..length).map(|pot| pot == 0 || rng.chance(0.5)));
        let rules: Rules = std::array::from_fn(|pattern| pattern > 1 && rng.chance(0.45));
        if !settles(Plants::new(0, pots.clone()), &rules) {
            continue;
        }
        let mut notes = Vec::new();
        for (pattern, &gives_plant) in rules.iter().enumerate() {
            let pots = format!("{pattern:05b}").replace('0', ".").replace('1', "#");
            notes.push(format!("{pots} => {}\n", symbol(gives_plant)));
        }
        rng.shuffle(&mut notes[..PATTERNS]);
        let state = String::from_iter(pots.into_iter().map(symbol));
        return format!("initial state: {state}\n\n{}", notes.concat());
    }
}

fn symbol(has_plant: bool) -> char {
    if has_plant { '#' } else { '.' }
}

/// Whether the plants take a steady shape, neither at once nor very late.
fn settles(mut plants: Plants, rules: &Rules) -> bool {
    let length = plants.shape.len();
    for generation in 0..length + 30 {
        let next = plants.next(rules);
        if next.shape == plants.shape {
            let moves_right = !next.shape.is_empty() && next.first == plants.first + 1;
            return moves_right && generation >= (length / 4).min(25);
        }
        plants = next;
    }
    false
}

unusual_inputs!(
    12,
    [
        Unusual::new("initial state: #\n\n...#. => #").gives(1, -20).gives(2, -50_000_000_000_i64),
        Unusual::new("initial state: ##\n\n..#.. => #").gives(1, 0).gives(2, 0),
        Unusual::new("initial state: #\n\n...#. => #\n.#... => #").refused(2, "limit").slow(),
        Unusual::new("initial state: #\n\n..... => #").refused(1, "infinitely"),
    ]
);
