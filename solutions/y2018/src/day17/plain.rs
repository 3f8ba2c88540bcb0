//! Apply the rules to one wet square at a time, and look at a square again whenever the one below it comes to rest.

use std::collections::HashSet;

use aoc_core::{limit, prelude::*};

use super::{SPRING, veins};

const MOST_SQUARES: usize = 2_000_000;

#[day(17, variant = "plain")]
fn water(text: &str) -> Result<(usize, usize)> {
    let mut clay = HashSet::new();
    for at in veins(text)?.iter().flat_map(|vein| vein.points()) {
        clay.insert(at);
        limit(clay.len(), MOST_SQUARES, "squares of clay")?;
    }
    let scan = Bounds::of(clay.iter().copied()).ok_or("there is no clay")?;

    let mut wet = HashSet::from([SPRING]);
    let mut still = HashSet::new();
    let mut to_do = vec![SPRING];
    while let Some(at) = to_do.pop() {
        limit(wet.len(), MOST_SQUARES, "wet squares")?;
        if at.y == scan.max.y || still.contains(&at) {
            continue;
        }
        let has_floor = |at: Point| {
            let below = at + Direction::Down;
            clay.contains(&below) || still.contains(&below)
        };
        let ways: &[Direction] =
            if has_floor(at) { &[Direction::Left, Direction::Right] } else { &[Direction::Down] };
        for &way in ways {
            if !clay.contains(&(at + way)) && wet.insert(at + way) {
                to_do.push(at + way);
            }
        }

        // A row comes to rest if it has a floor from one wall to the other. Look for that from its left end.
        let mut row = Vec::new();
        let mut end = at;
        let is_left_end = clay.contains(&(at + Direction::Left));
        while is_left_end && !clay.contains(&end) && has_floor(end) {
            row.push(end);
            end += Direction::Right;
        }
        if clay.contains(&end) {
            wet.extend(&row);
            still.extend(&row);
            for above in row.iter().map(|&square| square + Direction::Up) {
                // The row above may now have a floor, so its wet squares are due again, back to its left end.
                let leftward = (0..).map(|steps| above + Direction::Left * steps);
                to_do.extend(leftward.take_while(|square| wet.contains(square)));
            }
        }
    }
    let counted = |squares: &HashSet<Point>| squares.iter().filter(|at| at.y >= scan.min.y).count();
    Ok((counted(&wet), counted(&still)))
}
