//! Hoof It: a trail climbs from height 0 to height 9, by exactly 1 at each step. A trailhead's
//! score is the number of peaks that it leads to (part 1), and its rating is the number of trails
//! that start there (part 2).
//!
//! A trail has only nine steps, so we can afford to walk every one, and list the peak where it
//! ends. The rating is the length of that list, and the score is its length without repeats.
//!
//! A `.` is ground that no trail crosses.

mod inputs;

use aoc_core::prelude::*;

const TRAILHEAD: u8 = b'0';
const PEAK: u8 = b'9';

#[input]
fn heights(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of("0-9.")))
}

#[day(10, answer = (983, 2551))]
#[example(answer = (3, 71))]
fn scores_and_ratings(heights: &Grid<u8>) -> (usize, usize) {
    let mut scores = 0;
    let mut ratings = 0;
    let mut peaks = Vec::new();
    for trailhead in heights.find_all(TRAILHEAD) {
        peaks.clear();
        climb(heights, trailhead, &mut peaks);
        ratings += peaks.len();
        peaks.sort_unstable();
        peaks.dedup();
        scores += peaks.len();
    }
    (scores, ratings)
}

/// Adds to `peaks` the end of each trail that goes on from here.
fn climb(heights: &Grid<u8>, from: Point, peaks: &mut Vec<Point>) {
    let height = heights[from];
    if height == PEAK {
        peaks.push(from);
        return;
    }
    for to in from.neighbours() {
        if heights.get(to) == Some(&(height + 1)) {
            climb(heights, to, peaks);
        }
    }
}
