//! Enhances 64 pixels at once, with vector instructions.
//!
//! A swizzle looks up every byte of one vector in another, which serves as a table. The algorithm's 512
//! pixels, eight to a byte, fill exactly one vector of 64 bytes. Of a square's nine bits, the six of its
//! two upper rows pick a byte of that table, and the three of its lowest row pick a bit of that byte.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::DARK;

const LANES: usize = 64;

pub struct Algorithm {
    table: [u8; LANES],
}

/// How far a square's last pixel is past its first, in a line of rows of this width.
pub fn reach(width: usize) -> usize {
    2 * width + 2
}

impl Algorithm {
    pub fn new(pixels: &[u8]) -> Self {
        let mut table = [0; LANES];
        for (square, pixel) in pixels.iter().enumerate() {
            table[square / 8] |= pixel << (square % 8);
        }
        Self { table }
    }

    /// Makes a new pixel of each whole square in `old`, at the place where that square starts.
    pub fn enhance(&self, old: &mut Vec<u8>, width: usize, new: &mut Vec<u8>) {
        let squares = old.len() - reach(width);
        // Pad both lines to whole vectors. What comes of the padding is cut off again.
        old.resize(old.len() + LANES, DARK);
        new.resize(squares.next_multiple_of(LANES), DARK);
        // This compiles the loop for each set of vector instructions, and picks this processor's best.
        dispatch!(Level::new(), simd => self.look_up(simd, old, width, new));
        new.truncate(squares);
    }

    #[inline(always)]
    fn look_up<S: Simd>(&self, simd: S, old: &[u8], width: usize, new: &mut [u8]) {
        let table = u8x64::load_array_ref(simd, &self.table);
        // A second table, which turns a bit's number into its mask.
        let masks = u8x64::from_fn(simd, |lane| 1 << (lane % 8));
        let zero = u8x64::splat(simd, 0);
        for (pixels, place) in new.chunks_exact_mut(LANES).zip((0..).step_by(LANES)) {
            let top = append_three(simd, zero, &old[place..]);
            let byte_number = append_three(simd, top, &old[place + width..]);
            let bit_number = append_three(simd, zero, &old[place + 2 * width..]);
            let byte = table.swizzle_dyn(byte_number);
            let mask = masks.swizzle_dyn_within_blocks(bit_number);
            // Whichever bit is left, a lit pixel is 1.
            (byte & mask).min(1).store_slice(pixels);
        }
    }
}

/// Appends to each lane's number, as binary digits, the three pixels that start at its place in `row`.
#[inline(always)]
fn append_three<S: Simd>(simd: S, mut number: u8x64<S>, row: &[u8]) -> u8x64<S> {
    let row = &row[..LANES + 2];
    for x in 0..3 {
        number = number + number + u8x64::from_slice(simd, &row[x..x + LANES]);
    }
    number
}
