//! Every way to lay the tiles, by backtracking.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

use super::Tile;

const MOST_STEPS: usize = 50_000_000;
const MOST_LAYOUTS: usize = 100_000;

/// A tile in one of its eight orientations.
#[derive(Clone, Copy)]
pub struct Piece {
    pub tile: usize,
    is_transposed: bool,
    is_upside_down: bool,
    is_mirrored: bool,
}

impl Piece {
    /// Brings cells that lie as the tile was given into this orientation.
    pub fn turn(self, cells: &Grid<bool>) -> Grid<bool> {
        let cells = if self.is_transposed { cells.transpose() } else { cells.clone() };
        let cells = if self.is_upside_down { cells.flip_top_bottom() } else { cells };
        if self.is_mirrored { cells.flip_left_right() } else { cells }
    }
}

/// A piece with its edges. Equal edges have equal numbers.
#[derive(Clone, Copy)]
struct Edged {
    piece: Piece,
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

struct Search {
    /// How many tiles lie in a row.
    width: usize,
    /// For each edge, the pieces that have it on that side.
    by_left: Vec<Vec<Edged>>,
    by_top: Vec<Vec<Edged>>,
}

#[derive(Default)]
struct Progress {
    laid: Vec<Edged>,
    is_used: Vec<bool>,
    layouts: Vec<Vec<Piece>>,
    steps: usize,
}

/// Each layout has its pieces in reading order. There is at least one.
pub fn layouts(tiles: &[Tile]) -> Result<Vec<Vec<Piece>>> {
    let pieces = pieces(tiles);
    let edges = pieces.iter().map(|piece| piece.left + 1).max().unwrap_or(0);
    let mut search = Search {
        width: tiles.len().isqrt(),
        by_left: vec![Vec::new(); edges],
        by_top: vec![Vec::new(); edges],
    };
    for &piece in &pieces {
        search.by_left[piece.left].push(piece);
        search.by_top[piece.top].push(piece);
    }
    let mut progress = Progress { is_used: vec![false; tiles.len()], ..Progress::default() };
    search.lay_one_of(&pieces, &mut progress)?;
    ensure!(!progress.layouts.is_empty(), "the tiles do not fit together");
    Ok(progress.layouts)
}

fn pieces(tiles: &[Tile]) -> Vec<Edged> {
    let mut numbers = FxHashMap::default();
    let mut pieces = Vec::new();
    for (tile, Tile { cells, .. }) in tiles.iter().enumerate() {
        for way in 0..8 {
            let piece = Piece {
                tile,
                is_transposed: way & 1 != 0,
                is_upside_down: way & 2 != 0,
                is_mirrored: way & 4 != 0,
            };
            let cells = piece.turn(cells);
            let mut number = |side| {
                let unused = numbers.len();
                *numbers.entry(cells.edge(side)).or_insert(unused)
            };
            pieces.push(Edged {
                piece,
                top: number(Direction::Up),
                bottom: number(Direction::Down),
                left: number(Direction::Left),
                right: number(Direction::Right),
            });
        }
    }
    pieces
}

impl Search {
    /// Tries each candidate in the next place, and goes on from those that fit.
    fn lay_one_of(&self, candidates: &[Edged], progress: &mut Progress) -> Result<()> {
        progress.steps += candidates.len();
        limit(progress.steps, MOST_STEPS, "tiles tried")?;
        let place = progress.laid.len();
        let above = place.checked_sub(self.width).map(|above| progress.laid[above].bottom);
        for &candidate in candidates {
            let tile = candidate.piece.tile;
            if progress.is_used[tile] || above.is_some_and(|edge| edge != candidate.top) {
                continue;
            }
            progress.is_used[tile] = true;
            progress.laid.push(candidate);
            self.go_on(progress)?;
            progress.laid.pop();
            progress.is_used[tile] = false;
        }
        Ok(())
    }

    fn go_on(&self, progress: &mut Progress) -> Result<()> {
        let place = progress.laid.len();
        if place == self.width * self.width {
            progress.layouts.push(progress.laid.iter().map(|laid| laid.piece).collect());
            progress.steps += place * 10;
            limit(progress.layouts.len(), MOST_LAYOUTS, "ways to lay the tiles")
        } else if place.is_multiple_of(self.width) {
            self.lay_one_of(&self.by_top[progress.laid[place - self.width].bottom], progress)
        } else {
            self.lay_one_of(&self.by_left[progress.laid[place - 1].right], progress)
        }
    }
}
