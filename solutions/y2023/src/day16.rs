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
    parse!(text, grid(one_of("." => b'.', "/" => b'/', "\\" => b'\\', "|" => b'|', "-" => b'-')))
}

#[day(16, part = 1, answer = 7888)]
#[example(answer = 12)]
fn from_top_left(tiles: &Grid<u8>) -> usize {
    Light::new(tiles).energize((Point::ORIGIN, Right))
}

#[day(16, part = 2, answer = 8125)]
#[example(answer = 21)]
fn from_best_edge(tiles: &Grid<u8>) -> usize {
    let (mut dark, mut with_web) = (Light::new(tiles), Light::new(tiles));
    // Any splitter's light gives true bounds, as does none. One that spreads far gives close ones.
    let splitters = tiles.find_all(b'|').filter(|at| at.y >= tiles.size().y / 2).take(20);
    let spreads = |&beam: &Beam| dark.energize(beam) > tiles.cells().len() / 8;
    let source = splitters.map(|at| (at, Right)).find(spreads);
    let web = source.map_or(0, |beam| with_web.shine(beam, u32::MAX));

    let bounds = edge_beams(tiles).map(|beam| (web + with_web.energize(beam), beam));
    let mut best = 0;
    for (bound, beam) in bounds.sorted_unstable_by_key(|&(bound, _)| Reverse(bound)) {
        if bound > best {
            best = best.max(dark.energize(beam));
        }
    }
    best
}

fn edge_beams(tiles: &Grid<u8>) -> impl Iterator<Item = Beam> {
    let last = tiles.bounds().max;
    let rows = (0..=last.y).map(move |y| [((0, y), Right), ((last.x, y), Left)]);
    let columns = (0..=last.x).map(move |x| [((x, 0), Down), ((x, last.y), Up)]);
    rows.chain(columns).flatten().map(|(place, way)| (place.into(), way))
}

/// Tiles hold the number of the last trial that got there, so nothing is wiped between trials.
struct Light<'a> {
    tiles: &'a Grid<u8>,
    energized: Grid<u32>,
    split: Grid<u32>,
    trials: u32,
}

impl<'a> Light<'a> {
    fn new(tiles: &'a Grid<u8>) -> Self {
        Self { tiles, energized: tiles.map(|_| 0), split: tiles.map(|_| 0), trials: 0 }
    }

    fn energize(&mut self, beam: Beam) -> usize {
        self.trials += 1;
        self.shine(beam, self.trials)
    }

    /// Counts the tiles that the beam energizes, except those that a higher trial has marked.
    fn shine(&mut self, (start, way): Beam, trial: u32) -> usize {
        let (mut beams, mut count) = (vec![(start, way.step())], 0);
        while let Some((mut place, mut step)) = beams.pop() {
            while let Some(&tile) = self.tiles.get(place) {
                count += usize::from(self.energized[place] < trial);
                self.energized[place] = self.energized[place].max(trial);
                match tile {
                    b'.' => {}
                    b'/' => step = Point::new(-step.y, -step.x),
                    b'\\' => step = Point::new(step.y, step.x),
                    // Both ways out are taken care of. This also ends every loop.
                    _ if self.split[place] >= trial => break,
                    _ if (tile == b'|') == (step.x == 0) => {}
                    _ => {
                        self.split[place] = trial;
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
