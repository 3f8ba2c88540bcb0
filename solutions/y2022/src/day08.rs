//! Treetop Tree House: walk each row and column from both ends, remembering for each height the
//! last tree that was at least that tall. That tree ends the view back, so no tree has to search.

mod reference;
mod show;

use aoc_core::prelude::*;

#[derive(Debug)]
struct Forest {
    heights: Grid<u8>,
    /// Whether each tree can be seen from outside.
    visible: Grid<bool>,
    scenic_scores: Grid<u64>,
}

#[input]
fn forest(text: &str) -> Result<Forest> {
    let heights = parse!(text, grid(digit))?;
    let (width, count) = (heights.width(), heights.cells().len());
    let (mut visible, mut scores) = (vec![false; count], vec![1; count]);
    let mut look_back = |first: usize, step: isize, length: usize| {
        // The blocker for a height is at `9 - height`, counting trees from 1, or 0 if none.
        // The spare slots let every tree overwrite ten of them, which is faster than a varying few.
        let mut blockers = [0_u32; 20];
        let mut tree = first;
        for position in 1..length as u32 + 1 {
            let up_to_this_height = &mut blockers[9 - usize::from(heights.cells()[tree])..][..10];
            visible[tree] |= up_to_this_height[0] == 0;
            scores[tree] *= u64::from(position - up_to_this_height[0].max(1));
            // `fill` would be a call, as the build has no LTO.
            up_to_this_height.iter_mut().for_each(|blocker| *blocker = position);
            tree = tree.wrapping_add_signed(step);
        }
    };
    for left in (0..count).step_by(width) {
        look_back(left, 1, width);
        look_back(left + width - 1, -1, width);
    }
    for top in 0..width {
        look_back(top, width as isize, heights.height());
        look_back(top + count - width, -(width as isize), heights.height());
    }
    Ok(Forest {
        heights,
        visible: Grid::from_cells(width, visible),
        scenic_scores: Grid::from_cells(width, scores),
    })
}

#[day(8, part = 1, answer = 1483)]
#[example(answer = 24)]
fn visible_trees(forest: &Forest) -> usize {
    forest.visible.cells().iter().filter(|&&visible| visible).count()
}

#[day(8, part = 2, answer = 572400)]
#[example(answer = 18)]
fn best_scenic_score(forest: &Forest) -> Option<u64> {
    forest.scenic_scores.cells().iter().copied().max()
}
