//! Claw Contraption: two buttons each move a claw by a fixed step. A press of A costs 3 tokens and
//! a press of B costs 1. What does it cost to win every prize that can be won? Part 1 allows 100
//! presses of a button. Part 2 has no such bound, and moves the prizes very far off.
//!
//! It sounds like a search for the cheapest way, but there is hardly ever a choice. With `m`
//! presses of A and `n` of B, the claw must reach the prize along both axes:
//!
//! ```text
//!     m * a.x + n * b.x = prize.x
//!     m * a.y + n * b.y = prize.y
//! ```
//!
//! Multiply the first by `b.y` and the second by `b.x`, and subtract. That removes `n`, and the
//! like removes `m`. This is Cramer's rule, where `cross(p, q)` is `p.x * q.y - p.y * q.x`:
//!
//! ```text
//!     m = cross(prize, b) / cross(a, b)
//!     n = cross(a, prize) / cross(a, b)
//! ```
//!
//! The prize can be won if both are whole and not negative. If `cross(a, b)` is 0, the buttons push
//! the same way. Real inputs have no such machine, and [`parallel`] deals with it.

mod inputs;
mod parallel;
mod plain;

use aoc_core::prelude::*;

const TOKENS_FOR_A: i128 = 3;
const TOKENS_FOR_B: i128 = 1;

/// Like a `Point`, but with room for the products of far coordinates.
#[derive(Clone, Copy)]
struct Vector {
    x: i128,
    y: i128,
}

#[derive(Clone, Copy)]
struct Machine {
    a: Vector,
    b: Vector,
    prize: Vector,
}

#[derive(Clone, Copy)]
struct Presses {
    a: i128,
    b: i128,
}

#[input]
fn machines(text: &str) -> Result<Vec<Machine>> {
    parse!(text, sections(machine),
        machine = "Button A: {a:step}\nButton B: {b:step}\nPrize: {prize:place}"
            => Machine { a, b, prize },
        step = "X+{x:u64}, Y+{y:u64}" => Vector { x: x.into(), y: y.into() },
        place = "X={x:u64}, Y={y:u64}" => Vector { x: x.into(), y: y.into() })
}

#[day(13, part = 1, answer = 32283, with(offset = 0, most_presses = 100))]
#[example(answer = 80)]
#[day(13, part = 2, answer = 65550612635628,
    with(offset = 10_000_000_000_000, most_presses = u64::MAX))]
#[example(answer = 1000000000040)]
fn tokens(machines: &[Machine], offset: u64, most_presses: u64) -> i128 {
    let mut total = 0;
    for mut machine in machines.iter().copied() {
        machine.prize.x += i128::from(offset);
        machine.prize.y += i128::from(offset);
        if let Some(tokens) = machine.fewest_tokens(most_presses.into()) {
            total += tokens;
        }
    }
    total
}

impl Machine {
    fn fewest_tokens(&self, most_presses: i128) -> Option<i128> {
        let divisor = cross(self.a, self.b);
        if divisor == 0 {
            let candidates = parallel::candidates(self, most_presses).into_iter();
            return candidates.filter_map(|presses| self.cost_of_win(presses, most_presses)).min();
        }
        // If a division is not exact, the rounded presses miss the prize.
        let a = cross(self.prize, self.b) / divisor;
        let b = cross(self.a, self.prize) / divisor;
        self.cost_of_win(Presses { a, b }, most_presses)
    }

    /// What these presses cost, if they are allowed and win the prize.
    fn cost_of_win(&self, presses: Presses, most_presses: i128) -> Option<i128> {
        let allowed = 0..=most_presses;
        if !allowed.contains(&presses.a) || !allowed.contains(&presses.b) {
            return None;
        }
        let x = presses.a * self.a.x + presses.b * self.b.x;
        let y = presses.a * self.a.y + presses.b * self.b.y;
        if x != self.prize.x || y != self.prize.y {
            return None;
        }
        Some(presses.a * TOKENS_FOR_A + presses.b * TOKENS_FOR_B)
    }
}

fn cross(p: Vector, q: Vector) -> i128 {
    p.x * q.y - p.y * q.x
}
