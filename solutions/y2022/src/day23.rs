//! Unstable Diffusion: one bit a tile, and a round is the same few logical operations on all of
//! them. Only elves who come from opposite sides can propose the same tile, since any other two
//! would see each other, so a proposal fails just when it meets its opposite two tiles on.
//!
//! The grove is cut across into eight bands, which lie on top of each other, one in each bit of a grid
//! of bytes. A tile's neighbours are then the same bit of the neighbouring bytes, and a load from a
//! slightly different address fetches them for 512 tiles at once. Only the rows just beyond a band
//! belong to another bit; they are copied there before they are read.

mod reference;
mod show;

use std::ops::Range;

use aoc_core::limit;
use aoc_core::{prelude::*, set_bits};
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

const LANES: usize = 64;
const BANDS: usize = 8;

#[input]
fn elves(text: &str) -> Result<Vec<Point>> {
    let scan = parse!(text, grid(byte_of("#.")))?;
    ensure!(scan.find(b'#').is_some(), "there are no elves in the scan");
    Ok(scan.find_all(b'#').collect())
}

#[day(23, part = 1, answer = 4115, with(rounds = 10))]
#[example(answer = 92)]
fn empty_ground(elves: &[Point], rounds: usize) -> Result<i64> {
    let mut grove = Grove::new(elves)?;
    while grove.rounds < rounds && grove.round()? {}
    let size = Bounds::of(grove.elves()).ok_or("there are no elves")?.size();
    Ok(size.x * size.y - elves.len() as i64)
}

#[day(23, part = 2, answer = 962)]
#[example(answer = 15)]
fn first_still_round(elves: &[Point]) -> Result<usize> {
    let mut grove = Grove::new(elves)?;
    while grove.round()? {}
    Ok(grove.rounds)
}

/// A rectangle of tiles that follows the elves as they spread.
struct Grove {
    /// Where its top left tile is, counted from that of the scan.
    origin: Point,
    width: usize,
    band_height: usize,
    /// The bands, with two more rows above them and two below.
    elves: Vec<u8>,
    /// In the same layout, the elves who propose north, south, west and east.
    proposals: [Vec<u8>; 4],
    rounds: usize,
}

impl Grove {
    /// The elves with room on every side. A long side gets more, or copying would cost more than the rounds.
    fn new(elves: &[Point]) -> Result<Self> {
        let bounds = Bounds::of(elves.iter().copied()).ok_or("there are no elves")?;
        let size = bounds.size();
        let padded = |side: i64, unit| ((side + 6 + side / 32) as usize).next_multiple_of(unit);
        // Any two rows fill whole vectors, and so do the bands.
        let (width, height) = (padded(size.x, LANES / 2), padded(size.y, 2 * BANDS));
        limit(width * height, 500_000_000, "tiles")?;
        let origin = bounds.min - (Point::new(width as i64, height as i64) - size) / 2;
        let band_height = height / BANDS;
        let mut bytes = vec![0; width * (band_height + 4)];
        let proposals = [(); 4].map(|()| bytes.clone());
        for &elf in elves {
            let (x, y) = ((elf.x - origin.x) as usize, (elf.y - origin.y) as usize);
            bytes[(y % band_height + 2) * width + x] |= 1 << (y / band_height);
        }
        Ok(Self { origin, width, band_height, elves: bytes, proposals, rounds: 0 })
    }

    fn bands(&self) -> Range<usize> {
        2 * self.width..(self.band_height + 2) * self.width
    }

    fn elves(&self) -> Vec<Point> {
        let mut elves = Vec::new();
        for (y, row) in self.elves[self.bands()].chunks(self.width).enumerate() {
            for (x, bytes) in (0..).step_by(8).zip(row.as_chunks().0) {
                let at = |bit| (x + bit as i64 / 8, (y + bit % 8 * self.band_height) as i64);
                let bits = set_bits(u64::from_le_bytes(*bytes));
                elves.extend(bits.map(|bit| self.origin + Point::from(at(bit))));
            }
        }
        elves
    }

