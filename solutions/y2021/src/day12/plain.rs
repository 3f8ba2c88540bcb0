//! Passage Pathing: walk every path.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

use super::Passage;

#[day(12, part = 1, variant = "plain", input = super)]
fn strict_paths(passages: &[Passage]) -> Result<u64> {
    Walk::new(passages).count(false)
}

#[day(12, part = 2, variant = "plain", input = super)]
fn lenient_paths(passages: &[Passage]) -> Result<u64> {
    Walk::new(passages).count(true)
}

struct Walk<'a> {
    /// Each passage, in both directions.
    ways: Vec<Passage<'a>>,
    path: Vec<&'a str>,
    ways_tried: usize,
}

impl<'a> Walk<'a> {
    fn new(passages: &[Passage<'a>]) -> Self {
        let ways = passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).unique().collect();
        Self { ways, path: vec!["start"], ways_tried: 0 }
    }

    /// The paths that start with `self.path`.
    fn count(&mut self, may_repeat: bool) -> Result<u64> {
        let here = self.path[self.path.len() - 1];
        if here == "end" {
            return Ok(1);
        }
        self.ways_tried += self.ways.len();
        limit(self.ways_tried, 200_000_000, "passages tried")?;
        let mut count = 0;
        for way in 0..self.ways.len() {
            let (from, next) = self.ways[way];
            if from != here || next == "start" {
                continue;
            }
            let repeats = next.starts_with(char::is_lowercase) && self.path.contains(&next);
            if may_repeat || !repeats {
                self.path.push(next);
                count += self.count(may_repeat && !repeats)?;
                self.path.pop();
            }
        }
        Ok(count)
    }
}
