//! Donut Maze: the shortest way through a maze with portals, and then through one whose inner portals lead a level down.
//!
//! The corridors are the same on every level, so they are measured once, from each opening to each other. Dijkstra's
//! search then goes over pairs of an opening and a level.
//!
//! The levels have no end, but the search may stop at the square of the number of portals. A route enters each level
//! on the way to its deepest point by some portal, and leaves it by some portal on the way back. If two levels have
//! the same two, the stretch between them can be cut out, so the route was not the shortest.

use std::collections::{BTreeMap, VecDeque};

use aoc_core::prelude::*;
use aoc_core::{Paths, limit};

mod inputs;
mod plain;
mod show;

const MOST_TILES: usize = 4_000_000;
const MOST_STEPS: usize = 100_000_000;
const MOST_MOVES: usize = 5_000_000;

/// An open tile with a label beside it.
struct Opening {
    at: Point,
    is_outer: bool,
    /// The number of the other end of its portal.
    partner: Option<usize>,
}

struct Maze {
    tiles: Grid<u8>,
    openings: Vec<Opening>,
    start: usize,
    goal: usize,
}

#[input]
fn maze(text: &str) -> Result<Maze> {
    let tiles = parse!(text, drawing)?.padded(2, b' ');
    limit(tiles.cells().len(), MOST_TILES, "tiles")?;
    let is_foreign =
        |symbol: char| symbol.is_ascii_graphic() && !matches!(symbol, '#' | '.' | 'A'..='Z');
    if let Some(symbol) = text.matches(is_foreign).next() {
        return Err(Error::at(symbol, "expected a wall, a floor or a capital letter"));
    }
    let outside = outside(&tiles);

    let mut openings = Vec::new();
    let mut by_label: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (near, _) in tiles.iter().filter(|(_, tile)| tile.is_ascii_uppercase()) {
        for way in Direction::ALL.into_iter().filter(|&way| tiles[near + way] == b'.') {
            let far = near - way;
            ensure!(
                tiles[far].is_ascii_uppercase(),
                "the label in row {}, column {} has only one letter: has a line lost its indent?",
                near.y - 1,
                near.x - 1
            );
            // A label is read rightward or downward, whichever side it is on.
            let label =
                [near.min(far), near.max(far)].iter().map(|&at| char::from(tiles[at])).collect();
            by_label.entry(label).or_default().push(openings.len());
            openings.push(Opening {
                at: near + way,
                is_outer: !outside.contains(near),
                partner: None,
            });
        }
    }

    let mut only = |label: &str| match by_label.remove(label).unwrap_or_default()[..] {
        [opening] => Ok(opening),
        ref found => Err(Error::new(format!(
            "the label {label} stands at {} openings, where one is due",
            found.len()
        ))),
    };
    let start = only("AA")?;
    let goal = only("ZZ")?;
    for (label, ends) in by_label {
        let [one, other] = ends[..] else {
            bail!("the label {label} stands at {} openings, where two are due", ends.len());
        };
        openings[one].partner = Some(other);
        openings[other].partner = Some(one);
    }
    Ok(Maze { tiles, openings, start, goal })
}

/// The outer edge of the walls and floors.
fn outside(tiles: &Grid<u8>) -> Bounds {
    let built = tiles.iter().filter(|&(_, &tile)| tile == b'#' || tile == b'.');
    Bounds::of(built.map(|(at, _)| at)).unwrap_or(tiles.bounds())
}

/// For each opening, the openings that can be walked to, and in how many steps.
fn corridors(maze: &Maze) -> Result<Vec<Vec<(usize, u64)>>> {
    let tiles = maze.tiles.cells();
    let width = maze.tiles.width();
    let places: Vec<usize> =
        maze.openings.iter().map(|opening| maze.tiles.index_of(opening.at)).collect();
    // For each tile, the last search that came to it, and in how many steps.
    let mut visits = vec![(usize::MAX, 0); tiles.len()];
    let mut queue = VecDeque::new();
    let mut work = 0;
    let mut corridors = Vec::new();
    for (search, &start) in places.iter().enumerate() {
        visits[start] = (search, 0);
        queue.push_back(start);
        while let Some(tile) = queue.pop_front() {
            work += 1;
            for next in [tile - width, tile - 1, tile + 1, tile + width] {
                if tiles[next] == b'.' && visits[next].0 != search {
                    visits[next] = (search, visits[tile].1 + 1);
                    queue.push_back(next);
                }
            }
        }
        limit(work, MOST_STEPS, "steps in measuring the corridors")?;
        let reached =
            (0..places.len()).filter(|&to| to != search && visits[places[to]].0 == search);
        corridors.push(reached.map(|to| (to, visits[places[to]].1)).collect());
    }
    Ok(corridors)
}

#[day(20, part = 1, answer = 71, with(has_levels = false))]
#[example(answer = 25)]
#[day(20, part = 2, answer = 302, with(has_levels = true))]
#[example(answer = 28)]
fn fewest_steps(maze: &Maze, has_levels: bool) -> Result<u64> {
    let corridors = corridors(maze)?;
    let deepest = (maze.openings.len() / 2).pow(2);
    let mut work = 0;
    // A move is a corridor, and then the portal at its end.
    let moves = |&(from, level): &(usize, usize)| {
        let mut moves = Vec::new();
        work += 1 + corridors[from].len();
        if work > MOST_MOVES {
            return moves;
        }
        for &(to, steps) in &corridors[from] {
            let opening = &maze.openings[to];
            let next_level = match (has_levels, opening.is_outer) {
                (false, _) => Some(level),
                (true, true) => level.checked_sub(1),
                (true, false) => Some(level + 1).filter(|&next| next <= deepest),
            };
            if let Some(arrival) = opening.partner.zip(next_level) {
                moves.push((arrival, steps + 1));
            } else if to == maze.goal && level == 0 {
                moves.push(((to, level), steps));
            }
        }
        moves
    };
    let steps = Paths::search([(maze.start, 0)], moves, |&state| state == (maze.goal, 0)).cost();
    limit(work, MOST_MOVES, "moves between portals")?;
    Ok(steps.ok_or("no way leads from AA to ZZ")?)
}
