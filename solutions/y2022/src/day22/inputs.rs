//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// The rows of each net's faces, with `/` between them.
const NETS: [&str; 11] = [
    "x/xxxx/x",
    "x/xxxx/ x",
    "x/xxxx/  x",
    "x/xxxx/   x",
    " x/xxxx/ x",
    " x/xxxx/  x",
    "xx/ xxx/ x",
    "xx/ xxx/  x",
    "xx/ xxx/   x",
    "xx/ xx/  xx",
    "xxx/  xxx",
];

/// All real boards have this one.
const REAL_NET: &str = " xx/ x/xx/x";

/// A small board is any of the eleven nets of a cube, any way round. One tile in ten has a wall.
#[generator(22, seed = 1)]
fn notes(rng: &mut Rng, scale: f64) -> String {
    let size = scaled(2500, scale, 1).isqrt();
    let faces = if scale < 1.0 { any_net(rng) } else { faces(REAL_NET) };
    let mut board = Grid::from_fn(faces.width() * size, faces.height() * size, |at| {
        if !faces[at / size as i64] {
            ' '
        } else if rng.chance(0.1) {
            '#'
        } else {
            '.'
        }
    });
    // The walk needs a tile to start on. On a real board, that is the first.
    let top = board.points().filter(|&at| at.y == 0 && board[at] != ' ').collect_vec();
    let open = if scale < 1.0 { *rng.pick(&top) } else { top[0] };
    board[open] = '.';

    let longest = size.max(5);
    let mut path = rng.range(1..=longest).to_string();
    for _ in 0..scaled(2000, scale, 3) {
        path += &format!("{}{}", rng.pick(&['L', 'R']), rng.range(1..=longest));
    }
    format!("{}\n\n{path}", board.to_string().lines().map(str::trim_end).join("\n"))
}

/// A grid with a cell for each face.
fn faces(net: &str) -> Grid<bool> {
    let rows = net.split('/').collect_vec();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let is_face = |at: Point| rows[at.y as usize].as_bytes().get(at.x as usize) == Some(&b'x');
    Grid::from_fn(width, rows.len(), is_face)
}

fn any_net(rng: &mut Rng) -> Grid<bool> {
    let mut faces = faces(rng.pick::<&str>(&NETS));
    if rng.chance(0.5) {
        faces = faces.flip_left_right();
    }
    if rng.chance(0.5) {
        faces = faces.flip_top_bottom();
    }
    if rng.chance(0.5) { faces.transpose() } else { faces }
}

const CROSS: &str = "  ..\n  ..\n........\n........\n  ..\n  ..";

/// Valid notes, with this before every line.
fn indented(indent: &str) -> String {
    format!("{CROSS}\n\n3R3").lines().map(|line| format!("{indent}{line}")).join("\n")
}

fn unfit(notes: &str, words: &str) -> Unusual {
    Unusual::new(notes).refused(1, words).refused(2, words)
}

unusual_inputs!(
    22,
    [
        // Laps are 2 on the flat and 8 on the cube. One more step ends in row 1, column 4.
        Unusual::new(format!("{CROSS}\n\n8000000000000000001")).gives(1, 1016).gives(2, 1016),
        Unusual::new("...\n...\n\n4R1").gives(1, 2009).refused(2, "does not fold into a cube"),
        Unusual::new("....\n  ...\n\n2R1").gives(1, 2013).refused(2, "does not fold into a cube"),
        Unusual::new("###\n...\n\n1").refused(1, "no open tile").refused(2, "cube"),
        unfit(&indented(" "), "is indented"),
        unfit(&indented("    "), "is indented"),
        unfit(&indented("\t"), "is indented"),
        // Each move goes nearly all round a long row.
        Unusual::new(format!("{}\n\n{}", ".".repeat(50_000), "49999LL".repeat(3000)))
            .refused(1, "limit of 100000000 tiles")
            .slow(),
        unfit("..\n.x\n\n1", ":2:2"),
        unfit(
            &format!("{}\n\n3R3", CROSS.trim()),
            "the first line may have lost its leading spaces"
        ),
        unfit("..\n.\n..\n.\n\n3R3", "every line may have lost its leading spaces"),
        Unusual::new(format!("...\n\n{}", "L".repeat(10_000_001))).gives(1, 1007).slow(),
    ]
);
