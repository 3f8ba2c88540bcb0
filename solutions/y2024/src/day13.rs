//! Claw Contraption: two buttons and two axes make two equations, which Cramer's rule solves.
//!
//! Buttons that push the same way leave one equation. Its solutions are evenly spaced and their
//! cost changes steadily, so the cheapest has the fewest or the most presses of A.

mod reference;

use aoc_core::prelude::*;
use num_integer::Integer;

/// The `x` and `y` of button A, button B and the prize.
type Machine = [[u64; 2]; 3];

#[input]
fn machines(text: &str) -> Result<Vec<Machine>> {
    parse!(text, sections("Button A: {a:step}\nButton B: {b:step}\nPrize: {p:prize}" => [a, b, p]),
        prize = "X={x}, Y={y}" => [x, y],
        step = "X+{x}, Y+{y}" => [x, y])
}

#[day(13, part = 1, answer = 32500, with(offset = 0, most_presses = 100))]
#[example(answer = 80)]
#[day(13, part = 2, answer = 65929699640827,
    with(offset = 10_000_000_000_000, most_presses = u64::MAX))]
#[example(answer = 1000000000040)]
fn tokens(machines: &[Machine], offset: u64, most_presses: u64) -> i128 {
    let cheapest = |machine: &Machine| {
        let [a, b, prize] = machine.map(|pair| pair.map(i128::from));
        let prize = prize.map(|far| far + i128::from(offset));
        let most = i128::from(most_presses);
        let cost = |(m, n): (i128, i128)| {
            let wins = (0..2).all(|axis| m * a[axis] + n * b[axis] == prize[axis]);
            (wins && m.min(n) >= 0 && m.max(n) <= most).then(|| 3 * m + n)
        };
        match cross(a, b) {
            0 => {
                let [a, b, prize] = [a, b, prize].map(|[x, y]| x + y);
                extremes(a, b, prize, most).into_iter().filter_map(cost).min()
            }
            area => cost((cross(prize, b) / area, cross(a, prize) / area)),
        }
    };
    machines.iter().filter_map(cheapest).sum()
}

fn cross([ax, ay]: [i128; 2], [bx, by]: [i128; 2]) -> i128 {
    ax * by - ay * bx
}

/// If `m * a + n * b = prize` can be solved with neither count above `most`, the solutions with the
/// least and the greatest `m`.
fn extremes(a: i128, b: i128, prize: i128, most: i128) -> [(i128, i128); 2] {
    if a == 0 || b == 0 {
        return [(prize / a.max(1), 0), (0, prize / b.max(1))];
    }
    let bezout = a.extended_gcd(&b);
    let (any_m, spacing) = (bezout.x * (prize / bezout.gcd), b / bezout.gcd);
    let low = Integer::div_ceil(&(prize - b * most.min(prize / b)), &a);
    let high = most.min(prize / a);
    let least = low + (any_m - low).rem_euclid(spacing);
    let greatest = high - (high - any_m).rem_euclid(spacing);
    [least, greatest].map(|m| (m, (prize - m * a) / b))
}
