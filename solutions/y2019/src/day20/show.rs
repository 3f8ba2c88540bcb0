//! The maze, and where its portals lead.

use super::*;

#[show(20)]
fn portals(maze: &Maze) -> Picture {
    let mut picture = Picture::grid(&maze.tiles, |&tile| match tile {
        b'#' => Colour::BLACK,
        b'.' => Colour::GREY,
        _ => Colour::BACKGROUND,
    });
    for (number, opening) in maze.openings.iter().enumerate() {
        if let Some(partner) = opening.partner.filter(|&partner| partner > number) {
            let colour = Gradient::RAINBOW.at(number as f64 / maze.openings.len() as f64);
            picture = picture.path([opening.at, maze.openings[partner].at], colour);
        }
    }
    picture
        .mark(maze.openings[maze.start].at, Colour::GREEN)
        .mark(maze.openings[maze.goal].at, Colour::RED)
        .key(Colour::GREEN, "AA")
        .key(Colour::RED, "ZZ")
}
