//! Trick Shot: fire every probe.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::iproduct;

/// The target is ahead and below, and a probe can stall over it.
#[generator(17, seed = 1)]
fn target(rng: &mut Rng, scale: f64) -> String {
    let size = scaled(50, scale.sqrt(), 3) as i64;
    let root = (2 * rng.range(2 * size..=5 * size)).isqrt();
    let (stall, top) = (root * (root + 1) / 2, -rng.range(size..=2 * size));
    let (left, right) = (stall - rng.range(0..size), stall + rng.range(0..size));
    format!("target area: x={left}..{right}, y={}..{top}\n", top - rng.range(size / 2..=size))
}

#[day(17, variant = "plain", input = super)]
fn highest_and_count(target: &Bounds) -> Result<(i64, usize)> {
    let reach = target.min.chebyshev(Point::ORIGIN).max(target.max.chebyshev(Point::ORIGIN)) + 1;
    limit(reach, 1000, "steps from the launcher")?;
    let shots = iproduct!(-reach..=reach, -reach..=reach).map(Point::from);
    let hits =
        Vec::from_iter(shots.filter_map(|velocity| Some((velocity.y, fire(target, velocity)?))));
    ensure!(hits.iter().all(|&(upward, _)| upward < reach), "there is no highest shot");
    Ok((hits.iter().map(|&(_, peak)| peak).max().unwrap_or(0), hits.len()))
}

/// The peak of the whole flight, if it hits.
fn fire(target: &Bounds, mut velocity: Point) -> Option<i64> {
    let (mut probe, mut peak, mut hits) = (Point::ORIGIN, 0, false);
    while velocity.y >= 0 || probe.y >= target.min.y {
        probe += velocity;
        velocity -= Point::new(velocity.x.signum(), 1);
        peak = peak.max(probe.y);
        hits |= target.contains(probe);
    }
    hits.then_some(peak)
}

unusual_inputs!(
    17,
    [
        Unusual::new("target area: x=0..0, y=-1..-1").gives(1, 0).gives(2, 2),
        Unusual::new("target area: x=1..1, y=1..1").gives(1, 1).gives(2, 1),
        Unusual::new("target area: x=2..2, y=0..0").gives(1, 0).gives(2, 1),
        Unusual::new("target area: x=5..7, y=-2..2").refused(1, "any height"),
        Unusual::new("target area: x=7..5, y=-4..-2").refused(1, "backwards"),
        Unusual::new("target area: x=5..7, y=-4000000000..-2").refused(1, "limit"),
    ]
);
