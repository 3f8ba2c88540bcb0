//! Claw Contraption: try every number of presses, which only part 1 allows.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// One button leans to each side of the diagonal, where the far prizes lie.
#[generator(13, seed = 1)]
fn machines(rng: &mut Rng, scale: f64) -> String {
    let machine = |_| {
        let mut lean = || (rng.range(11..50), rng.range(50..100));
        let ((ax, ay), (by, bx)) = (lean(), lean());
        let mut buttons = [Point::new(ax, ay), Point::new(bx, by)];
        rng.shuffle(&mut buttons);
        let [a, b] = buttons;
        let mut prize = a * rng.range(1..=100) + b * rng.range(1..=100);
        if rng.chance(0.5) {
            let far = Point::new(10_000_000_000_000, 10_000_000_000_000);
            let presses = |cross: i64| cross / a.cross(b) + 1;
            prize += a * presses(far.cross(b)) + b * presses(a.cross(far)) - far;
        }
        let buttons = format!("Button A: X+{}, Y+{}\nButton B: X+{}, Y+{}", a.x, a.y, b.x, b.y);
        format!("{buttons}\nPrize: X={}, Y={}\n", prize.x, prize.y)
    };
    (0..scaled(320, scale, 1)).map(machine).join("\n")
}

#[day(13, part = 1, variant = "plain", input = super)]
fn tokens(machines: &[super::Machine]) -> u64 {
    let cheapest = |[a, b, prize]: &super::Machine| {
        let wins = |&(m, n): &(u64, u64)| [m * a[0] + n * b[0], m * a[1] + n * b[1]] == *prize;
        (0..=100).cartesian_product(0..=100).filter(wins).map(|(m, n)| 3 * m + n).min()
    };
    machines.iter().filter_map(cheapest).sum()
}

fn diagonal(a: u64, b: u64, prize: u64) -> Unusual {
    Unusual::new(format!(
        "Button A: X+{a}, Y+{a}\nButton B: X+{b}, Y+{b}\nPrize: X={prize}, Y={prize}"
    ))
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
