//! Scaffolding that is built from three functions.

use aoc_common::intcode::assemble;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use rustc_hash::FxHashSet;

/// A turn, and a straight run.
#[derive(Clone, Copy)]
struct Leg {
    turns_right: bool,
    length: i64,
}

/// The robot's memory keeps a route to about real size.
#[generator(17, seed = 1)]
fn scaffolding(rng: &mut Rng, scale: f64) -> String {
    let calls = scaled(10, scale.sqrt(), 3).min(10);
    let longest = scaled(6, scale.sqrt(), 3).min(6) as i64;
    loop {
        // Even lengths keep parallel runs apart.
        let functions = [(); 3].map(|()| {
            let legs = 0..rng.range(3..=4);
            Vec::from_iter(legs.map(|_| Leg {
                turns_right: rng.chance(0.5),
                length: 2 * rng.range(longest / 3..=longest),
            }))
        });
        let mut main: Vec<usize> = (0..calls).map(|call| call % 3).collect();
        rng.shuffle(&mut main);
        let legs: Vec<Leg> =
            main.iter().flat_map(|&function| functions[function].clone()).collect();
        if let Some(view) = build(&legs) {
            return program(&view, rng.range(500_000..1_500_000));
        }
    }
}

/// The picture, if the route meets itself, and only ever straight across.
fn build(legs: &[Leg]) -> Option<Grid<u8>> {
    let mut at = Point::ORIGIN;
    let mut facing = Direction::Up;
    let mut scaffold = FxHashSet::from_iter([at]);
    let mut corners = vec![at];
    let mut crossings = 0;
    for leg in legs {
        facing = if leg.turns_right { facing.turn_right() } else { facing.turn_left() };
        for step in 1..=leg.length {
            at += facing;
            if !scaffold.insert(at) {
                if step == leg.length || corners.contains(&at) {
                    return None;
                }
                crossings += 1;
            }
        }
        corners.push(at);
    }
    if crossings <= legs.len() / 6 {
        return None;
    }
    let bounds = Bounds::of(corners)?;
    let mut view = Grid::of_size(bounds.size(), b'.');
    for at in scaffold {
        view[at - bounds.min] = b'#';
    }
    view[-bounds.min] = b'^';
    Some(view)
}

fn program(view: &Grid<u8>, dust: i64) -> String {
    let cells: Vec<i64> =
        view.rows().flat_map(|row| row.iter().chain(b"\n")).map(|&cell| cell.into()).collect();
    let robot = cells.iter().take_while(|&&cell| cell != i64::from(b'^')).count();
    let row = view.size().x + 1;
    assemble(
        include_str!("robot.asm"),
        &[
            ("THREE", &[3]),
            ("VIEW", &cells),
            ("VIEW_LENGTH", &[cells.len() as i64]),
            ("ROBOT", &[robot as i64]),
            ("UNVISITED", &[view.count(b'#') as i64]),
            ("DUST", &[dust]),
            ("STRIDE", &[-row, 1, row, -1]),
            ("LEFT_OF", &[3, 0, 1, 2]),
            ("RIGHT_OF", &[1, 2, 3, 0]),
            ("LINES", &[0; 5 * 21]),
        ],
    )
}

fn showing(width: usize, cells: &str) -> Unusual {
    Unusual::new(program(&Grid::from_cells(width, cells.into()), 5000))
}

/// The straight route visits all of this, but does not fit in three functions.
const TURNS_AT_CROSSINGS: &str = "\
....^####\
........#\
..###.###\
..#.#.#..\
#######..\
#.#.#....\
#####....\
..#......\
#######..\
#.....#..\
###.###..\
..#.#....\
..###....";

unusual_inputs!(
    17,
    [
        // The robot has to turn round first.
        showing(1, "^###").gives(1, 0).gives(2, 5000),
        // It has to come back out of dead ends.
        showing(3, ".#.###.^.").gives(1, 1).gives(2, 5000),
        showing(9, TURNS_AT_CROSSINGS).gives(2, 5000),
        showing(4, "^#.#").refused(2, "no route"),
        Unusual::new("104,65,99").refused(1, "no scaffolding"),
    ]
);
