//! The board, with each tile in the colour of the last time that the walk crossed it.

use super::*;

const GROUND: Colour = Colour::hex(0x23264a);
const STONE: Colour = Colour::hex(0x8e94b3);

#[show(22)]
fn flat(notes: &Notes) -> Result<Picture> {
    walked(notes, "flat board", |pose| far_side(&notes.board, pose))
}

#[show(22)]
fn cube(notes: &Notes) -> Result<Picture> {
    let cube = notes.cube.as_ref().ok_or("the board does not fold into a cube")?;
    walked(notes, "cube", |pose| cube.over_the_edge(pose))
}

fn walked(notes: &Notes, surface: &str, wrap: impl Fn(Pose) -> Pose) -> Result<Picture> {
    let board = &notes.board;
    let mut last_crossed = board.map(|_| None);
    let mut clock = 0.0;
    let mut start = None;
    let end = walk(notes, wrap, |at| {
        start.get_or_insert(at);
        last_crossed[at] = Some(clock);
        clock += 1.0;
    })?;
    let colour = |at| match (board[at], last_crossed[at]) {
        (_, Some(time)) => Gradient::WARM.at(time / clock),
        (OPEN, _) => GROUND,
        (WALL, _) => STONE,
        _ => Colour::BACKGROUND,
    };
    Ok(Picture::from_fn(board.bounds(), colour)
        // Room for a ring on the edge.
        .within(board.bounds().grow(1 + board.bounds().max.chebyshev(Point::ORIGIN) / 50))
        .mark(start.unwrap_or(end.at), Colour::BLUE)
        .mark(end.at, Colour::WHITE)
        .caption(format!("On the {surface}, the password is {}", password(end)))
        .key(Colour::BLUE, "start")
        .key(Gradient::WARM, "walk")
        .key(Colour::WHITE, "end")
        .key(STONE, "wall"))
}
