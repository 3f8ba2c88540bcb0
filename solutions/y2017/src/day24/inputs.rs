//! Heaps of components.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

const REAL_COUNT: usize = 55;

/// In real heaps the longest bridge is not the strongest, so this draws a few times to find such a one.
#[generator(24, seed = 1)]
fn components(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(REAL_COUNT, scale.sqrt(), 4);
    let mut components = heap(rng, count);
    for _ in 0..20 {
        if super::best_bridges(&components).is_ok_and(|(strongest, longest)| strongest != longest) {
            break;
        }
        components = heap(rng, count);
    }
    components.iter().map(|(a, b)| format!("{a}/{b}\n")).collect()
}

/// A tree of ports, with some doubles and some components that close a loop. No two are alike.
fn heap(rng: &mut Rng, count: usize) -> Vec<(u32, u32)> {
    // The bridges grow exponentially with the loops, so a larger heap has no more of them.
    let loops = count.min(REAL_COUNT) / 5;
    let doubles = count / 8;
    let mut ports = (1..=count.max(50) as u32).collect_vec();
    rng.shuffle(&mut ports);
    ports.truncate(count - loops - doubles);
    ports.insert(0, 0);

    let mut components = Vec::new();
    for place in 1..ports.len() {
        components.push((*rng.pick(&ports[..place]), ports[place]));
    }
    while components.len() < count {
        let a = *rng.pick(&ports[1..]);
        let b = if components.len() < count - loops { a } else { *rng.pick(&ports) };
        if !components.contains(&(a, b)) && !components.contains(&(b, a)) {
            components.push((a, b));
        }
    }
    for (a, b) in &mut components {
        // In real heaps a 0 always comes first.
        if *b == 0 || (*a != 0 && rng.chance(0.5)) {
            std::mem::swap(a, b);
        }
    }
    rng.shuffle(&mut components);
    components
}

/// Every pair of so many ports.
fn all_pairs(ports: u32) -> String {
    (0..ports).array_combinations().map(|[a, b]| format!("{a}/{b}\n")).collect()
}

unusual_inputs!(
    24,
    [
        Unusual::new("0/0").gives(1, 0).gives(2, 0),
        Unusual::new("0/90\n1/0\n1/2").gives(1, 90).gives(2, 4),
        Unusual::new("0/3\n".repeat(40) + "3/3\n3/3").gives(1, 132).gives(2, 132),
        Unusual::new("4/5").refused(1, "a port of 0"),
        Unusual::new(all_pairs(12)).refused(1, "tries").slow(),
    ]
);
