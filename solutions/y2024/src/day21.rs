//! Keypad Conundrum: a robot types codes at a door. Its arm is steered from a keypad of arrows, at
//! which another robot types, and so on back to you. How few presses of yours get each code typed?
//! Part 1 has 2 robots at keypads of arrows, and part 2 has 25.
//!
//! ```text
//!     7 8 9
//!     4 5 6         ^ A       No arm may pass over a gap.
//!     1 2 3       < v >       Every arm starts on `A`.
//!       0 A
//! ```
//!
//! Your presses run to hundreds of billions, so we count them without writing them out. A robot
//! presses its key when `A` is pressed at the keypad that controls it. So at each press, every arm
//! nearer to you is on `A`, just as at the start. What it costs you to move an arm from one key to
//! another and press it therefore depends on those two keys alone, and fits in a small table.
//!
//! At your own keypad every entry is 1. Each table then gives the next. To go from `A` to `5` and
//! press it, the controller must type `^^<A` or `<^^A`. The first of these costs
//!
//! ```text
//!     cost(A to ^) + cost(^ to ^) + cost(^ to <) + cost(< to A)
//! ```
//!
//! in the controller's table, and the cheaper of the two is the entry. A zigzag such as `^<^A` is
//! never better, as pressing the same key again costs you only one press.

mod inputs;
mod plain;
mod show;

use std::iter::repeat_n;

use aoc_core::prelude::*;

/// The keys of a keypad, row by row.
type Layout = &'static str;
const NUMERIC: Layout = "789456123 0A";
const DIRECTIONAL: Layout = " ^A<v>";
const KEYS_TO_A_ROW: usize = 3;
const MOST_KEYS: usize = NUMERIC.len();
const GAP: u8 = b' ';

struct Code<'a> {
    keys: &'a str,
    number: u64,
}

struct Keypad {
    layout: Layout,
    /// Your presses to go from one key to another and press it, by their places in the layout.
    costs: [[u128; MOST_KEYS]; MOST_KEYS],
}

#[input]
fn codes(text: &str) -> Result<Vec<Code<'_>>> {
    parse!(text, lines("{keys:word}" => {
        let number = keys.strip_suffix('A').and_then(|digits| digits.parse().ok());
        let number = number.ok_or("expected a number that fits 64 bits, and then \"A\"")?;
        Code { keys, number }
    }))
}

#[day(21, part = 1, answer = 155344, with(robots = 2))]
#[example(answer = 71828)]
#[day(21, part = 2, answer = 191375943199844, with(robots = 25))]
#[example(answer = 88246621093518)]
fn complexities(codes: &[Code], robots: usize) -> u128 {
    let keypads = keypads(robots);
    let door = &keypads[keypads.len() - 1];
    codes.iter().map(|code| door.cost_of_typing(code.keys) * u128::from(code.number)).sum()
}

/// Your keypad, those at which the `robots` type, and last the door's.
fn keypads(robots: usize) -> Vec<Keypad> {
    let yours = Keypad { layout: DIRECTIONAL, costs: [[1; MOST_KEYS]; MOST_KEYS] };
    let mut keypads = vec![yours];
    for layout in repeat_n(DIRECTIONAL, robots).chain([NUMERIC]) {
        let controller = &keypads[keypads.len() - 1];
        keypads.push(Keypad::controlled_by(controller, layout));
    }
    keypads
}

impl Keypad {
    fn controlled_by(controller: &Keypad, layout: Layout) -> Self {
        let mut costs = [[0; MOST_KEYS]; MOST_KEYS];
        let keys = layout.bytes().enumerate().filter(|&(_, key)| key != GAP);
        for (from, _) in keys.clone() {
            for (to, _) in keys.clone() {
                costs[from][to] =
                    controller.cost_of_typing(&controller.best_route(layout, from, to));
            }
        }
        Self { layout, costs }
    }

    /// Your presses to have these keys typed here.
    fn cost_of_typing(&self, keys: &str) -> u128 {
        let mut cost = 0;
        let mut arm = place_of(self.layout, b'A');
        for key in keys.bytes() {
            let next = place_of(self.layout, key);
            cost += self.costs[arm][next];
            arm = next;
        }
        cost
    }

    /// What to type here, so that the arm over `layout` goes from one place to another and presses.
    fn best_route(&self, layout: Layout, from: usize, to: usize) -> String {
        let gap = point_of(place_of(layout, GAP));
        let from = point_of(from);
        let to = point_of(to);
        let sideways = arrows(to.x - from.x, '<', '>');
        let upright = arrows(to.y - from.y, '^', 'v');
        let sideways_first: String = sideways.clone().chain(upright.clone()).chain(['A']).collect();
        let upright_first: String = upright.chain(sideways).chain(['A']).collect();

        // The gap is in a corner of the keypad, so a route can meet it only where it turns.
        if Point::new(to.x, from.y) == gap {
            upright_first
        } else if Point::new(from.x, to.y) == gap {
            sideways_first
        } else {
            std::cmp::min_by_key(sideways_first, upright_first, |route| self.cost_of_typing(route))
        }
    }
}

/// The arrows that move an arm so far along one axis.
fn arrows(distance: i64, back: char, forth: char) -> impl Iterator<Item = char> + Clone {
    let arrow = if distance < 0 { back } else { forth };
    repeat_n(arrow, distance.unsigned_abs() as usize)
}

/// How many keys come before this one in the layout.
fn place_of(layout: Layout, key: u8) -> usize {
    layout.bytes().take_while(|&other| other != key).count()
}

fn point_of(place: usize) -> Point {
    Point::new((place % KEYS_TO_A_ROW) as i64, (place / KEYS_TO_A_ROW) as i64)
}
