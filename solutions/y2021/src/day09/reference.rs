//! Smoke Basin: caves in which every location drains to one low point.

use std::collections::VecDeque;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Basins grow from scattered low points, and leave a ridge where they would touch.
#[generator(9, seed = 1)]
fn cave(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(100, scale.sqrt(), 4);
    let (width, height) = (side + rng.range(0..=1), side);
    loop {
        let mut heights = Grid::new(width, height, 9_u8);
        let mut owners = Grid::new(width, height, None);
        let mut places = Vec::from_iter(heights.points());
        rng.shuffle(&mut places);
        let lows = places[..(width * height / 40).max(4)].iter();
        let mut edge = VecDeque::from_iter(lows.map(|&low| (low, low, rng.range(0..=3))));
        while let Some((at, low, level)) = edge.pop_front() {
            let meets_another =
                owners.neighbours(at).any(|to| owners[to].is_some_and(|it| it != low));
            if level < 9 && owners[at].is_none() && !meets_another {
                (owners[at], heights[at]) = (Some(low), level);
                let rise = |to| (to, low, level + 1 + u8::from(rng.chance(0.15)));
                edge.extend(heights.neighbours(at).map(rise));
            }
        }
        if super::basins(&heights).len() >= 3 {
            return format!("{}\n", heights.map(|height| b'0' + height));
        }
    }
}

unusual_inputs!(
    9,
    [
        Unusual::new("4").gives(1, 5).refused(2, "fewer than three"),
        Unusual::new("1\n2\n9\n0\n9\n5\n4\n5").gives(1, 8).gives(2, 6),
        Unusual::new("1219090").gives(1, 6).refused(2, "2 low points"),
        Unusual::new("119090").gives(1, 2).refused(2, "0 low points"),
    ]
);
