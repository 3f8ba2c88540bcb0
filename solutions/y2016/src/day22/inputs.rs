use aoc_core::{Unusual, scaled, unusual_inputs};

use super::*;

/// As in real inputs, one wall runs to the right edge, below the top two rows and above the hole.
#[generator(22, seed = 1)]
fn cluster(rng: &mut Rng, scale: f64) -> String {
    let width = scaled(35, scale.sqrt(), rng.range(3..=6));
    let height = scaled(27, scale.sqrt(), rng.range(4..=6));
    let wall = Point::new(rng.range(1..width as i64), rng.range(2..height as i64 - 1));
    let hole = Point::new(rng.range(wall.x..width as i64), rng.range(wall.y + 1..height as i64));
    listing(&Grid::from_fn(width, height, |at| {
        if at.y == wall.y && at.x >= wall.x {
            return Node { size: rng.range(501..=510), used: rng.range(490..=499) };
        }
        let used = if at == hole { 0 } else { rng.range(64..=73) };
        Node { size: rng.range(85..=94), used }
    }))
}

fn listing(nodes: &Grid<Node>) -> String {
    let mut text =
        "root@cluster# df -h\nFilesystem              Size  Used  Avail  Use%\n".to_owned();
    let mut places = Vec::from_iter(nodes.points());
    places.sort();
    for at in places {
        let name = format!("/dev/grid/node-x{}-y{}", at.x, at.y);
        let Node { size, used } = nodes[at];
        text += &format!("{name:22}{size:5}T{used:5}T{:6}T{:5}%\n", size - used, 100 * used / size);
    }
    text
}

/// `_` is empty, `#` is a wall, and two loads of `o` fit in one node.
fn drawn(map: &str) -> String {
    let node = |symbol: &u8| match symbol {
        b'_' => Node { size: 10, used: 0 },
        b'#' => Node { size: 99, used: 99 },
        b'o' => Node { size: 10, used: 5 },
        _ => Node { size: 10, used: 8 },
    };
    listing(&parse!(map, grid).expect("the map is a grid").map(node))
}

unusual_inputs!(
    22,
    [
        Unusual::new(drawn(".")).gives(1, 0).gives(2, 0),
        Unusual::new(drawn("._.\n...")).gives(1, 5).gives(2, 6),
        // The data goes round a ring, and the hole goes round the other way for each move.
        Unusual::new(drawn("._.\n.#.\n...")).gives(2, 8),
        Unusual::new(drawn("__.")).gives(1, 2).gives(2, 2),
        Unusual::new(drawn("oo")).gives(1, 2).gives(2, 1),
        Unusual::new(drawn("._.")).refused(2, "cannot reach"),
        Unusual::new(drawn("._#\n...")).refused(2, "cannot reach"),
        Unusual::new(drawn(&"oooooooooooo\n".repeat(12))).refused(2, "no sliding puzzle").slow(),
        Unusual::new(drawn("..\n._").replace("x1-y1", "x1-y0")).refused(1, "twice"),
        Unusual::new(drawn("..\n._").replace("x1-y1", "x1-y2")).refused(1, "missing"),
    ]
);
