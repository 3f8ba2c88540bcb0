//! The loop, and the tiles that it encloses.

use super::*;

#[show(10)]
fn pipes(field: &Grid<Tile>) -> Result<Picture> {
    let tiles = main_loop(field)?;
    // At twice the size there is room to squeeze between pipes.
    let mut links = Vec::new();
    for (&tile, &next) in tiles.iter().circular_tuple_windows() {
        let between = tile + next;
        links.extend([tile * 2, between]);
    }
    let margin = Point::new(1, 1);
    let mut is_pipe = Grid::new(2 * field.width() + 1, 2 * field.height() + 1, false);
    for &link in &links {
        is_pipe[link + margin] = true;
    }
    let outside = is_pipe.distances([Point::ORIGIN], |_, to| !is_pipe[to]);
    let is_inside = |at: Point| !is_pipe[at + margin] && outside[at + margin].is_none();
    let enclosed = field.points().map(|tile| tile * 2).filter(|&at| is_inside(at)).collect_vec();

    let shade = Colour::BACKGROUND.mix(Colour::YELLOW, 0.25);
    let bounds = Bounds { min: -margin, max: field.size() * 2 - margin };
    Ok(Picture::from_fn(bounds, |at| if is_inside(at) { shade } else { Colour::BACKGROUND })
        .key(Gradient::between(Colour::BLUE, Colour::PURPLE), format!("{} steps", links.len() / 2))
        .points(links, Gradient::between(Colour::BLUE, Colour::PURPLE))
        .key(Colour::YELLOW, format!("{} enclosed tiles", enclosed.len()))
        .points(enclosed, Colour::YELLOW)
        .mark(tiles[0] * 2, Colour::WHITE)
        .key(Colour::WHITE, "S"))
}
