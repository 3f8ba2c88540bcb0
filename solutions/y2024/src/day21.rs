//! Keypad Conundrum: whenever a key is pressed, every arm nearer to you is on `A`. So the cost of
//! going from one key to the next and pressing it depends on those two keys alone, and a table of
//! these costs for one keypad gives the table for the keypad that it controls.
//!
//! Repeating an arrow costs one press, so a best route turns at most once.

mod reference;
mod show;

use std::iter::{once, repeat_n};

use aoc_core::prelude::*;

/// Keys in rows of three. The space is the gap.
type Keys = &'static str;
const NUMERIC: Keys = "789456123 0A";
const DIRECTIONAL: Keys = " ^A<v>";

struct Keypad {
    keys: Keys,
    /// Your presses to go from one key to another and press it, by their places in `keys`.
    costs: [[u128; NUMERIC.len()]; NUMERIC.len()],
}

#[input]
fn codes(text: &str) -> Result<Vec<(&str, u64)>> {
    parse!(text, lines("{code:word}" => {
        let number = code.strip_suffix('A').and_then(|digits| digits.parse().ok());
        (code, number.ok_or("expected a number that fits 64 bits, and then \"A\"")?)
    }))
}

#[day(21, part = 1, answer = 155344, with(robots = 2))]
#[example(answer = 71828)]
#[day(21, part = 2, answer = 191375943199844, with(robots = 25))]
#[example(answer = 88246621093518)]
fn complexities(codes: &[(&str, u64)], robots: usize) -> u128 {
    let door = &keypads(robots)[robots + 1];
    codes.iter().map(|&(code, number)| door.cost(code.chars()) * u128::from(number)).sum()
}

/// Your keypad, those at which the `robots` type, and last the door's.
fn keypads(robots: usize) -> Vec<Keypad> {
    let mut keypads = vec![Keypad { keys: DIRECTIONAL, costs: [[1; _]; _] }];
    for keys in repeat_n(DIRECTIONAL, robots).chain([NUMERIC]) {
        let controller = &keypads[keypads.len() - 1];
        let mut costs = [[0; _]; _];
        for (from, row) in costs.iter_mut().enumerate().take(keys.len()) {
            for (to, cost) in row.iter_mut().enumerate().take(keys.len()) {
                *cost =
                    routes(keys, from, to).map(|route| controller.cost(route)).min().unwrap_or(0);
            }
        }
        keypads.push(Keypad { keys, costs });
    }
    keypads
}

impl Keypad {
    /// Your presses to have `sequence` typed here, starting from `A`.
    fn cost(&self, sequence: impl Iterator<Item = char>) -> u128 {
        let mut at = place(self.keys, 'A');
        let places = sequence.map(|key| place(self.keys, key));
        places.map(|next| self.costs[std::mem::replace(&mut at, next)][next]).sum()
    }
}

/// The presses, ending in `A`, that go from one place to another without turning over the gap.
fn routes(keys: Keys, from: usize, to: usize) -> impl Iterator<Item = impl Iterator<Item = char>> {
    let ((x, y), (to_x, to_y)) = ((from % 3, from / 3), (to % 3, to / 3));
    let across = (if to_x < x { '<' } else { '>' }, x.abs_diff(to_x));
    let along = (if to_y < y { '^' } else { 'v' }, y.abs_diff(to_y));
    [(across, 3 * y + to_x, along), (along, 3 * to_y + x, across)]
        .into_iter()
        .filter(move |&(_, corner, _)| keys.as_bytes()[corner] != b' ')
        .map(|((first, m), _, (then, n))| {
            repeat_n(first, m).chain(repeat_n(then, n)).chain(once('A'))
        })
}

fn place(keys: Keys, key: char) -> usize {
    keys.bytes().take_while(|&other| char::from(other) != key).count()
}
