//! Rectangles of track that cross, with an odd number of carts, all but one of which crash.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::mine;

#[generator(13, seed = 1)]
fn tracks(rng: &mut Rng, scale: f64) -> String {
    let loops = scaled(75, scale.sqrt(), 2).min(300);
    let carts = 2 * scaled(8, scale.powf(0.25), 1) + 1;
    loop {
        let mut map = rectangles(rng, loops);
        let mut straights = Vec::from_iter(map.find_all(b'-').chain(map.find_all(b'|')));
        rng.shuffle(&mut straights);
        for &at in straights.iter().take(carts) {
            map[at] = *rng.pick(if map[at] == b'-' { b"<>" } else { b"^v" });
        }
        let text = map.to_string().trim_end_matches('\n').to_owned() + "\n";
        if straights.len() >= carts && leaves_one_cart(&text, 2 * map.cells().len()) {
            return text;
        }
    }
}

/// Each row and each column has the side of just one rectangle, so tracks meet only by crossing.
fn rectangles(rng: &mut Rng, loops: usize) -> Grid<u8> {
    let mut columns = Vec::from_iter(0..2 * loops as i64);
    let mut rows = columns.clone();
    rng.shuffle(&mut columns);
    rng.shuffle(&mut rows);
    let mut map = Grid::new(2 * loops, 2 * loops, b' ');
    let mut lay = |x: i64, y: i64, piece: u8| {
        let cell = &mut map[Point::new(x, y)];
        *cell = if *cell == b' ' { piece } else { b'+' };
    };
    for (xs, ys) in columns.chunks(2).zip(rows.chunks(2)) {
        let left = xs[0].min(xs[1]);
        let right = xs[0].max(xs[1]);
        let top = ys[0].min(ys[1]);
        let bottom = ys[0].max(ys[1]);
        for x in left + 1..right {
            lay(x, top, b'-');
            lay(x, bottom, b'-');
        }
        for y in top + 1..bottom {
            lay(left, y, b'|');
            lay(right, y, b'|');
        }
        lay(left, top, b'/');
        lay(right, top, b'\\');
        lay(left, bottom, b'\\');
        lay(right, bottom, b'/');
    }
    map
}

fn leaves_one_cart(text: &str, ticks: usize) -> bool {
    let Ok(mut mine) = mine(text) else { return false };
    (0..ticks).any(|_| mine.tick().is_ok() && mine.carts.len() == 1)
}

unusual_inputs!(
    13,
    [
        // Nose to tail, the cart behind moves first only if they go right or down.
        Unusual::new("/-->>--<<-\\\n|         |\n\\----<----/").gives(1, "4,0").gives(2, "1,0"),
        Unusual::new("/><\\\n\\--/").gives(1, "2,0").refused(2, "even number"),
        Unusual::new("/>-\\\n\\-</").refused(1, "limit").slow(),
        Unusual::new("<->").refused(1, "leaves its track"),
    ]
);
