//! The grid as a sliding puzzle: the hole's way round the wall, and then the data's way.

use aoc_core::Paths;

use super::*;

#[show(22)]
fn slide(nodes: &Grid<Node>) -> Result<Picture> {
    let puzzle = sliding::Puzzle::of(nodes).ok_or("this grid is no sliding puzzle")?;
    let solution = puzzle.solve()?;
    let start = puzzle.start;
    let first_stop = solution.positions.get(1).map_or(start.hole, |position| position.goal);
    let steps =
        |&at: &Point| puzzle.open_neighbours(at).filter(|&to| to != start.goal).map(|to| (to, 1));
    let approach = Paths::search([start.hole], steps, |&at| at == first_stop).path();
    Ok(Picture::grid(
        &puzzle.is_wall,
        |&is_wall| if is_wall { Colour::GREY } else { Colour::BLACK },
    )
    .points(solution.positions.iter().map(|position| position.goal), Colour::ORANGE)
    .path(approach.unwrap_or_default(), Colour::BLUE)
    .mark(start.hole, Colour::BLUE)
    .mark(start.goal, Colour::WHITE)
    .caption(format!("{} moves", solution.moves))
    .key(Colour::BLUE, "the empty node goes to the data")
    .key(Colour::ORANGE, "the data's way")
    .key(Colour::GREY, "too full to move"))
}
