//! Shapes of presents, and regions to put them in.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// The cells of each shape, as in real inputs.
const SIZES: [usize; 6] = [7, 7, 5, 7, 6, 7];
/// The largest region that is packed by trial.
const SMALL: i64 = 36;

#[generator(12, seed = 1)]
fn farm(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1000, scale, 1);
    let sizes = &SIZES[..count.min(SIZES.len())];
    let mut text = String::new();
    for (number, &size) in sizes.iter().enumerate() {
        let drawing = shape(rng, size).rows().map(String::from_iter).join("\n");
        text += &format!("{number}:\n{drawing}\n\n");
    }
    let shortest = (count as i64 / 28).clamp(3, 35);
    let longest = shortest + 2 + shortest * 3 / 8;
    for _ in 0..count {
        let width = rng.range(shortest..=longest);
        let length = rng.range(shortest..=longest);
        let counts = presents(rng, sizes, width, length);
        text += &format!("{width}x{length}: {}\n", counts.iter().join(" "));
    }
    text
}

/// A shape in one piece that touches all four sides of its square.
fn shape(rng: &mut Rng, size: usize) -> Grid<char> {
    let cells = (0..9).map(|cell| if cell < size { '#' } else { '.' });
    let mut shape = Grid::from_cells(3, cells.collect());
    loop {
        rng.shuffle(shape.cells_mut());
        let pieces = shape.regions(|&a, &b| a == '#' && b == '#');
        if pieces.len() == 1 && Bounds::of(shape.find_all('#')) == Some(shape.bounds()) {
            return shape;
        }
    }
}

/// A small region is filled to any degree. A large one has a square for each present, or just too few cells,
/// as real ones have.
fn presents(rng: &mut Rng, sizes: &[usize], width: i64, length: i64) -> Vec<i64> {
    let area = width * length;
    let is_roomy = rng.chance(0.5);
    let enough_cells = if area <= SMALL { rng.range(area / 2..=area) - 4 } else { area };
    let most_presents = if area > SMALL && is_roomy { (width / 3) * (length / 3) } else { area };

    let mut counts = vec![0; sizes.len()];
    let mut cells = 0;
    while cells <= enough_cells && counts.iter().sum::<i64>() < most_presents {
        let shape = rng.range(0..sizes.len());
        counts[shape] += 1;
        cells += sizes[shape] as i64;
    }
    counts
}

unusual_inputs!(
    12,
    [
        // Two that interlock, in a region with no cell to spare.
        Unusual::new("0:\n###\n##.\n#..\n\n4x3: 2\n3x4: 2\n6x2: 1").gives(1, 2),
        Unusual::new("0:\n###\n#.#\n###\n\n5x5: 2").gives(1, 0),
        Unusual::new("0:\n###\n#.#\n###\n\n1:\n...\n.#.\n...\n\n3x3: 1 1\n1x1: 0 1").gives(1, 2),
        Unusual::new("0:\n###\n#..\n#..\n\n2x1000000000: 1").gives(1, 0),
        Unusual::new("0:\n###\n#..\n#..\n\n9x9: 1 1").refused(1, "a count for each"),
        // No one of these regions passes the limit, but together they do.
        Unusual::new("0:\n###\n#.#\n###\n\n".to_owned() + &"11x11: 10\n".repeat(2000))
            .refused(1, "steps of packing")
            .slow(),
    ]
);
