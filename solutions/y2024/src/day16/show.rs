//! How the score spreads through the maze, under the best paths.

use super::*;

#[show(16)]
fn best_paths(maze: &Grid<u8>) -> Result<Picture> {
    let scores = search(maze)?;
    // The search stopped at the best score, so any higher one is not final.
    let heat = |ways: &[u32; 4]| {
        let settled = ways.iter().copied().filter(|&score| score <= scores.best);
        settled.min().map(f64::from)
    };
    Ok(Picture::heat(&scores.lowest, Gradient::VIRIDIS, heat)
        .points(on_best_paths(&scores).find_all(true), Colour::RED)
        .caption(format!("The lowest score is {}", scores.best))
        .key(Colour::RED, "on a best path"))
}
