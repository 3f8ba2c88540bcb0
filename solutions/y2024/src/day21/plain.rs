//! Search every way that an arm can wander to its key, with Dijkstra's algorithm.

use std::collections::HashMap;

use aoc_core::prelude::*;
use itertools::Itertools;
use pathfinding::prelude::dijkstra;

const GAP: u8 = b'#';

/// An arm has to go from one key to another and press it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Task {
    /// How far down the chain the arm is. Your own is 0.
    arm: usize,
    from: u8,
    to: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// Where the arm is, or `None` once it has pressed.
    place: Option<Point>,
    /// The last order that it got, which is where the arm that controls it is.
    order: u8,
}

#[day(21, part = 1, variant = "plain", with(robots = 2))]
#[day(21, part = 2, variant = "plain", with(robots = 25))]
fn complexities(text: &str, robots: usize) -> Result<u128> {
    let door = Grid::from_cells(3, b"789456123#0A".to_vec());
    let mut known = HashMap::new();
    let mut total = 0;
    for code in text.split_whitespace() {
        let number: u128 = code.trim_end_matches('A').parse()?;
        for (from, to) in "A".bytes().chain(code.bytes()).tuple_windows() {
            let task = Task { arm: robots + 1, from, to };
            total += number * presses(&door, task, &mut known).ok_or("no such key")?;
        }
    }
    Ok(total)
}

/// Your fewest presses for the task.
fn presses(keypad: &Grid<u8>, task: Task, known: &mut HashMap<Task, u128>) -> Option<u128> {
    if task.arm == 0 {
        return Some(1);
    }
    if let Some(&presses) = known.get(&task) {
        return Some(presses);
    }
    let arrows = Grid::from_cells(3, b"#^A<v>".to_vec());
    let priced_moves = |&state: &State| {
        let mut priced = Vec::new();
        for next in moves(keypad, state, task.to) {
            let giving_the_order = Task { arm: task.arm - 1, from: state.order, to: next.order };
            if let Some(price) = presses(&arrows, giving_the_order, known) {
                priced.push((next, price));
            }
        }
        priced
    };
    let start = State { place: Some(keypad.find(task.from)?), order: b'A' };
    let (_, fewest) = dijkstra(&start, priced_moves, |state| state.place.is_none())?;
    known.insert(task, fewest);
    Some(fewest)
}

/// An arm can move to any key beside it, or press if it is on the `wanted` key.
fn moves(keypad: &Grid<u8>, state: State, wanted: u8) -> Vec<State> {
    let Some(place) = state.place else { return Vec::new() };
    let mut moves = Vec::new();
    for (next, order) in place.neighbours().into_iter().zip(*b"^>v<") {
        if keypad.get(next).is_some_and(|&key| key != GAP) {
            moves.push(State { place: Some(next), order });
        }
    }
    if keypad[place] == wanted {
        moves.push(State { place: None, order: b'A' });
    }
    moves
}
