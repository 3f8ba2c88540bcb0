//! Patterns with one mirror and one smudge, and a solver that tries the smudge on every cell.

use aoc_core::{DisjointSets, prelude::*};
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(13, seed = 1)]
fn patterns(rng: &mut Rng, scale: f64) -> String {
    let most = scaled(8, scale.sqrt().sqrt(), 2).min(8);
    let pattern = || {
        // Make it symmetric about two lines, and hope that a smudge spoils just one of them.
        let [width, height] = [(); 2].map(|()| 2 * rng.range(most / 2..=most) + 1);
        let places = Grid::new(width, height, false);
        let mut alike = DisjointSets::new(width * height);
        for line in [(); 2].map(|()| *rng.pick(&lines(&places))) {
            for (a, b) in facing(&places, line) {
                alike.join(places.index_of(a), places.index_of(b));
            }
        }
        let is_rock = (0..width * height).map(|_| rng.chance(0.5)).collect_vec();
        let mut cells = (0..width * height).map(|cell| is_rock[alike.find(cell)]).collect_vec();
        *cells.get_mut(rng.range(0..width * height))? ^= true;
        let pattern = Grid::from_cells(width, cells);
        let flaws =
            |line| facing(&pattern, line).filter(|&(a, b)| pattern[a] != pattern[b]).take(2);
        let counts = lines(&pattern).into_iter().map(|line| flaws(line).count());
        counts.filter(|&count| count < 2).sorted().eq([0, 1]).then(|| format!("{pattern}\n"))
    };
    std::iter::repeat_with(pattern).flatten().take(scaled(100, scale, 1)).join("\n")
}

/// The columns to the left of a line and the rows above it. One of the two is 0.
type Line = (i64, i64);

fn lines(pattern: &Grid<bool>) -> Vec<Line> {
    let size = pattern.size();
    (1..size.x).map(|x| (x, 0)).chain((1..size.y).map(|y| (0, y))).collect()
}

/// The pairs of cells that a line brings together.
fn facing(pattern: &Grid<bool>, (x, y): Line) -> impl Iterator<Item = (Point, Point)> {
    let size = pattern.size();
    let (line, across, along) = if y == 0 { (x, size.x, size.y) } else { (y, size.y, size.x) };
    let point = move |a, b| if y == 0 { Point::new(a, b) } else { Point::new(b, a) };
    let pairs = (0..line).rev().zip(line..across);
    pairs.flat_map(move |(a, b)| (0..along).map(move |place| (point(a, place), point(b, place))))
}

fn mirrors(pattern: &Grid<bool>) -> Vec<Line> {
    let is_mirror = |&line: &Line| facing(pattern, line).all(|(a, b)| pattern[a] == pattern[b]);
    lines(pattern).into_iter().filter(is_mirror).collect()
}

#[day(13, part = 1, variant = "plain", input = super)]
fn clean(patterns: &[Grid<bool>]) -> i64 {
    patterns.iter().flat_map(mirrors).map(|(x, y)| x + 100 * y).sum()
}

#[day(13, part = 2, variant = "plain", input = super)]
fn smudged(patterns: &[Grid<bool>]) -> Option<i64> {
    let note = |pattern: &Grid<bool>| {
        let old = mirrors(pattern);
        let mut found = pattern.points().flat_map(|smudge| {
            let mut fixed = pattern.clone();
            fixed[smudge] ^= true;
            mirrors(&fixed)
        });
        found.find(|line| !old.contains(line)).map(|(x, y)| x + 100 * y)
    };
    patterns.iter().map(note).sum()
}

unusual_inputs!(
    13,
    [
        Unusual::new("##.").gives(1, 1).gives(2, 2),
        Unusual::new("#\n.").refused(1, "0 lines").gives(2, 100),
        Unusual::new("##\n##").refused(1, "2 lines"),
    ]
);
