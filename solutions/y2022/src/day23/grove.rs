//! A rectangle of tiles with a bit each, laid out so that neighbours are cheap to fetch.
//!
//! If a row's tiles were the bits of a word, looking west or east would take shifts, with carries
//! from word to word. Instead the grove is cut across into eight *bands* of rows. They are stacked
//! like sheets of paper in one grid of bytes: the top band is bit 0 of every byte, the next is bit 1,
//! and so on. For a grove of 16 rows, this shows which of them each bit holds:
//!
//! ```text
//! row of bytes       bit 0   bit 1   bit 2  ...  bit 7
//! margin               -       0       2          12
//! margin               -       1       3          13
//! first row            0       2       4          14
//! second row           1       3       5          15
//! margin               2       4       6           -
//! margin               3       5       7           -
//! ```
//!
//! A tile's neighbours are then the same bit of the neighbouring bytes. So 64 bytes in a row hold
//! 512 tiles, and the 64 bytes that start one further on hold the eastern neighbour of each.
//!
//! Only at the top and bottom of a band does the neighbour belong to another bit. The margins hold
//! copies of those rows, shifted by a bit. They are two rows deep, as two elves who propose the same
//! tile stand two rows apart.
//!
//! Sideways, one row runs on into the next, which is harmless while no elf is on the edge.

use std::ops::Range;

use aoc_core::prelude::*;
use aoc_core::{limit, set_bits};

/// The bytes that are handled at once.
pub const VECTOR: usize = 64;
pub const MARGIN_ROWS: usize = 2;
const BANDS: usize = 8;
const MOST_TILES: usize = 500_000_000;

/// A set of tiles, in the layout above.
pub type Layer = Vec<u8>;

pub struct Grove {
    /// Where its top left tile is, counted from that of the scan.
    origin: Point,
    pub width: usize,
    band_height: usize,
    pub elves: Layer,
    /// Room for a round to note the elves who propose north, south, west and east.
    pub proposals: [Layer; 4],
}

impl Grove {
    /// A grove with these elves in its middle, and free ground on every side.
    pub fn around(elves: &[Point]) -> Result<Self> {
        let bounds = Bounds::of(elves.iter().copied()).ok_or("there are no elves")?;
        let size = bounds.size();
        // Any two rows fill whole vectors. A band has an even number of rows, so it does too.
        let width = with_room_to_spread(size.x).next_multiple_of(VECTOR / 2);
        let height = with_room_to_spread(size.y).next_multiple_of(2 * BANDS);
        limit(width * height, MOST_TILES, "tiles")?;
        let free = Point::new(width as i64, height as i64) - size;
        let origin = bounds.min - free / 2;

        let band_height = height / BANDS;
        let mut layer = vec![0; width * (band_height + 2 * MARGIN_ROWS)];
        let proposals = std::array::from_fn(|_| layer.clone());
        for &elf in elves {
            let x = (elf.x - origin.x) as usize;
            let y = (elf.y - origin.y) as usize;
            let band = y / band_height;
            let row = MARGIN_ROWS + y % band_height;
            layer[row * width + x] |= 1 << band;
        }
        Ok(Self { origin, width, band_height, elves: layer, proposals })
    }

    pub fn tiles(&self) -> usize {
        self.width * self.band_height * BANDS
    }

    /// The bytes of a layer that lie between its margins.
    pub fn inside(&self) -> Range<usize> {
        let start = MARGIN_ROWS * self.width;
        start..start + self.band_height * self.width
    }

    pub fn elves(&self) -> Vec<Point> {
        let mut elves = Vec::new();
        for (row, bytes) in self.elves[self.inside()].chunks(self.width).enumerate() {
            for (x, &byte) in bytes.iter().enumerate() {
                for band in set_bits(u64::from(byte)) {
                    let y = band * self.band_height + row;
                    elves.push(self.origin + Point::new(x as i64, y as i64));
                }
            }
        }
        elves
    }

    pub fn has_elf_on_edge(&self) -> bool {
        const TOP_BAND: u8 = 1;
        const BOTTOM_BAND: u8 = 1 << (BANDS - 1);
        let bytes = &self.elves[self.inside()];
        let bands_with_elves = |row: &[u8]| row.iter().fold(0, |bands, byte| bands | byte);
        let first_row = &bytes[..self.width];
        let last_row = &bytes[bytes.len() - self.width..];

        let on_top = bands_with_elves(first_row) & TOP_BAND != 0;
        let at_bottom = bands_with_elves(last_row) & BOTTOM_BAND != 0;
        let at_a_side = bytes.chunks(self.width).any(|row| row[0] != 0 || row[self.width - 1] != 0);
        on_top || at_bottom || at_a_side
    }
}

/// The length of a side, with at least three free tiles at each end. A long side gets more, or the
/// elves would be moved to a larger grove so often that it would cost more than the rounds do.
fn with_room_to_spread(side: i64) -> usize {
    const FREE_AT_EACH_END: i64 = 3;
    const TILES_PER_EXTRA_TILE: i64 = 32;
    (side + 2 * FREE_AT_EACH_END + side / TILES_PER_EXTRA_TILE) as usize
}
