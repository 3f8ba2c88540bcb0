//! Patterns with one mirror and one smudge.

use aoc_core::prelude::*;
use aoc_core::{DisjointSets, Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::Line;

#[generator(13, seed = 1)]
fn patterns(rng: &mut Rng, scale: f64) -> String {
    let half_side = scaled(8, scale.sqrt().sqrt(), 2).min(8);
    let attempts = std::iter::repeat_with(|| attempt(rng, half_side));
    let patterns = attempts.filter(has_one_mirror_and_one_smudge).take(scaled(100, scale, 1));
    patterns.map(|pattern| format!("{pattern}\n")).join("\n")
}

/// A pattern that is symmetric about two lines but for a smudge, which may spoil just one of them.
fn attempt(rng: &mut Rng, half_side: usize) -> Grid<bool> {
    let width = 2 * rng.range(half_side / 2..=half_side) + 1;
    let height = 2 * rng.range(half_side / 2..=half_side) + 1;
    let area = width * height;
    let blank = Grid::new(width, height, false);
    let mut alike = DisjointSets::new(area);
    for _ in 0..2 {
        let line = *rng.pick(&Line::all(&blank));
        for (a, b) in line.facing_cells(&blank) {
            alike.join(blank.index_of(a), blank.index_of(b));
        }
    }
    let is_rock = (0..area).map(|_| rng.chance(0.5)).collect_vec();
    let mut cells = (0..area).map(|cell| is_rock[alike.find(cell)]).collect_vec();
    let smudge = rng.range(0..area);
    cells[smudge] = !cells[smudge];
    Grid::from_cells(width, cells)
}

fn has_one_mirror_and_one_smudge(pattern: &Grid<bool>) -> bool {
    let flaws_up_to_two = |line: Line| {
        line.facing_cells(pattern).filter(|&(a, b)| pattern[a] != pattern[b]).take(2).count()
    };
    let flaws = Line::all(pattern).into_iter().map(flaws_up_to_two);
    flaws.filter(|&count| count < 2).sorted().eq([0, 1])
}

unusual_inputs!(
    13,
    [
        Unusual::new("##.").gives(1, 1).gives(2, 2),
        Unusual::new("#\n.").refused(1, "0 lines").gives(2, 100),
        Unusual::new("##\n##").refused(1, "2 lines"),
        Unusual::new("#\n".repeat(1001)).refused(1, "limit"),
    ]
);
