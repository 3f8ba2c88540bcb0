//! I Was Told There Would Be No Math: add up the paper (part 1) and the ribbon (part 2) for a list of boxes.
//!
//! Both depend on a box's smallest face, which is made of its first two sides once they are sorted.

mod inputs;

use aoc_core::prelude::*;

/// The sides of each box, shortest first.
#[input]
fn boxes(text: &str) -> Result<Vec<[u64; 3]>> {
    let mut boxes: Vec<[u64; 3]> = parse!(text, lines("{l}x{w}x{h}" => [l, w, h]))?;
    for sides in &mut boxes {
        sides.sort_unstable();
    }
    Ok(boxes)
}

#[day(2, part = 1, answer = 1563259)]
#[example(answer = 411)]
fn paper(boxes: &[[u64; 3]]) -> u64 {
    let needed = |&[short, middle, long]: &[u64; 3]| {
        let surface = 2 * (short * middle + middle * long + long * short);
        let slack = short * middle;
        surface + slack
    };
    boxes.iter().map(needed).sum()
}

#[day(2, part = 2, answer = 3677672)]
#[example(answer = 284)]
fn ribbon(boxes: &[[u64; 3]]) -> u64 {
    let needed = |&[short, middle, long]: &[u64; 3]| {
        let band = 2 * (short + middle);
        let bow = short * middle * long;
        band + bow
    };
    boxes.iter().map(needed).sum()
}