    /// Whether an elf could step out of the grove.
    fn touches_edge(&self) -> bool {
        let (bands, width) = (&self.elves[self.bands()], self.width);
        let union = |bytes: &[u8]| bytes.iter().fold(0, |any, byte| any | byte);
        let (top, bottom) = (union(&bands[..width]) & 1, union(&bands[bands.len() - width..]) >> 7);
        bands.chunks_exact(width).fold(top | bottom, |any, row| any | row[0] | row[width - 1]) != 0
    }

    /// Plays one round, and tells whether any elf moved.
    fn round(&mut self) -> Result<bool> {
        if self.touches_edge() {
            *self = Self { rounds: self.rounds, ..Self::new(&self.elves())? };
        }
        let moved = dispatch!(Level::new(), simd => {
            self.propose(simd);
            self.step(simd)
        });
        self.rounds += 1;
        Ok(moved)
    }

    #[inline(always)]
    fn propose<S: Simd>(&mut self, simd: S) {
        let (width, first) = (self.width, self.rounds % 4);
        join_bands(simd, &mut self.elves, width);
        for i in self.bands().step_by(LANES) {
            let [nw, n, ne] = three(simd, &self.elves, i - width, 1);
            let [w, here, e] = three(simd, &self.elves, i, 1);
            let [sw, s, se] = three(simd, &self.elves, i + width, 1);
            let taken = [nw | n | ne, sw | s | se, nw | w | sw, ne | e | se];
            // An elf with no neighbour stays.
            let mut undecided = here & (taken[0] | taken[1] | w | e);
            for side in [first, (first + 1) % 4, (first + 2) % 4, (first + 3) % 4] {
                (undecided & !taken[side]).store_slice(&mut self.proposals[side][i..][..LANES]);
                undecided &= taken[side];
            }
        }
    }

    /// Carries out the proposals that meet no other, and tells whether there were any.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S) -> bool {
        let (bands, width, mut moved) = (self.bands(), self.width, u8x64::splat(simd, 0));
        let [north, south, west, east] = &mut self.proposals;
        join_bands(simd, north, width);
        join_bands(simd, south, width);
        for i in bands.step_by(LANES) {
            // The proposals to go one way: made here (0), aimed here (1), and aimed at the next tile back (2).
            let [n0, n1, n2] = three(simd, north, i + width, width);
            let [s2, s1, s0] = three(simd, south, i - width, width);
            let [w0, w1, w2] = three(simd, west, i + 1, 1);
            let [e2, e1, e0] = three(simd, east, i - 1, 1);
            let arrive = (n1 ^ s1) | (w1 ^ e1);
            let leave = (n0 & !s2) | (s0 & !n2) | (w0 & !e2) | (e0 & !w2);
            let elves = &mut self.elves[i..][..LANES];
            ((u8x64::from_slice(simd, elves) ^ leave) | arrive).store_slice(elves);
            moved |= arrive;
        }
        moved.simd_ne(0).any_true()
    }
}

/// The vectors at `middle`, and a `stride` before and after it.
#[inline(always)]
fn three<S: Simd>(simd: S, bytes: &[u8], middle: usize, stride: usize) -> [u8x64<S>; 3] {
    let bytes = &bytes[middle - stride..][..2 * stride + LANES];
    let load = |start: usize| u8x64::from_slice(simd, &bytes[start..][..LANES]);
    [load(0), load(stride), load(2 * stride)]
}

/// Gives each band the last two rows of the band above, and the first two of the one below.
#[inline(always)]
fn join_bands<S: Simd>(simd: S, bytes: &mut [u8], width: usize) {
    let vectors = bytes.as_chunks_mut().0;
    let border = 2 * width / LANES;
    let count = vectors.len() - 2 * border;
    for i in 0..border {
        (u8x64::load_array_ref(simd, &vectors[i + count]) << 1).store_array(&mut vectors[i]);
        let below = u8x64::load_array_ref(simd, &vectors[border + i]) >> 1;
        below.store_array(&mut vectors[border + count + i]);
    }
}
