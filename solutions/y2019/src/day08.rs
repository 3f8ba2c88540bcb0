//! Space Image Format: a checksum of an image's layers, and then the letters that show when they are stacked.
//!
//! A pixel has the colour of the first layer that is not transparent there. Layers that tie for the fewest zeros have
//! to agree on the checksum.

use aoc_core::prelude::*;
use itertools::Itertools;

mod inputs;

const BLACK: u8 = b'0';
const WHITE: u8 = b'1';
const TRANSPARENT: u8 = b'2';

#[input]
fn digits(text: &str) -> Result<&str> {
    parse!(text, word_of("0-9"))
}

fn layers(digits: &str, width: usize, height: usize) -> Result<Vec<&[u8]>> {
    let area = width * height;
    ensure!(
        digits.len().is_multiple_of(area),
        "{} digits do not make whole layers of {width} by {height}",
        digits.len()
    );
    Ok(digits.as_bytes().chunks(area).collect())
}

#[day(8, part = 1, answer = 786, with(width = 25, height = 6))]
#[example(answer = 2450)]
fn checksum(digits: &str, width: usize, height: usize) -> Result<usize> {
    let count = |layer: &[u8], colour: u8| layer.iter().filter(|&&pixel| pixel == colour).count();
    let fewest_zeros =
        layers(digits, width, height)?.into_iter().min_set_by_key(|layer| count(layer, BLACK));
    let checksums =
        fewest_zeros.iter().map(|layer| count(layer, WHITE) * count(layer, TRANSPARENT));
    Ok(checksums.dedup().exactly_one().ok().ok_or("several layers have the fewest zeros")?)
}

#[day(8, part = 2, answer = "LJEPA", with(width = 25, height = 6))]
#[example(answer = "PEPHB")]
fn message(digits: &str, width: usize, height: usize) -> Result<String> {
    let layers = layers(digits, width, height)?;
    let mut image = Vec::new();
    for place in 0..width * height {
        let pixel = layers
            .iter()
            .map(|layer| layer[place])
            .find(|&pixel| pixel != TRANSPARENT)
            .unwrap_or(TRANSPARENT);
        ensure!(pixel <= TRANSPARENT, "{} is no colour", char::from(pixel));
        image.push(pixel);
    }
    read_letters(Grid::from_cells(width, image).find_all(WHITE))
}
