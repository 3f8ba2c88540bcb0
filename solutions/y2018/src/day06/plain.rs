//! Measure from every place to every coordinate.

use aoc_core::{limit, prelude::*};

/// The box round the coordinates, with a margin.
fn surroundings(coordinates: &[Point], margin: i64) -> Result<Bounds> {
    let bounds = Bounds::of(coordinates.iter().copied()).ok_or("no coordinates")?.grow(margin);
    let places = bounds.size().x.saturating_mul(bounds.size().y);
    limit(places.saturating_mul(coordinates.len() as i64), 300_000_000, "distances")?;
    Ok(bounds)
}

#[day(6, part = 1, variant = "plain", input = super)]
fn largest_finite_area(coordinates: &[Point]) -> Result<u32> {
    let inner = surroundings(coordinates, 0)?;
    let mut areas = vec![Some(0); coordinates.len()];
    for at in inner.grow(1).points() {
        let mut least = i64::MAX;
        let mut owner = None;
        for (number, coordinate) in coordinates.iter().enumerate() {
            let distance = (at.x - coordinate.x).abs() + (at.y - coordinate.y).abs();
            if distance < least {
                least = distance;
                owner = Some(number);
            } else if distance == least {
                owner = None;
            }
        }
        if let Some(owner) = owner {
            areas[owner] = areas[owner].filter(|_| inner.contains(at)).map(|area| area + 1);
        }
    }
    Ok(areas.into_iter().flatten().filter(|&area| area > 0).max().ok_or("no area is finite")?)
}

#[day(6, part = 2, variant = "plain", input = super, with(within = 10_000))]
fn safe_region(coordinates: &[Point], within: i64) -> Result<usize> {
    let is_safe = |at: &Point| {
        let mut total = 0;
        for coordinate in coordinates {
            total += (at.x - coordinate.x).abs() + (at.y - coordinate.y).abs();
            if total >= within {
                return false;
            }
        }
        true
    };
    // Outside the box, totals grow outward. So the margin is wide enough once its rim is not safe.
    let mut margin = 0;
    loop {
        let bounds = surroundings(coordinates, margin)?;
        let safe = Vec::from_iter(bounds.points().filter(is_safe));
        if safe.iter().all(|&at| bounds.grow(-1).contains(at)) {
            return Ok(safe.len());
        }
        margin = 2 * margin + 1;
    }
}
