//! Trench Map: beyond the image all pixels are alike, but they may all be lit, so that background is
//! enhanced too. The rows lie end to end in one line, with enough background between them to grow into.
//!
//! The algorithm's 512 bits fill one vector of 64 bytes, so 64 pixels are looked up at once.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

const LANES: usize = 64;

/// A pixel is 1 if it is lit, or else 0.
#[derive(Debug)]
struct Scan {
    algorithm: Vec<u8>,
    image: Grid<u8>,
}

#[input]
fn scan(text: &str) -> Result<Scan> {
    let (algorithm, image): (Vec<Vec<u8>>, _) = parse!(text, (
        lines(many(one_of("#" => 1, "." => 0))),
        grid(one_of("#" => 1, "." => 0)),
    ))?;
    let algorithm = algorithm.concat();
    ensure!(algorithm.len() == 512, "the algorithm has {} pixels, and not 512", algorithm.len());
    Ok(Scan { algorithm, image })
}

#[day(20, part = 1, answer = 5644, with(steps = 2))]
#[example(answer = 14)]
#[day(20, part = 2, answer = 19963, with(steps = 50))]
#[example(answer = 3332)]
fn lit_pixels(Scan { algorithm, image }: &Scan, steps: usize) -> Result<usize> {
    let width = image.width() + 2 * steps;
    limit(width * (image.height() + 2 * steps), 200_000_000, "pixels")?;
    let (mut pixels, mut framed, mut background) = (Vec::new(), Vec::new(), 0);
    for row in image.rows() {
        pixels.extend(row);
        pixels.resize(pixels.len() + 2 * steps, 0);
    }
    let table =
        std::array::from_fn(|byte| (0..8).map(|bit| algorithm[8 * byte + bit] << bit).sum());
    for _ in 0..steps {
        // A square of nine reaches this far past its first pixel.
        let reach = 2 * width + 2;
        framed.clear();
        framed.resize(reach, background);
        framed.extend(&pixels);
        framed.resize(framed.len() + reach + LANES, background);
        let length = pixels.len() + reach;
        pixels.resize(length.next_multiple_of(LANES), 0);
        dispatch!(Level::new(), simd => enhance(simd, &table, &framed, width, &mut pixels));
        pixels.truncate(length);
        background = algorithm[511 * usize::from(background)];
    }
    ensure!(background == 0, "infinitely many pixels are lit");
    Ok(pixels.iter().filter(|&&pixel| pixel == 1).count())
}

/// Each new pixel comes from the square of nine that starts at its own place in `old`.
#[inline(always)]
fn enhance<S: Simd>(simd: S, table: &[u8; 64], old: &[u8], width: usize, new: &mut [u8]) {
    let table = u8x64::load_array_ref(simd, table);
    let bits = u8x64::from_fn(simd, |lane| 1 << (lane % 8));
    for (pixels, place) in new.chunks_exact_mut(LANES).zip((0..).step_by(LANES)) {
        let (mut byte, mut bit) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
        for y in 0..3 {
            let row = &old[place + y * width..][..LANES + 2];
            // The two upper rows pick a byte of the table, and the lowest a bit of that byte.
            let number = if y < 2 { &mut byte } else { &mut bit };
            for x in 0..3 {
                *number = *number + *number + u8x64::from_slice(simd, &row[x..x + LANES]);
            }
        }
        (table.swizzle_dyn(byte) & bits.swizzle_dyn_within_blocks(bit)).min(1).store_slice(pixels);
    }
}
