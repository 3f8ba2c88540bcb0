//! A rectangle of tiles that follows the elves as they spread.
//!
//! It is cut across into eight bands, which lie on top of each other, one in each bit of a grid of
//! bytes. A tile's neighbours are then the same bit of the neighbouring bytes, and a load from a
//! slightly different address fetches them for 256 tiles at once. Only the rows just beyond a band
//! belong to another bit; they are copied there before they are read.

use aoc_core::prelude::*;
use fearless_simd::{prelude::*, u8x32};

pub(super) const LANES: usize = 32;
const BANDS: usize = 8;
/// The least room on each side of the elves in a new grove.
const MARGIN: i64 = 3;

#[derive(Clone, Debug)]
pub(super) struct Grove {
    pub(super) elves: Layer,
    /// Where its top left tile is, counted from that of the scan.
    origin: Point,
}

/// One bit for each tile of a grove.
#[derive(Clone, Debug)]
pub(super) struct Layer {
    width: usize,
    band_height: usize,
    /// The bands, with two more rows above them and two below.
    bytes: Vec<u8>,
}

impl Grove {
    /// `None` if there are no elves.
    pub(super) fn new(scan: &Grid<bool>) -> Option<Self> {
        scan.cells().contains(&true).then(|| {
            let max = Point::new(scan.width() as i64 - 1, scan.height() as i64 - 1);
            let mut grove = Self::around(Bounds { min: Point::ORIGIN, max });
            for (y, row) in (0..).zip(scan.rows()) {
                grove.plant(Point::new(0, y), row.iter().copied());
            }
            grove
        })
    }

    /// The same elves in the middle of a grove that has room on every side.
    pub(super) fn with_room(&self) -> Self {
        let bounds @ Bounds { min, max } = self.bounds();
        let columns = (min.x - self.origin.x) as usize..=(max.x - self.origin.x) as usize;
        let mut grove = Self::around(bounds);
        for y in min.y..=max.y {
            let (row, bit) = self.elves.row((y - self.origin.y) as usize);
            grove.plant(
                Point::new(min.x, y),
                row[columns.clone()].iter().map(|byte| byte & bit != 0),
            );
        }
        grove
    }

    /// Sides that are multiples of 16 make the bands, and any two rows, fill whole vectors.
    fn around(bounds: Bounds) -> Self {
        let size = bounds.size();
        // A long side gets more room, or copying the grove would cost more than the rounds.
        let padded = |side: i64| ((side + 2 * MARGIN + side / 64) as usize).next_multiple_of(16);
        let (width, height) = (padded(size.x), padded(size.y));
        let margins = Point::new((width as i64 - size.x) / 2, (height as i64 - size.y) / 2);
        Self { elves: Layer::new(width, height / BANDS), origin: bounds.min - margins }
    }

    fn plant(&mut self, left: Point, elves: impl Iterator<Item = bool>) {
        let Point { x, y } = left - self.origin;
        let (start, bit) = self.elves.locate(y as usize);
        for (byte, elf) in self.elves.bytes[start + x as usize..].iter_mut().zip(elves) {
            *byte |= if elf { bit } else { 0 };
        }
    }

    /// The smallest rectangle that holds every elf.
    pub(super) fn bounds(&self) -> Bounds {
        let Layer { width, band_height, .. } = self.elves;
        let mut columns = vec![0; width];
        let mut rows = vec![0; band_height * BANDS];
        for (y, row) in self.elves.bands().chunks_exact(width).enumerate() {
            columns.iter_mut().zip(row).for_each(|(column, byte)| *column |= byte);
            let bands = union(row);
            (0..BANDS).for_each(|band| rows[band * band_height + y] = bands & 1 << band);
        }
        let [(left, right), (top, bottom)] = [columns, rows].map(|lines| {
            let ends = lines
                .iter()
                .position(|&line| line != 0)
                .zip(lines.iter().rposition(|&line| line != 0));
            ends.map(|(first, last)| (first as i64, last as i64)).expect("a grove has elves")
        });
        Bounds {
            min: self.origin + Point::new(left, top),
            max: self.origin + Point::new(right, bottom),
        }
    }

