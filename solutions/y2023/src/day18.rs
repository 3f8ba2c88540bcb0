//! Lavaduct Lagoon: the corners alone give the lagoon's area (the shoelace formula), and from that
//! Pick's theorem counts the cubes on and inside the trench. Both need a loop that never meets itself.

mod reference;

use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::{Polygon, prelude::*};

/// A direction, a length and a colour.
type Step = (Direction, u32, u32);

#[input]
fn plan(text: &str) -> Result<Vec<Step>> {
    parse!(text, lines("{} {} (#{:6hex})"))
}

#[day(18, part = 1, answer = 302258)]
#[example(answer = 44)]
fn as_written(plan: &[Step]) -> Result<u128> {
    lagoon(plan.iter().map(|&(way, length, _)| (way, length)))
}

#[day(18, part = 2, answer = 506583051615)]
#[example(answer = 120801)]
fn from_colours(plan: &[Step]) -> Result<u128> {
    if let Some((.., colour)) = plan.iter().find(|(.., colour)| colour % 16 > 3) {
        bail!("the last digit of #{colour:06x} is not a direction");
    }
    let decode = |colour: u32| ([Right, Down, Left, Up][colour as usize % 16], colour / 16);
    lagoon(plan.iter().map(|&(.., colour)| decode(colour)))
}

fn lagoon(steps: impl Iterator<Item = (Direction, u32)>) -> Result<u128> {
    let (mut digger, mut corners, mut trenches) = (Point::ORIGIN, Vec::new(), Vec::new());
    for (way, length) in steps.filter(|&(_, length)| length > 0) {
        let first_dug = digger + way;
        digger += way * length.into();
        corners.push(digger);
        trenches.extend(Bounds::of([first_dug, digger]));
    }
    ensure!(corners.last() == Some(&Point::ORIGIN), "the trench does not come back to its start");

    trenches.sort_unstable_by_key(|trench| trench.min.x);
    for (place, a) in trenches.iter().enumerate() {
        let mut in_same_columns = trenches[place + 1..].iter().take_while(|b| b.min.x <= a.max.x);
        let meets = in_same_columns.any(|b| a.min.y.max(b.min.y) <= a.max.y.min(b.max.y));
        ensure!(!meets, "the trench runs into itself, so it has no clear inside");
    }
    Ok(Polygon::of(corners).points_covered())
}
