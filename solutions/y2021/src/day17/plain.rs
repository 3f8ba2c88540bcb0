//! Trick Shot: fire every probe.

use aoc_core::limit;
use aoc_core::prelude::*;

#[day(17, variant = "plain", input = super)]
fn highest_and_count(target: &Bounds) -> Result<(i64, usize)> {
    let reach = target.min.chebyshev(Point::ORIGIN).max(target.max.chebyshev(Point::ORIGIN)) + 1;
    limit(reach, 1000, "steps from the launcher")?;
    let velocities = Bounds { min: Point::new(-reach, -reach), max: Point::new(reach, reach) };
    let mut highest = 0;
    let mut count = 0;
    for velocity in velocities.points() {
        if let Some(peak) = fire(target, velocity) {
            // So fast a shot can only hit at y = 0, and then every faster one does too.
            ensure!(velocity.y < reach, "there is no highest shot");
            highest = highest.max(peak);
            count += 1;
        }
    }
    Ok((highest, count))
}

/// The peak of the whole flight, if it hits.
fn fire(target: &Bounds, mut velocity: Point) -> Option<i64> {
    let mut probe = Point::ORIGIN;
    let mut peak = 0;
    let mut hits = false;
    while velocity.y >= 0 || probe.y >= target.min.y {
        probe += velocity;
        velocity -= Point::new(velocity.x.signum(), 1);
        peak = peak.max(probe.y);
        hits |= target.contains(probe);
    }
    hits.then_some(peak)
}
