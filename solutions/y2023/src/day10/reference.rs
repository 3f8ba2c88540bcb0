//! A winding loop among junk, and a solver that floods a drawing of three times the size.

use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const PIPES: [(u8, [Direction; 2]); 6] = [
    (b'|', [Up, Down]),
    (b'-', [Left, Right]),
    (b'L', [Up, Right]),
    (b'J', [Up, Left]),
    (b'7', [Down, Left]),
    (b'F', [Down, Right]),
];

fn opens(tile: u8, way: Direction) -> bool {
    PIPES.iter().any(|(pipe, ways)| *pipe == tile && ways.contains(&way))
}

#[generator(10, seed = 1)]
fn field(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(140, scale.sqrt(), 3);
    // For each tile of the loop, the way to the next. It starts as a square.
    let mut onward = Grid::new(side, side, None);
    let length = rng.range(side / 3..=side / 2) as i64;
    let mut tiles = vec![Point::new(1, 1) * ((side as i64 - length) / 2)];
    for way in [Right, Down, Left, Up].into_iter().flat_map(|way| vec![way; length as usize]) {
        let last = tiles[tiles.len() - 1];
        onward[last] = Some(way);
        tiles.push(last + way);
    }
    tiles.pop();
    // Push links sideways, wherever two tiles are free.
    for _ in 0..rng.range(4..=8) * side * side {
        let from = *rng.pick(&tiles);
        let Some(way) = onward[from] else { continue };
        let aside = *rng.pick(&[way.turn_left(), way.turn_right()]);
        let detour = [from + aside, from + aside + way];
        if detour.iter().all(|&tile| onward.get(tile) == Some(&None)) {
            onward[from] = Some(aside);
            (onward[detour[0]], onward[detour[1]]) = (Some(way), Some(aside.reverse()));
            tiles.extend(detour);
        }
    }
    let mut field = Grid::from_fn(side, side, |_| *rng.pick(b"|-LJ7F."));
    for (from, way) in tiles.iter().filter_map(|&from| Some((from, onward[from]?))) {
        let joins = |&pipe: &u8| {
            opens(pipe, way.reverse()) && onward[from + way].is_some_and(|out| opens(pipe, out))
        };
        field[from + way] = PIPES.map(|(pipe, _)| pipe).into_iter().find(joins).unwrap_or(b'.');
    }
    let start = *rng.pick(&tiles);
    field[start] = b'S';
    for junk in field.neighbours(start).filter(|&tile| onward[tile].is_none()) {
        field[junk] = b'.';
    }
    format!("{field}\n")
}

#[day(10, variant = "plain")]
fn farthest_and_enclosed(text: &str) -> Result<(u64, usize)> {
    let field = parse!(text, grid)?;
    let start = field.find(b'S').ok_or("there is no S")?;
    let leads = |from: Point, to: Point| {
        from == start
            || Direction::ALL.iter().any(|&way| from + way == to && opens(field[from], way))
    };
    let steps = field.distances([start], |from, to| leads(from, to) && leads(to, from));
    let centre = |tile: Point| tile * 3 + Point::new(1, 1);
    let mut is_pipe = Grid::new(3 * field.width(), 3 * field.height(), false);
    for from in field.points().filter(|&tile| steps[tile].is_some()) {
        is_pipe[centre(from)] = true;
        for to in field.neighbours(from).filter(|&to| leads(from, to) && leads(to, from)) {
            is_pipe[centre(from) + (to - from)] = true;
        }
    }
    let outside = is_pipe.distances([Point::ORIGIN], |_, to| !is_pipe[to]);
    let enclosed =
        field.points().filter(|&at| steps[at].is_none() && outside[centre(at)].is_none());
    let farthest = steps.cells().iter().flatten().max().map_or(0, |&steps| steps as u64);
    Ok((farthest, enclosed.count()))
}

unusual_inputs!(
    10,
    [
        Unusual::new("F7\nLS").gives(1, 2).gives(2, 0),
        Unusual::new("F-7\nSF|\nL-J").gives(1, 4).gives(2, 1),
        Unusual::new("S-7\n|.|\nL-.").refused(1, "breaks off"),
        Unusual::new("-S7\n.LJ").refused(1, "two pipes"),
        Unusual::new("F7\nLJ").refused(1, "one S"),
    ]
);
