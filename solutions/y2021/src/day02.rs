//! Dive!: the depth of part 1 is the aim of part 2, so one pass steers both submarines.

mod reference;

use aoc_core::prelude::*;

/// Each command as a step: forward is `x`, and down is `y`.
#[input]
fn course(text: &str) -> Result<Vec<Point>> {
    parse!(text, lines(one_of(
        "forward {units:u32}" => Point::new(units.into(), 0),
        "down {units:u32}" => Point::new(0, units.into()),
        "up {units:u32}" => -Point::new(0, units.into()),
    )))
}

#[day(2, answer = (1219540, 1353134706))]
#[example(answer = (130, 1183))]
fn position_times_depth(course: &[Point]) -> (i128, i128) {
    let (mut position, mut aim, mut depth) = (0, 0, 0);
    for step in course {
        position += step.x;
        aim += step.y;
        depth += aim * step.x;
    }
    (i128::from(position) * i128::from(aim), i128::from(position) * i128::from(depth))
}
