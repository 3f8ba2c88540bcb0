//! Treetop Tree House: a grid gives the heights of trees. Part 1 counts the trees that can be seen
//! from outside, along a row or a column. Part 2 wants the best scenic score: the product of how
//! many trees one sees from a tree in the four directions, up to the first that is at least as tall.
//!
//! Both ask the same of a tree: where is the nearest one, in some direction, that is at least as
//! tall? Walk along a line, and remember for each of the ten heights the latest tree that reached
//! it. That tree ends the view back, so no tree has to search:
//!
//! ```text
//! position    0 1 2 3 4
//! height      2 7 3 1 5     The latest tree of 5 or more is at 1, so the 5 sees 4 - 1 trees.
//! ```
//!
//! Walking each row and each column from both ends covers the four directions.

mod inputs;
mod plain;
mod show;

use aoc_core::prelude::*;

const HEIGHTS: usize = 10;

struct Tree {
    height: u8,
    /// Whether it can be seen from outside.
    is_visible: bool,
    scenic_score: u64,
}

#[input]
fn heights(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(digit))
}

#[day(8, answer = (1483, 572400))]
#[example(answer = (24, 18))]
fn visible_trees_and_best_score(heights: &Grid<u8>) -> (usize, Option<u64>) {
    let trees = survey(heights).into_cells();
    let visible = trees.iter().filter(|tree| tree.is_visible).count();
    let best_score = trees.iter().map(|tree| tree.scenic_score).max();
    (visible, best_score)
}

fn survey(heights: &Grid<u8>) -> Grid<Tree> {
    let mut trees = heights.map(|&height| Tree { height, is_visible: false, scenic_score: 1 });
    for row in trees.rows_mut() {
        look_back(row.iter_mut());
        look_back(row.iter_mut().rev());
    }
    for x in 0..heights.width() {
        look_back(trees.rows_mut().map(|row| &mut row[x]));
        look_back(trees.rows_mut().map(|row| &mut row[x]).rev());
    }
    trees
}

/// Takes into account the view from each tree in a line toward the line's start.
fn look_back<'a>(line: impl Iterator<Item = &'a mut Tree>) {
    // Where the view ends for a tree of each height, from 9 down. At first that is the edge.
    // Spare slots follow, so that every tree can fill ten: far quicker than a number that varies.
    let mut view_ends = [0_u32; 2 * HEIGHTS];
    let mut tallest = None;
    for (position, tree) in (0..).zip(line) {
        if tallest.is_none_or(|tallest| tree.height > tallest) {
            tree.is_visible = true;
            tallest = Some(tree.height);
        }
        let slot = HEIGHTS - 1 - usize::from(tree.height);
        tree.scenic_score *= u64::from(position - view_ends[slot]);
        // This tree now blocks the view of all later ones that are no taller.
        view_ends[slot..slot + HEIGHTS].fill(position);
    }
}
