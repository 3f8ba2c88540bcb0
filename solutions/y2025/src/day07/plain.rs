//! Follow a beam down, and remember how many timelines each splitter leads to.

use std::collections::HashMap;

use aoc_core::prelude::*;

#[day(7, variant = "plain", input = super)]
fn splits_and_timelines(manifold: &Grid<u8>) -> Result<(usize, u128)> {
    let start = manifold.find_only(b'S')?;
    let mut hit = HashMap::new();
    let timelines = follow(manifold, start, &mut hit);
    Ok((hit.len(), timelines))
}

fn follow(manifold: &Grid<u8>, from: Point, hit: &mut HashMap<Point, u128>) -> u128 {
    let mut below = manifold.ray(from, Direction::Down);
    let Some(splitter) = below.find(|&at| manifold[at] == b'^') else { return 1 };
    if !hit.contains_key(&splitter) {
        let left = follow(manifold, splitter + Direction::Left, hit);
        let right = follow(manifold, splitter + Direction::Right, hit);
        hit.insert(splitter, left + right);
    }
    hit[&splitter]
}
