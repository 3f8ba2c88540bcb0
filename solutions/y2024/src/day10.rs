//! Hoof It: a trail has only nine steps, so walk every one and list the peaks where they end. The
//! rating is the length of that list, and the score its length without repeats.

mod reference;

use aoc_core::prelude::*;

#[input]
fn heights(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of("0-9.")))
}

#[day(10, answer = (949, 2385))]
#[example(answer = (3, 71))]
fn scores_and_ratings(heights: &Grid<u8>) -> (usize, usize) {
    let (mut scores, mut ratings, mut peaks) = (0, 0, Vec::new());
    for trailhead in heights.find_all(b'0') {
        peaks.clear();
        climb(heights, trailhead, &mut peaks);
        ratings += peaks.len();
        peaks.sort_unstable();
        peaks.dedup();
        scores += peaks.len();
    }
    (scores, ratings)
}

/// Adds the peak at the end of each trail from here.
fn climb(heights: &Grid<u8>, from: Point, peaks: &mut Vec<Point>) {
    let height = heights[from];
    if height == b'9' {
        return peaks.push(from);
    }
    for to in from.neighbours() {
        if heights.get(to) == Some(&(height + 1)) {
            climb(heights, to, peaks);
        }
    }
}
