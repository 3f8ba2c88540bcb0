//! The Floor Will Be Lava: most beams either leave soon or fall into one great web of splitters.
//! Light that web once. A beam then energizes at most the web and what it passes on its way there,
//! which is quick to count, and only the beams with the highest such bounds are followed in full.

mod reference;

use std::cmp::Reverse;

use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;
use itertools::Itertools;

/// The tile that a beam enters, and its direction.
type Beam = (Point, Direction);

#[input]
fn contraption(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of(r"./\|-")))
}

#[day(16, answer = (7888, 8125))]
#[example(answer = (12, 21))]
fn first_and_best(tiles: &Grid<u8>) -> (usize, usize) {
    let mut dark = Light::new(tiles);
    let first = dark.energize((Point::ORIGIN, Right));

    let (web, mut with_web) = web(tiles, &dark).unwrap_or_else(|| (0, Light::new(tiles)));
    let bounds = edge_beams(tiles).map(|beam| (web + with_web.energize(beam), beam));
    let mut best = first;
    for (bound, beam) in bounds.sorted_unstable_by_key(|&(bound, _)| Reverse(bound)) {
        if bound > best {
            best = best.max(dark.energize(beam));
        }
    }
    (first, best)
}

/// The light of a splitter that spreads far, and its number of tiles. The choice only matters for
/// speed, as any light gives true bounds. A splitter that `first` has split is likely in the web.
fn web(tiles: &Grid<u8>, first: &Light) -> Option<(usize, Light)> {
    let splitters = || tiles.find_all(b'|').filter(|at| at.y >= tiles.size().y / 2);
    let likely = splitters().filter(|&at| first.tiles[at].split > 0);
    likely.chain(splitters()).take(20).find_map(|splitter| {
        let mut light = Light::new(tiles);
        let count = light.shine((splitter, Right), u32::MAX);
        (count > tiles.cells().len() / 8).then_some((count, light))
    })
}

fn edge_beams(tiles: &Grid<u8>) -> impl Iterator<Item = Beam> {
    let last = tiles.bounds().max;
    let rows = (0..=last.y).map(move |y| [((0, y), Right), ((last.x, y), Left)]);
    let columns = (0..=last.x).map(move |x| [((x, 0), Down), ((x, last.y), Up)]);
    rows.chain(columns).flatten().map(|(place, way)| (place.into(), way))
}

/// It holds the number of the last trial that got there, so nothing is wiped between trials.
struct Tile {
    kind: u8,
    energized: u32,
    split: u32,
}

struct Light {
    tiles: Grid<Tile>,
    trials: u32,
}

impl Light {
    fn new(tiles: &Grid<u8>) -> Self {
        Self { tiles: tiles.map(|&kind| Tile { kind, energized: 0, split: 0 }), trials: 0 }
    }

    fn energize(&mut self, beam: Beam) -> usize {
        self.trials += 1;
        self.shine(beam, self.trials)
    }

    /// Counts the tiles that the beam energizes, except those that a higher trial has marked.
    fn shine(&mut self, (start, way): Beam, trial: u32) -> usize {
        let (mut beams, mut count) = (vec![(start, way.step())], 0);
        while let Some((mut place, mut step)) = beams.pop() {
            while let Some(tile) = self.tiles.get_mut(place) {
                count += usize::from(tile.energized < trial);
                tile.energized = tile.energized.max(trial);
                match tile.kind {
                    b'.' => {}
                    b'/' => step = Point::new(-step.y, -step.x),
                    b'\\' => step = Point::new(step.y, step.x),
                    // Both ways out are taken care of. This also ends every loop.
                    _ if tile.split >= trial => break,
                    kind if (kind == b'|') == (step.x == 0) => {}
                    _ => {
                        tile.split = trial;
                        step = step.turn_right();
                        beams.push((place - step, -step));
                    }
                }
                place += step;
            }
        }
        count
    }
}
