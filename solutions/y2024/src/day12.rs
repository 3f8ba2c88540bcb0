//! Garden Groups: a plot has a fence wherever its neighbour grows something else. A side is counted
//! at its last fence, the one that does not go on along the next plot.

mod reference;

use aoc_core::prelude::*;

#[input]
fn garden(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of("A-Za-z")))
}

#[day(12, answer = (1194450, 726976))]
#[example(answer = (470, 268))]
fn prices(garden: &Grid<u8>) -> (usize, usize) {
    let (mut by_perimeter, mut by_sides) = (0, 0);
    for region in garden.regions(|a, b| a == b) {
        let plant = garden[region[0]];
        let is_alike = |plot| garden.get(plot) == Some(&plant);
        let (mut fences, mut sides) = (0, 0);
        for &plot in &region {
            // Clockwise from the top: across a fence, diagonally, and along the fence.
            let alike = plot.neighbours8().map(is_alike);
            for out in [0, 2, 4, 6] {
                let (is_fenced, goes_on) = (!alike[out], !alike[out + 1] & alike[(out + 2) % 8]);
                fences += usize::from(is_fenced);
                sides += usize::from(is_fenced & !goes_on);
            }
        }
        by_perimeter += region.len() * fences;
        by_sides += region.len() * sides;
    }
    (by_perimeter, by_sides)
}
