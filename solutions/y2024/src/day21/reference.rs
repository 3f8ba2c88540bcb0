//! Keypad Conundrum: search every way that an arm can wander to its key, with Dijkstra's algorithm.

use std::collections::HashMap;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;
use pathfinding::prelude::dijkstra;

#[generator(21, seed = 1)]
fn codes(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(5, scale, 1)).map(|_| format!("{:03}A\n", rng.range(1..=999))).collect()
}

/// Your presses for an arm to go from one key to another and press it, by its distance from you.
type Known = HashMap<(usize, u8, u8), u128>;

#[day(21, part = 1, variant = "plain", with(robots = 2))]
#[day(21, part = 2, variant = "plain", with(robots = 25))]
fn complexities(text: &str, robots: usize) -> Result<u128> {
    let door = Grid::from_cells(3, b"789456123#0A".to_vec());
    let mut known = Known::new();
    let mut total = 0;
    for code in text.split_whitespace() {
        let number: u128 = code.trim_end_matches('A').parse()?;
        for (from, to) in "A".bytes().chain(code.bytes()).tuple_windows() {
            total +=
                number * presses(&door, robots + 1, from, to, &mut known).ok_or("no such key")?;
        }
    }
    Ok(total)
}

fn presses(keypad: &Grid<u8>, arm: usize, from: u8, to: u8, known: &mut Known) -> Option<u128> {
    if arm == 0 {
        return Some(1);
    }
    if let Some(&presses) = known.get(&(arm, from, to)) {
        return Some(presses);
    }
    let arrows = Grid::from_cells(3, b"#^A<v>".to_vec());
    // A state is where the arm is, or `None` once it has pressed, and the last order that it got.
    let next = |&(at, last): &(Option<Point>, u8)| {
        let Some(at) = at else { return Vec::new() };
        let moves = at.neighbours().into_iter().zip(*b"^>v<");
        let moves = moves.filter(|&(next, _)| keypad.get(next).is_some_and(|&key| key != b'#'));
        let press = (keypad[at] == to).then_some((None, b'A'));
        let states = moves.map(|(next, order)| (Some(next), order)).chain(press);
        let priced =
            |(next, order)| Some(((next, order), presses(&arrows, arm - 1, last, order, known)?));
        states.filter_map(priced).collect()
    };
    let (_, fewest) = dijkstra(&(Some(keypad.find(from)?), b'A'), next, |(at, _)| at.is_none())?;
    known.insert((arm, from, to), fewest);
    Some(fewest)
}

unusual_inputs!(
    21,
    [
        Unusual::new("3A").with("robots", 0).gives(1, 12),
        Unusual::new("12B4A").refused(1, "expected a number"),
        Unusual::new("123A").with("robots", 1000).refused(1, "too large"),
        Unusual::new("1717171717171717171A").with("robots", 80).refused(1, "too large"),
    ]
);
