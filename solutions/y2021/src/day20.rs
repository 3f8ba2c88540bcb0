//! Trench Map: an image lies on an endless dark plane. To enhance it, read the square of nine around
//! each pixel as a binary number, and look the new pixel up in an algorithm of 512. Count the lit
//! pixels after 2 steps, and after 50.
//!
//! The catch is the endless plane. In real inputs the algorithm lights a pixel with nine dark ones
//! around it, so the whole background flickers. But it is the same everywhere, so one value stands for
//! all of it, and is enhanced along with the image. If it ends lit, there is no answer.
//!
//! The image grows by a pixel on each side in each step. Its rows lie end to end in one line, with
//! enough background between them to grow into. Then the pixel below any other is always `width`
//! further on, and no edge needs a test:
//!
//! ```text
//! ab      becomes     ab....cd....     for two steps, with a width of 6
//! cd
//! ```
//!
//! [`lookup`] works out many pixels of that line at once. The image may grow to 200 million pixels.

mod inputs;
mod lookup;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

use lookup::Algorithm;

const DARK: u8 = 0;
const LIT: u8 = 1;
/// How many different squares of nine there are.
const SQUARES: usize = 512;

#[derive(Debug)]
struct Scan {
    algorithm: Vec<u8>,
    image: Grid<u8>,
}

#[input]
fn scan(text: &str) -> Result<Scan> {
    // The algorithm may be wrapped over several lines.
    let (lines, image): (Vec<&str>, Grid<u8>) =
        parse!(text, (lines(word_of("#.")), grid(byte_of("#."))))?;
    let pixel = |symbol: u8| if symbol == b'#' { LIT } else { DARK };
    let algorithm = Vec::from_iter(lines.concat().bytes().map(pixel));
    let length = algorithm.len();
    ensure!(length == SQUARES, "the algorithm has {length} pixels, and not {SQUARES}");
    Ok(Scan { algorithm, image: image.map(|&symbol| pixel(symbol)) })
}

#[day(20, part = 1, answer = 5644, with(steps = 2))]
#[example(answer = 14)]
#[day(20, part = 2, answer = 19963, with(steps = 50))]
#[example(answer = 3332)]
fn lit_pixels(scan: &Scan, steps: usize) -> Result<usize> {
    let growth = 2 * steps;
    let width = scan.image.width() + growth;
    let area = width * (scan.image.height() + growth);
    limit(area, 200_000_000, "pixels")?;
    limit(area as u64 * steps as u64, 10_000_000_000, "pixels times steps")?;
    let mut pixels = Vec::new();
    for row in scan.image.rows() {
        pixels.extend(row);
        pixels.resize(pixels.len() + growth, DARK);
    }

    let algorithm = Algorithm::new(&scan.algorithm);
    let mut background = DARK;
    let mut framed = Vec::new();
    for _ in 0..steps {
        // Add enough background at both ends for every square that touches the image.
        let margin = lookup::reach(width);
        framed.clear();
        framed.resize(margin, background);
        framed.extend(&pixels);
        framed.resize(framed.len() + margin, background);
        algorithm.enhance(&mut framed, width, &mut pixels);

        let background_square = if background == LIT { SQUARES - 1 } else { 0 };
        background = scan.algorithm[background_square];
    }
    ensure!(background == DARK, "infinitely many pixels are lit");
    Ok(pixels.iter().filter(|&&pixel| pixel == LIT).count())
}
