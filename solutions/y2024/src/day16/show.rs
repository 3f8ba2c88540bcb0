//! How the score spreads through the maze, under the best paths.

use super::*;

#[show(16)]
fn best_paths(maze: &Grid<u8>) -> Result<Picture> {
    let (best, scores) = search(maze)?;
    let lowest = |ways: &[u32; 4]| ways.iter().copied().filter(|&score| score <= best).min();
    let picture = Picture::heat(&scores, Gradient::VIRIDIS, |ways| lowest(ways).map(f64::from));
    Ok(picture
        .points(seats(scores, maze.find_only(b'E')?, best).find_all(true), Colour::RED)
        .caption(format!("The lowest score is {best}"))
        .key(Colour::RED, "on a best path"))
}
