//! Treetop Tree House: walk each row and column from both ends, remembering for each height the
//! last tree that was at least that tall. That tree ends the view back, so no tree has to search.

mod reference;
mod show;

use aoc_core::prelude::*;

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
    (visible, trees.iter().map(|tree| tree.scenic_score).max())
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

/// Adds the view from each tree in a line toward the line's start.
fn look_back<'a>(line: impl Iterator<Item = &'a mut Tree>) {
    // The blocker for a height is at `9 - height`, counting trees from 1, or 0 if none.
    // The spare slots let every tree overwrite ten of them, which is faster than a varying few.
    let mut blockers = [0_u32; 20];
    for (position, tree) in (1..).zip(line) {
        let up_to_this_height = &mut blockers[9 - usize::from(tree.height)..][..10];
        tree.is_visible |= up_to_this_height[0] == 0;
        tree.scenic_score *= u64::from(position - up_to_this_height[0].max(1));
        up_to_this_height.fill(position);
    }
}
