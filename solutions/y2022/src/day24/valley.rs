//! The map as bits. Blizzards are never moved: each kind is stored twice over, end to end along
//! the way that it blows, so that any minute is a window on the same bits.

use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

/// The valley's rows times its strips, which bounds the memory.
const MAX_WORDS: usize = 1_000_000;

/// The columns in a strip.
pub(super) const BITS: usize = 64;
/// The rows in a vector.
pub(super) const LANES: usize = 4;

/// The ground between the walls, whose top left tile is the origin.
#[derive(Debug)]
pub(super) struct Valley {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) entrance: Point,
    pub(super) exit: Point,
    /// The tiles free of `<`, `>`, `^` and `v` at the start. The first two have none below the
    /// bottom wall, and the last two none beyond the right wall.
    pub(super) calm: [Strips; 4],
}

/// One bit a tile, cut into upright strips so that a vector holds rows that follow each other.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Strips {
    pub(super) rows: usize,
    pub(super) words: Vec<u64>,
}

impl Strips {
    pub(super) fn new(strips: usize, rows: usize) -> Self {
        Self { rows, words: vec![0; strips * rows] }
    }

    #[inline(always)]
    pub(super) fn word(&mut self, strip: usize, row: usize) -> &mut u64 {
        &mut self.words[strip * self.rows + row]
    }

    /// `count` vectors of one strip, from `row` down.
    #[inline(always)]
    pub(super) fn vectors(&self, strip: usize, row: usize, count: usize) -> &[[u64; LANES]] {
        // The strip and the row are within `words`, so this cannot wrap.
        &self.words[strip.wrapping_mul(self.rows).wrapping_add(row)..].as_chunks().0[..count]
    }
}

impl Valley {
    pub(super) fn new(lines: &[&str]) -> Result<Self> {
        let width = lines.first().map_or(0, |top| top.trim_ascii_end().len().saturating_sub(2));
        let [top, inside @ .., bottom] = lines else { bail!("the valley needs two walls") };
        let (height, strips) = (inside.len(), width.div_ceil(BITS));
        let (entrance, exit) = (gate(top, width, -1)?, gate(bottom, width, height as i64)?);
        ensure!(height > 0, "there is no ground between the walls");
        ensure!(
            strips * height <= MAX_WORDS,
            "the valley passes the limit of {MAX_WORDS} runs of up to {BITS} tiles"
        );

        let rows = height.next_multiple_of(LANES);
        let (across, upright) =
            (Strips::new(2 * strips + 1, rows), Strips::new(strips, height + rows));
        let mut calm = [across.clone(), across, upright.clone(), upright];
        let mut twice = vec![0; (2 * strips + 1) * BITS];
        for (y, line) in inside.iter().enumerate() {
            let tiles = between_walls(line, width, |tile| {
                matches!(tile, b'.' | b'<' | b'>' | b'^' | b'v')
            })?;
            twice[..width].copy_from_slice(tiles);
            twice[width..2 * width].copy_from_slice(tiles);
            for (strip, tiles) in twice.as_chunks().0.iter().enumerate() {
                let [left, right, up, down] = free_of_blizzards(tiles);
                *calm[0].word(strip, y) = left;
                *calm[1].word(strip, y) = right;
                if strip < strips {
                    let within = u64::MAX >> (BITS * (strip + 1)).saturating_sub(width);
                    for y in [y, y + height] {
                        *calm[2].word(strip, y) = up & within;
                        *calm[3].word(strip, y) = down & within;
                    }
                }
            }
        }
        Ok(Self { width, height, entrance, exit, calm })
    }
}

fn gate(wall: &str, width: usize, y: i64) -> Result<Point> {
    let tiles = between_walls(wall, width, |tile| matches!(tile, b'#' | b'.'))?;
    let mut gates = (0..).zip(tiles).filter(|(_, tile)| **tile == b'.');
    match (gates.next(), gates.next()) {
        (Some((x, _)), None) => Ok(Point::new(x, y)),
        _ => Err(Error::at(wall, "expected a wall with exactly one gate")),
    }
}

fn between_walls(line: &str, width: usize, belongs: impl Fn(u8) -> bool) -> Result<&[u8]> {
    let line = line.trim_ascii_end();
    let no_wall = |x| Error::at(&line[line.floor_char_boundary(x)..], "expected the wall \"#\"");
    let rest = line.strip_prefix('#').ok_or_else(|| no_wall(0))?;
    let tiles = rest.strip_suffix('#').ok_or_else(|| no_wall(rest.len()))?;
    match tiles.bytes().position(|tile| !belongs(tile)) {
        Some(x) => Err(Error::at(&tiles[x..], "this does not belong in this row of the valley")),
        None if tiles.len() == width => Ok(tiles.as_bytes()),
        None => {
            Err(Error::at(line, format!("expected a row of {} tiles, like the first", width + 2)))
        }
    }
}

fn free_of_blizzards(tiles: &[u8; BITS]) -> [u64; 4] {
    dispatch!(Level::new(), simd => {
        let tiles = u8x64::load_array_ref(simd, tiles);
        let mut free = [0; 4];
        for (free, blizzard) in free.iter_mut().zip(*b"<>^v") {
            *free = !tiles.simd_eq(blizzard).to_bitmask();
        }
        free
    })
}
