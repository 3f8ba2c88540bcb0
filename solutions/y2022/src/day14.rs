//! Regolith Reservoir: no grain needs to fall from the top.
//!
//! A grain follows the one before it up to that one's last step, so the path is kept on a stack.
//! With a floor, the order does not matter at all: sand ends up in every free cell that has sand in
//! one of the three cells above it, which is worked out a row at a time, 64 cells to a word.

mod reference;
mod show;

use aoc_core::prelude::*;

const SOURCE: Point = Point::new(500, 0);
/// The lowest row that rock may be in. The cave takes a quarter of its square in bytes.
const MAX_DEPTH: i64 = 10_000;
/// Cells of rock within the sand's reach, counted as often as they are drawn.
const MAX_ROCK: usize = 200_000_000;

/// A set of the cells that sand could reach: the rows above the floor, as wide as the pile.
#[derive(Clone, Debug)]
struct Cells {
    /// The number of rows, which is also the floor's row and the source's column.
    floor: usize,
    row_words: usize,
    words: Vec<u64>,
}

impl Cells {
    fn new(floor: usize) -> Self {
        let row_words = (2 * floor + 1).div_ceil(64);
        Self { floor, row_words, words: vec![0; row_words * floor] }
    }

    fn contains(&self, column: usize, row: usize) -> bool {
        self.words[row * self.row_words + column / 64] >> (column % 64) & 1 == 1
    }

    fn insert(&mut self, column: usize, row: usize) {
        self.words[row * self.row_words + column / 64] |= 1 << (column % 64);
    }

    fn len(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }
}

#[input]
fn rock(text: &str) -> Result<Cells> {
    crate::check_length(text)?;
    let paths: Vec<Vec<Point>> = parse!(text, lines("{:Point -> ...}"))?;
    let depth = paths.iter().flatten().map(|point| point.y).max().ok_or("there is no rock")?;
    ensure!(depth <= MAX_DEPTH, "rock at y={depth} passes the depth limit of {MAX_DEPTH}");
    ensure!(depth >= 0, "all the rock is above the source of the sand");

    let floor = depth + 2;
    let (left, right) = (SOURCE.x - floor, SOURCE.x + floor);
    let mut rock = Cells::new(floor as usize);
    let mut drawn = 0;
    for path in &paths {
        // The first point is joined to itself, as it may be the only one.
        for (&from, &to) in path.iter().take(1).chain(path).zip(path) {
            ensure!(from.x == to.x || from.y == to.y, "the rock from {from} to {to} is slanted");
            let (first, last) = (from.x.min(to.x).max(left), from.x.max(to.x).min(right));
            let (top, bottom) = (from.y.min(to.y).max(0), from.y.max(to.y));
            if first > last || top > bottom {
                continue;
            }
            let columns = (first - left) as usize..(last - left) as usize + 1;
            let rows = top as usize..bottom as usize + 1;
            drawn += columns.len() * rows.len();
            ensure!(drawn <= MAX_ROCK, "the paths pass the limit of {MAX_ROCK} cells of rock");
            if first == last {
                rows.for_each(|row| rock.insert(columns.start, row));
            } else {
                columns.for_each(|column| rock.insert(column, rows.start));
            }
        }
    }
    ensure!(!rock.contains(rock.floor, 0), "rock covers the source of the sand at {SOURCE}");
    Ok(rock)
}

#[day(14, part = 1, answer = 678)]
#[example(answer = 19)]
fn sand_before_the_abyss(rock: &Cells) -> Result<u32> {
    Ok(pour_until_spill(rock)?.len() - rock.len())
}

#[day(14, part = 2, answer = 25779)]
#[example(answer = 60)]
fn sand_on_the_floor(rock: &Cells) -> u32 {
    pile_on_floor(rock).len()
}

/// The rock and the sand at rest, when the first grain falls past the lowest rock.
fn pour_until_spill(rock: &Cells) -> Result<Cells> {
    let mut filled = rock.clone();
    // The falling grain's column in each row so far.
    let mut path = vec![rock.floor];
    while let Some(&column) = path.last() {
        let below = path.len();
        if below == rock.floor {
            return Ok(filled);
        }
        match [column, column - 1, column + 1].into_iter().find(|&to| !filled.contains(to, below)) {
            Some(to) => path.push(to),
            None => {
                filled.insert(column, below - 1);
                path.pop();
            }
        }
    }
    bail!("the sand blocks its source before any falls into the abyss")
}

/// The sand at rest, when it has piled up to the source.
fn pile_on_floor(rock: &Cells) -> Cells {
    let mut sand = Cells::new(rock.floor);
    sand.insert(rock.floor, 0);
    // The outermost columns stay empty, so no bit is carried from one row's end to the next row.
    for below in rock.row_words..sand.words.len() {
        let above = below - rock.row_words;
        let before = above.checked_sub(1).map_or(0, |word| sand.words[word]);
        let (over, after) = (sand.words[above], sand.words[above + 1]);
        let spread = over | over << 1 | before >> 63 | over >> 1 | after << 63;
        sand.words[below] = spread & !rock.words[below];
    }
    sand
}