    /// Whether an elf could step out of the grove.
    pub(super) fn touches_edge(&self) -> bool {
        let Layer { width, band_height, .. } = self.elves;
        let rows = self.elves.bands().chunks_exact(width);
        let sides = rows.fold(0, |any, row| any | row[0] | row[width - 1]);
        let ends = [self.elves.row(0), self.elves.row(band_height * BANDS - 1)];
        sides != 0 || ends.iter().any(|(row, bit)| union(row) & bit != 0)
    }

    /// Whether an elf stands on `tile`.
    pub(super) fn contains(&self, tile: Point) -> bool {
        let Point { x, y } = tile - self.origin;
        (0..(self.elves.band_height * BANDS) as i64).contains(&y) && {
            let (row, bit) = self.elves.row(y as usize);
            row.get(x as usize).is_some_and(|byte| byte & bit != 0)
        }
    }

    pub(super) fn population(&self) -> i64 {
        self.elves.bands().iter().map(|byte| i64::from(byte.count_ones())).sum()
    }

    pub(super) fn tiles(&self) -> u64 {
        (self.elves.bands().len() * BANDS) as u64
    }
}

fn union(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |any, byte| any | byte)
}

impl Layer {
    fn new(width: usize, band_height: usize) -> Self {
        Self { width, band_height, bytes: vec![0; width * (band_height + 4)] }
    }

    pub(super) fn blank(&self) -> Self {
        Self::new(self.width, self.band_height)
    }

    /// The first byte of row `y` of the grove, and the bit that stands for it.
    fn locate(&self, y: usize) -> (usize, u8) {
        ((y % self.band_height + 2) * self.width, 1 << (y / self.band_height))
    }

    fn row(&self, y: usize) -> (&[u8], u8) {
        let (start, bit) = self.locate(y);
        (&self.bytes[start..][..self.width], bit)
    }

    fn bands(&self) -> &[u8] {
        &self.bytes[2 * self.width..][..self.band_height * self.width]
    }

    #[inline(always)]
    pub(super) fn vectors(&self) -> usize {
        self.band_height * self.width / LANES
    }

    /// Gives each band the last two rows of the band above, and the first two of the one below.
    #[inline(always)]
    pub(super) fn join_bands<S: Simd>(&mut self, simd: S) {
        let (count, border) = (self.vectors(), 2 * self.width / LANES);
        let (above, rest) = self.bytes.as_chunks_mut().0.split_at_mut(border);
        let (bands, below) = rest.split_at_mut(count);
        for (copy, tiles) in above.iter_mut().zip(&bands[count - border..]) {
            (u8x32::load_array_ref(simd, tiles) << 1).store_array(copy);
        }
        for (copy, tiles) in below.iter_mut().zip(&*bands) {
            (u8x32::load_array_ref(simd, tiles) >> 1).store_array(copy);
        }
    }

    /// For each tile, the one that is `x` to its right and `y` below. Passing the count of vectors
    /// lets the compiler see that all such views are equally long, and drop the bounds checks.
    #[inline(always)]
    fn view(&self, x: i64, y: i64, count: usize) -> &[[u8; LANES]] {
        // A step of at most two stays within the extra rows, so this cannot wrap.
        let start = (y + 2).wrapping_mul(self.width as i64).wrapping_add(x);
        &self.bytes[start as usize..].as_chunks().0[..count]
    }

    /// The views of the three neighbours that are `y` rows below, from the left.
    #[inline(always)]
    pub(super) fn three_across(&self, y: i64, count: usize) -> [&[[u8; LANES]]; 3] {
        [self.view(-1, y, count), self.view(0, y, count), self.view(1, y, count)]
    }

    /// The views of the tile itself, and of those one and two steps against `direction`.
    #[inline(always)]
    pub(super) fn three_back(&self, direction: Direction, count: usize) -> [&[[u8; LANES]]; 3] {
        let Point { x, y } = direction.reverse().step();
        [self.view(0, 0, count), self.view(x, y, count), self.view(2 * x, 2 * y, count)]
    }

    #[inline(always)]
    pub(super) fn tiles_mut(&mut self, count: usize) -> &mut [[u8; LANES]] {
        &mut self.bytes[2 * self.width..].as_chunks_mut().0[..count]
    }
}
