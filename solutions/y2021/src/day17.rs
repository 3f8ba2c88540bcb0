//! Trick Shot: the two axes move independently. For each number of steps, the velocities that are
//! then on target form a range on each axis, and so a rectangle. Count the union of the rectangles.

mod reference;

use std::ops::Range;

use aoc_core::limit;
use aoc_core::prelude::*;
use num_integer::div_ceil;
use rustc_hash::FxHashMap;

#[input]
fn target(text: &str) -> Result<Bounds> {
    parse!(text, "target area: x={left:i64}..{right}, y={bottom:i64}..{top}" => {
        ensure!(left <= right && bottom <= top, "a range runs backwards");
        Bounds { min: Point::new(left, bottom), max: Point::new(right, top) }
    })
}

#[day(17, answer = (5151, 2165))]
#[example(answer = (91, 71))]
fn highest_and_count(&Bounds { min, max }: &Bounds) -> Result<(i64, i64)> {
    let across = |steps| least_with_drag(min.x, steps)..least_with_drag(max.x + 1, steps);
    let upward = |steps| least_velocity(min.y, steps)..least_velocity(max.y + 1, steps);
    // After this a probe over the target has stalled, and falls too fast to hit any height but 0.
    let last_step = 2 * (-min.y).max(max.y) + 2 + (2 * (-min.x).max(max.x)).isqrt();
    limit(last_step, 2_000_000, "steps of flight")?;
    let is_endless = (min.y..=max.y).contains(&0) && !across(last_step).is_empty();
    ensure!(!is_endless, "a probe can fall into the target from any height");

    let (mut fastest, mut count) = (0, 0);
    let mut counted = FxHashMap::<i64, Range<i64>>::default();
    for steps in 1..=last_step {
        let xs = across(steps);
        for y in upward(steps).filter(|_| !xs.is_empty()) {
            // A probe never comes back over the target, so only the latest range can overlap this one.
            let before = counted.insert(y, xs.clone()).unwrap_or_default();
            let overlap = xs.end.min(before.end) - xs.start.max(before.start);
            count += xs.end - xs.start - overlap.max(0);
            fastest = fastest.max(y);
        }
    }
    Ok((triangle(fastest), count))
}

/// The least velocity that is at `place` or beyond after these steps, if each step takes 1 from it.
fn least_velocity(place: i64, steps: i64) -> i64 {
    div_ceil(place + triangle(steps - 1), steps)
}

/// The same for a velocity that tends to 0 and stays there.
fn least_with_drag(place: i64, steps: i64) -> i64 {
    if place <= 0 {
        1 - least_with_drag(1 - place, steps)
    } else if triangle(steps) <= place {
        least_velocity(place, steps)
    } else {
        let root = (2 * place).isqrt();
        root + i64::from(triangle(root) < place)
    }
}

fn triangle(side: i64) -> i64 {
    side * (side + 1) / 2
}
