//! Trick Shot: a probe starts at the origin. After each step drag brings its velocity across one nearer
//! to 0, and gravity takes one from its velocity upward. Of the starting velocities that put it in a
//! target after some step, part 1 asks how high the best one flies, and part 2 how many there are.
//!
//! The two axes never affect each other, and on each a faster start is further along after the same
//! number of steps. So for each number of steps, the velocities that are then on target are a range on
//! each axis, which a formula gives. For a target at x = 9..11 and y = -7..-4:
//!
//! ```text
//! steps   across    upward
//!   1     9 to 11   -7 to -4
//!   2     5 to 6    -3 to -2      v + (v - 1) is on target
//!   3     4         -1            v + (v - 1) + (v - 2) is
//! ```
//!
//! Every pair from one line is a hit. A probe can be on target after several steps, so the count must
//! leave out the pairs that an earlier line had.
//!
//! The target may be anywhere, and the height is that of the whole flight, even if the hit comes first.
//! If a probe can stall over a target that includes y = 0, every upward shot comes back to it, which
//! is an error. A flight is at most a million steps.

mod inputs;
mod plain;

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
fn highest_and_count(target: &Bounds) -> Result<(i64, i64)> {
    let last_step = last_step(target);
    limit(last_step, 1_000_000, "steps of flight")?;
    let can_stall_over = !hits_across(target, last_step).is_empty();
    let is_level = (target.min.y..=target.max.y).contains(&0);
    ensure!(!(can_stall_over && is_level), "a probe can fall into the target from any height");

    let mut fastest_upward = 0;
    let mut count = 0;
    // For each velocity upward, the velocities across that it last hit with. The ranges only move
    // toward 0 as the steps go on, so a new one shares nothing more with any older one.
    let mut counted = FxHashMap::<i64, Range<i64>>::default();
    for steps in 1..=last_step {
        let across = hits_across(target, steps);
        if across.is_empty() {
            continue;
        }
        for upward in hits_upward(target, steps) {
            let before = counted.insert(upward, across.clone()).unwrap_or_default();
            let shared = across.start.max(before.start)..across.end.min(before.end);
            count += length(&across) - length(&shared);
            fastest_upward = fastest_upward.max(upward);
        }
    }
    Ok((triangle(fastest_upward), count))
}

/// After this step a probe over the target has stalled, and falls too fast to hit any height but 0.
fn last_step(target: &Bounds) -> i64 {
    let farthest_x = (-target.min.x).max(target.max.x);
    let farthest_y = (-target.min.y).max(target.max.y);
    let to_stall = (2 * farthest_x).isqrt();
    // A probe passes the same heights going up and coming down, and is at 0 again in the end. If it
    // starts faster than `farthest_y`, it jumps over the target both ways.
    let to_rise_and_fall = 2 * farthest_y + 2;
    to_stall + to_rise_and_fall
}

/// The velocities across that are within the target's columns after these steps.
fn hits_across(target: &Bounds, steps: i64) -> Range<i64> {
    least_with_drag(target.min.x, steps)..least_with_drag(target.max.x + 1, steps)
}

/// The velocities upward that are within the target's rows after these steps.
fn hits_upward(target: &Bounds, steps: i64) -> Range<i64> {
    least_velocity(target.min.y, steps)..least_velocity(target.max.y + 1, steps)
}

/// The least velocity that is at `place` or beyond after these steps, if each step takes 1 from it.
fn least_velocity(place: i64, steps: i64) -> i64 {
    // The probe is at `velocity * steps - lost`.
    let lost = triangle(steps - 1);
    div_ceil(place + lost, steps)
}

/// The same for a velocity that tends to 0 and stays there.
fn least_with_drag(place: i64, steps: i64) -> i64 {
    if place <= 0 {
        // In a mirror, find the first velocity that goes past the place. We want the one before it.
        let too_fast = least_with_drag(-place + 1, steps);
        return -(too_fast - 1);
    }
    if triangle(steps) <= place {
        // A probe that gets so far is still moving, so drag has acted just as gravity does.
        return least_velocity(place, steps);
    }
    // The probe has stalled, at the triangle of its velocity.
    let velocity = (2 * place).isqrt();
    if triangle(velocity) >= place { velocity } else { velocity + 1 }
}

/// 1 + 2 + ... + `last`: how far a probe with that velocity goes before it stalls.
fn triangle(last: i64) -> i64 {
    last * (last + 1) / 2
}

fn length(range: &Range<i64>) -> i64 {
    (range.end - range.start).max(0)
}
