//! Measure and sort all pairs, and relabel a circuit at each link.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

#[day(8, variant = "plain", input = super, with(pairs = 1000))]
fn connect(boxes: &[Point3], pairs: usize) -> Result<(Option<usize>, Option<i64>)> {
    limit(boxes.len(), 4000, "boxes")?;
    let mut links: Vec<[usize; 2]> = (0..boxes.len()).array_combinations().collect();
    links.sort_by_cached_key(|&[a, b]| boxes[a].squared_distance(boxes[b]));

    // Boxes of one circuit have the same label.
    let mut labels = (0..boxes.len()).collect_vec();
    let mut three_largest = None;
    let mut last_link = None;
    for (made, [a, b]) in (1..).zip(links) {
        let old = labels[a];
        let new = labels[b];
        if old != new {
            for label in labels.iter_mut().filter(|label| **label == old) {
                *label = new;
            }
            last_link = Some(boxes[a].x * boxes[b].x);
        }
        if made == pairs {
            let sizes = labels.iter().counts().into_values().sorted().collect_vec();
            if let [.., third, second, first] = sizes[..] {
                three_largest = Some(first * second * third);
            }
        }
    }
    Ok((three_largest, last_link))
}
