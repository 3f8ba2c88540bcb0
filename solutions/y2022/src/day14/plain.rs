//! Regolith Reservoir, with every grain dropped from the source.

use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

pub fn rock(paths: &[Vec<Point>]) -> FxHashSet<Point> {
    let lines = paths.iter().flat_map(|path| path.windows(2));
    let cells = lines.filter_map(|ends| Bounds::of(ends.iter().copied())).flat_map(Bounds::points);
    cells.chain(paths.iter().flatten().copied()).collect()
}

/// Where a grain comes to rest, or reaches the `last_row`.
pub fn fall(mut grain: Point, filled: &FxHashSet<Point>, last_row: i64) -> Point {
    while grain.y < last_row {
        let choices = [0, -1, 1].map(|sideways| grain + Point::new(sideways, 1));
        let Some(next) = choices.into_iter().find(|next| !filled.contains(next)) else { break };
        grain = next;
    }
    grain
}

/// The number of grains at rest when the pouring ends, and whether a blocked source ended it.
fn pour(text: &str, has_floor: bool) -> Result<(usize, bool)> {
    let mut filled = rock(&parse!(text, lines(list(Point, " -> ")))?);
    let lowest = filled.iter().map(|rock| rock.y).max().ok_or("there is no rock")?;
    let source = Point::new(500, 0);
    let mut grains = 0;
    while !filled.contains(&source) {
        let grain = fall(source, &filled, lowest + 1);
        if grain.y > lowest && !has_floor {
            return Ok((grains, false));
        }
        filled.insert(grain);
        grains += 1;
    }
    Ok((grains, true))
}

#[day(14, part = 1, variant = "plain")]
fn until_the_abyss(text: &str) -> Result<usize> {
    let (grains, is_blocked) = pour(text, false)?;
    ensure!(!is_blocked, "no sand falls into the abyss");
    Ok(grains)
}

#[day(14, part = 2, variant = "plain")]
fn until_blocked(text: &str) -> Result<usize> {
    let (grains, _) = pour(text, true)?;
    Ok(grains)
}
