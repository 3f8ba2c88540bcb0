//! Dijkstra's search in a rectangle, and again in one so large that leaving it would take longer than the way found.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc_core::{limit, prelude::*};

use super::Scan;

const NEITHER: usize = 0;
const TORCH: usize = 1;
const GEAR: usize = 2;
/// The tools for rocky, wet and narrow regions.
const ALLOWED: [[usize; 2]; 3] = [[TORCH, GEAR], [NEITHER, GEAR], [NEITHER, TORCH]];

fn quickest_within(scan: &Scan, margin: usize) -> Result<usize> {
    let width = scan.target_x + 1 + margin;
    let regions = width * (scan.target_y + 1 + margin);
    limit(regions, 2_000_000, "regions")?;
    let target = scan.target_y * width + scan.target_x;
    let mut erosion: Vec<u64> = Vec::new();
    for at in 0..regions {
        let index = match (at % width, at / width) {
            _ if at == target => 0,
            (x, 0) => x as u64 * 16_807,
            (0, y) => y as u64 * 48_271,
            _ => erosion[at - 1] * erosion[at - width],
        };
        erosion.push((index + scan.depth) % 20_183);
    }

    let tools = |at: usize| ALLOWED[erosion[at] as usize % 3];
    let mut best = vec![[usize::MAX; 3]; regions];
    let mut queue = BinaryHeap::new();
    let mut offers = vec![(0, (0, TORCH))];
    loop {
        for (minutes, (at, tool)) in offers.drain(..) {
            if at < regions && minutes < best[at][tool] && tools(at).contains(&tool) {
                best[at][tool] = minutes;
                queue.push(Reverse((minutes, 3 * at + tool)));
            }
        }
        let Reverse((minutes, state)) = queue.pop().ok_or("there is no way to the target")?;
        let at = state / 3;
        let tool = state % 3;
        if at == target && tool == TORCH {
            return Ok(minutes);
        }
        offers.extend(tools(at).map(|other| (minutes + 7, (at, other))));
        offers.push((minutes + 1, (at + width, tool)));
        if at >= width {
            offers.push((minutes + 1, (at - width, tool)));
        }
        if !at.is_multiple_of(width) {
            offers.push((minutes + 1, (at - 1, tool)));
        }
        if !(at + 1).is_multiple_of(width) {
            offers.push((minutes + 1, (at + 1, tool)));
        }
    }
}

#[day(22, part = 2, variant = "plain", input = super)]
fn quickest_way(scan: &Scan) -> Result<usize> {
    // Each step beyond the target has to be taken back.
    let spare_minutes = quickest_within(scan, 10)? - scan.target_x - scan.target_y;
    quickest_within(scan, spare_minutes / 2)
}
