//! Garden Groups: plots that touch and grow the same plant make a region. Its fence costs its area
//! times its perimeter in part 1, and its area times its number of straight sides in part 2.
//!
//! A plot has a piece of fence wherever its neighbour grows something else. Each side has exactly
//! one last piece, going clockwise, so counting last pieces counts sides. Take the fence on top of
//! the plot `A`. Two more plots tell whether it goes on to the right:
//!
//! ```text
//!     . .         . .         . a
//!     A a         A .         A a         a: the same plant
//!     goes on     ends        ends        .: another
//! ```

mod inputs;
mod plain;

use aoc_core::prelude::*;

#[input]
fn garden(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of("A-Za-z")))
}

#[day(12, answer = (1219594, 752414))]
#[example(answer = (470, 268))]
fn prices(garden: &Grid<u8>) -> (usize, usize) {
    let mut by_perimeter = 0;
    let mut by_sides = 0;
    for region in garden.regions(|a, b| a == b) {
        let fence = fence_round(garden, &region);
        by_perimeter += region.len() * fence.pieces;
        by_sides += region.len() * fence.sides;
    }
    (by_perimeter, by_sides)
}

struct Fence {
    pieces: usize,
    sides: usize,
}

fn fence_round(garden: &Grid<u8>, region: &[Point]) -> Fence {
    let plant = garden[region[0]];
    let mut fence = Fence { pieces: 0, sides: 0 };
    for &plot in region {
        // Clockwise from the top, so the even places are the plots that share an edge with this.
        let is_alike = plot.neighbours8().map(|other| garden.get(other) == Some(&plant));
        for across in [0, 2, 4, 6] {
            let diagonal = across + 1;
            let beside = (across + 2) % 8;
            let is_fenced = !is_alike[across];
            let goes_on = is_alike[beside] && !is_alike[diagonal];
            if is_fenced {
                fence.pieces += 1;
            }
            if is_fenced && !goes_on {
                fence.sides += 1;
            }
        }
    }
    fence
}
