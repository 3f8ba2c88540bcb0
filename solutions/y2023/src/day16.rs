//! The Floor Will Be Lava
//!
//! A beam crosses a grid, is turned by mirrors, and is split in two by splitters that it hits on
//! the flat side. Part 1 counts the tiles that it energizes from the top left. Part 2 wants the
//! most that a beam from anywhere on the edge can energize.
//!
//! `plain.rs` follows each of those hundreds of beams in full. But most either leave soon or fall
//! into one great web of splitters, which is then traced again and again. So light that web once.
//! A beam energizes at most the web and the tiles that it passes on its way there, and those are
//! quick to count. Then follow beams in full from the highest such bound down, until no bound is
//! above the best result. On a grid with no such web, every beam may have to be followed, and the
//! time grows with the tiles times the length of the edge.

mod inputs;
mod plain;

use std::cmp::Reverse;

use aoc_core::limit;
use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;

/// How many splitters are tried in search of the web.
const ATTEMPTS: usize = 20;

/// Over all the beams that are followed in full. On a real input, all its beams together stay under six million.
const MOST_ENERGIZED: usize = 500_000_000;

/// The tile that a beam enters, and its direction.
type Beam = (Point, Direction);

#[input]
fn contraption(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of(r"./\|-")))
}

#[day(16, answer = (7888, 8125))]
#[example(answer = (12, 21))]
fn first_and_best(tiles: &Grid<u8>) -> Result<(usize, usize)> {
    let mut dark = Floor::new(tiles);
    let first = dark.try_beam((Point::ORIGIN, Right));

    let mut with_web = light_web(tiles, &dark);
    let mut bounds = Vec::new();
    for beam in edge_beams(tiles) {
        bounds.push((with_web.always_lit + with_web.try_beam(beam), beam));
    }
    bounds.sort_unstable_by_key(|&(bound, _)| Reverse(bound));

    let mut best = first;
    let mut work = 0;
    for (bound, beam) in bounds {
        if bound <= best {
            break;
        }
        let energized = dark.try_beam(beam);
        best = best.max(energized);
        work += energized;
        limit(work, MOST_ENERGIZED, "tiles passed by all beams")?;
    }
    Ok((first, best))
}

/// A floor with the light of one splitter that spreads far. The choice only matters for speed, as
/// any light gives true bounds, and so does none.
fn light_web(tiles: &Grid<u8>, after_first_beam: &Floor) -> Floor {
    // One that is far from the first beam's start, and was reached by it, is likely in the web.
    let splitters = || tiles.find_all(b'|').filter(|at| at.y >= tiles.size().y / 2);
    let likely = splitters().filter(|&at| after_first_beam.tiles[at].split_in > 0);
    for splitter in likely.chain(splitters()).take(ATTEMPTS) {
        let mut floor = Floor::new(tiles);
        floor.always_lit = floor.shine((splitter, Right), ALWAYS);
        if floor.always_lit > tiles.cells().len() / 8 {
            return floor;
        }
    }
    Floor::new(tiles)
}

fn edge_beams(tiles: &Grid<u8>) -> Vec<Beam> {
    let last = tiles.bounds().max;
    let mut beams = Vec::new();
    for y in 0..=last.y {
        beams.extend([(Point::new(0, y), Right), (Point::new(last.x, y), Left)]);
    }
    for x in 0..=last.x {
        beams.extend([(Point::new(x, 0), Down), (Point::new(x, last.y), Up)]);
    }
    beams
}

/// Each beam that is tried gets the next number, from 1. A mark with a lower number counts as no
/// mark, so nothing has to be wiped between trials.
type Trial = u32;

/// The marks of the web hold in every trial.
const ALWAYS: Trial = Trial::MAX;

struct Tile {
    kind: u8,
    energized_in: Trial,
    split_in: Trial,
}

struct Floor {
    tiles: Grid<Tile>,
    last_trial: Trial,
    /// How many tiles the web has.
    always_lit: usize,
}

impl Floor {
    fn new(tiles: &Grid<u8>) -> Self {
        let tiles = tiles.map(|&kind| Tile { kind, energized_in: 0, split_in: 0 });
        Self { tiles, last_trial: 0, always_lit: 0 }
    }

    /// Counts the tiles that the beam energizes, but for those of the web.
    fn try_beam(&mut self, beam: Beam) -> usize {
        self.last_trial += 1;
        self.shine(beam, self.last_trial)
    }

    fn shine(&mut self, (start, way): Beam, trial: Trial) -> usize {
        let mut energized = 0;
        let mut beams = vec![(start, way.step())];
        while let Some((mut place, mut step)) = beams.pop() {
            while let Some(tile) = self.tiles.get_mut(place) {
                if tile.energized_in < trial {
                    energized += 1;
                }
                tile.energized_in = tile.energized_in.max(trial);
                match tile.kind {
                    b'.' => {}
                    b'/' => step = Point::new(-step.y, -step.x),
                    b'\\' => step = Point::new(step.y, step.x),
                    // Both ways out of this splitter are taken care of. This also ends every loop,
                    // as a beam can only get into one by being split.
                    _ if tile.split_in >= trial => break,
                    b'|' if step.x == 0 => {}
                    b'-' if step.y == 0 => {}
                    _ => {
                        tile.split_in = trial;
                        step = step.turn_right();
                        beams.push((place - step, -step));
                    }
                }
                place += step;
            }
        }
        energized
    }
}
