//! Fractal Art. At each step an image is cut into squares of 2 by 2 if its size is even, and else of 3 by 3, and
//! a book of rules turns each into a square that is one larger. A rule also matches when it is turned or
//! flipped. Count the pixels that are on after 5 steps, and after 18.
//!
//! Follow the sizes of one square of 3 by 3:
//!
//! ```text
//! 3  →  4  →  6  →  9
//! ```
//!
//! After three steps it is nine squares of 3 by 3, and the whole image is of an odd size again, so it is cut just
//! there. Each such square grows without regard to its neighbours. There are few kinds of them, so count how
//! many there are of each, and never build the image.
//!
//! The book may lack rules that are never needed.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

const START: &str = ".#./..#/###";
/// After so many steps the squares are independent again.
const STEPS_IN_A_ROUND: u32 = 3;
/// The number of pixels soon passes 128 bits.
const MOST_STEPS: u32 = 110;

type Image = Grid<bool>;
/// Every orientation of each pattern, with what it becomes.
type Rules = FxHashMap<Image, Image>;

#[input]
fn rules(text: &str) -> Result<Rules> {
    let mut rules = Rules::default();
    for (from, to) in parse!(text, lines("{:[.#/]+} => {:[.#/]+}"))? {
        let pattern = square(from)?;
        let output = square(to)?;
        if !matches!((pattern.width(), output.width()), (2, 3) | (3, 4)) {
            return Err(Error::at(from, "a rule turns a side of 2 into 3, or 3 into 4"));
        }
        if rules.get(&pattern).is_some_and(|earlier| *earlier != output) {
            return Err(Error::at(from, "an earlier rule turns this pattern into something else"));
        }
        for turned in pattern.orientations() {
            rules.insert(turned, output.clone());
        }
    }
    Ok(rules)
}

fn square(rows: &str) -> Result<Image> {
    let side = rows.split('/').count();
    if rows.split('/').any(|row| row.len() != side) {
        return Err(Error::at(rows, "this is not a square"));
    }
    let pixels = rows.bytes().filter(|&symbol| symbol != b'/').map(|symbol| symbol == b'#');
    Ok(Grid::from_cells(side, pixels.collect()))
}

#[day(21, part = 1, answer = 190, with(steps = 5))]
#[example(answer = 169)]
#[day(21, part = 2, answer = 2876222, with(steps = 18))]
#[example(answer = 6181, with(steps = 10))]
fn pixels_on(rules: &Rules, steps: u32) -> Result<u128> {
    limit(steps, MOST_STEPS, "steps")?;
    let mut counts: FxHashMap<Image, u128> = FxHashMap::default();
    counts.insert(square(START)?, 1);
    for _ in 0..steps / STEPS_IN_A_ROUND {
        for (image, count) in std::mem::take(&mut counts) {
            let grown = enhance(image, rules, STEPS_IN_A_ROUND)?;
            for (_, piece) in cut(&grown, 3) {
                *counts.entry(piece).or_default() += count;
            }
        }
    }

    let mut pixels = 0;
    for (image, count) in counts {
        let grown = enhance(image, rules, steps % STEPS_IN_A_ROUND)?;
        pixels += count * grown.count(true) as u128;
    }
    Ok(pixels)
}

fn enhance(mut image: Image, rules: &Rules, steps: u32) -> Result<Image> {
    for _ in 0..steps {
        let side = if image.width().is_multiple_of(2) { 2 } else { 3 };
        let mut grown = Grid::of_size(image.size() / side * (side + 1), false);
        for (place, piece) in cut(&image, side) {
            let Some(output) = rules.get(&piece) else {
                bail!("no rule matches {}", written(&piece))
            };
            grown.paste(place * (side + 1), output);
        }
        image = grown;
    }
    Ok(image)
}

/// The squares of this side, each with its column and row among them.
fn cut(image: &Image, side: i64) -> Vec<(Point, Image)> {
    let size = Point::new(side, side);
    let places = Grid::of_size(image.size() / side, ());
    places.points().map(|place| (place, image.crop(place * side, size))).collect()
}

/// As it would stand in the book.
fn written(image: &Image) -> String {
    let symbols = image.map(|&is_on| if is_on { '#' } else { '.' });
    symbols.rows().map(String::from_iter).collect::<Vec<_>>().join("/")
}
