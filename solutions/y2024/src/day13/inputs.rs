//! Claw machines.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

/// How far part 2 moves each prize.
const FAR: Point = Point::new(10_000_000_000_000, 10_000_000_000_000);

#[generator(13, seed = 1)]
fn machines(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(320, scale, 1)).map(|_| machine(rng)).join("\n")
}

/// One button leans to each side of the diagonal, where the far prizes lie.
fn machine(rng: &mut Rng) -> String {
    let steep = steep_step(rng);
    let mirrored = steep_step(rng);
    let mut buttons = [steep, Point::new(mirrored.y, mirrored.x)];
    rng.shuffle(&mut buttons);
    let [a, b] = buttons;

    let mut prize = a * rng.range(1..=100) + b * rng.range(1..=100);
    if rng.chance(0.5) {
        // Make it one for part 2 instead: add presses that go just past `FAR`, and take that off.
        let more_of_a = FAR.cross(b) / a.cross(b) + 1;
        let more_of_b = a.cross(FAR) / a.cross(b) + 1;
        prize += a * more_of_a + b * more_of_b - FAR;
        // No real prize is reached in part 1 by over 100 presses, or by a negative number.
        if prize.cross(b) % a.cross(b) == 0 || a.cross(prize) % a.cross(b) == 0 {
            return machine(rng);
        }
    }
    listing(a, b, prize)
}

fn steep_step(rng: &mut Rng) -> Point {
    Point::new(rng.range(11..50), rng.range(50..100))
}

fn listing(a: Point, b: Point, prize: Point) -> String {
    let buttons = format!("Button A: X+{}, Y+{}\nButton B: X+{}, Y+{}", a.x, a.y, b.x, b.y);
    format!("{buttons}\nPrize: X={}, Y={}\n", prize.x, prize.y)
}

/// A machine whose buttons both push along the diagonal.
fn diagonal(a: i64, b: i64, prize: i64) -> Unusual {
    Unusual::new(listing(Point::new(a, a), Point::new(b, b), Point::new(prize, prize)))
}

unusual_inputs!(
    13,
    [
        diagonal(8, 2, 22).gives(1, 9).gives(2, 3_750_000_000_009_u64),
        diagonal(2, 1, 150).gives(1, 175),
        diagonal(0, 5, 20).gives(1, 4),
        diagonal(0, 0, 0).gives(1, 0).gives(2, 0),
        Unusual::new("Button A: X+1, Y+0\nButton B: X+0, Y+1\nPrize: X=101, Y=1").gives(1, 0),
    ]
);
