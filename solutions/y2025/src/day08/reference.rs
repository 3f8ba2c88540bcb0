//! Playground: measure and sort all pairs, and relabel a circuit at each link.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(8, seed = 1)]
fn boxes(rng: &mut Rng, scale: f64) -> Generated {
    let count = scaled(1000, scale, 4);
    let (side, pairs) = (100 * count as i64, (count * count / 60).clamp(1, count));
    // Draw again if a tie leaves an answer open, or if too few circuits remain.
    loop {
        let mut place = || rng.range(0..side);
        let boxes = (0..count).map(|_| Point3::new(place(), place(), place())).collect_vec();
        let sorted = boxes.iter().copied().sorted().collect_vec();
        if let Ok((Ok(_), Ok(_))) = super::connect(&sorted, pairs) {
            let lines = boxes.iter().map(|at| format!("{},{},{}\n", at.x, at.y, at.z));
            return Generated::new(lines.collect::<String>()).with("pairs", pairs);
        }
    }
}

#[day(8, variant = "plain", input = super, with(pairs = 1000))]
fn connect(boxes: &[Point3], pairs: usize) -> Result<(Option<usize>, Option<i64>)> {
    limit(boxes.len(), 4000, "boxes")?;
    let mut links: Vec<[usize; 2]> = (0..boxes.len()).array_combinations().collect();
    links.sort_by_cached_key(|&[a, b]| boxes[a].squared_distance(boxes[b]));
    let mut labels = (0..boxes.len()).collect_vec();
    let (mut product, mut last) = (None, None);
    for (made, [a, b]) in (1..).zip(links) {
        let (old, new) = (labels[a], labels[b]);
        if old != new {
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            last = Some(boxes[a].x * boxes[b].x);
        }
        if made == pairs {
            let sizes = labels.iter().counts().into_values().sorted().rev();
            product = sizes.take(3).collect_tuple().map(|(a, b, c)| a * b * c);
        }
    }
    Ok((product, last))
}

unusual_inputs!(
    8,
    [
        Unusual::new("3,0,0\n5,9,9").gives(2, 15).refused(1, "do not make 1000 pairs"),
        Unusual::new("1,0,0\n2,0,0\n4,0,0\n9000,0,0").with("pairs", 1).gives(1, 2).gives(2, 36000),
        Unusual::new("1,0,0\n2,0,0\n4,0,0").with("pairs", 1).refused(1, "fewer than three"),
        Unusual::new("1,0,0\n2,0,0\n3,0,0").with("pairs", 1).refused(1, "tie").refused(2, "tie"),
        Unusual::new("2,1,0\n2,2,0\n2,3,0").gives(2, 4),
        Unusual::new("1,2,3\n1,2,3").refused(2, "all apart"),
    ]
);
