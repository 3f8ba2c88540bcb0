//! Fewest moves between states of any kind.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashSet;

/// Every state that can be reached from `starts`, once each and nearest first, with the fewest moves that lead to it.
/// `moves` gives the states that follow one.
///
/// The search goes only as far as it is asked, so the states may be endless: `find` stops it at a goal, and
/// `take_while` at a limit. `moves` is called once for each state that is yielded, a goal too.
///
/// ```
/// use aoc_core::breadth_first;
///
/// // From 1, where a move adds one or triples.
/// let search = || breadth_first([1], |&n| [n + 1, n * 3]);
/// assert_eq!(search().find(|&(n, _)| n == 10), Some((10, 3)));
/// let near: Vec<_> = search().take_while(|&(_, moves)| moves <= 2).collect();
/// assert_eq!(near, [(1, 0), (2, 1), (3, 1), (6, 2), (4, 2), (9, 2)]);
/// ```
#[doc(alias = "bfs", alias = "reachable")]
pub fn breadth_first<S: Clone + Eq + Hash, M: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(&S) -> M,
) -> impl Iterator<Item = (S, u64)> {
    let mut frontier = Frontier { seen: FxHashSet::default(), queue: VecDeque::new() };
    for start in starts {
        frontier.reach(start, 0);
    }
    std::iter::from_fn(move || {
        let (state, count) = frontier.queue.pop_front()?;
        for next in moves(&state) {
            frontier.reach(next, count + 1);
        }
        Some((state, count))
    })
}

struct Frontier<S> {
    seen: FxHashSet<S>,
    queue: VecDeque<(S, u64)>,
}

impl<S: Clone + Eq + Hash> Frontier<S> {
    fn reach(&mut self, state: S, count: u64) {
        // Most moves lead to a known state, which then need not be cloned.
        if !self.seen.contains(&state) {
            self.seen.insert(state.clone());
            self.queue.push_back((state, count));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::{Grid, Point, Rng};

    #[test]
    fn agrees_with_the_distances_on_a_grid() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let open = &Grid::from_fn(7, 5, |_| rng.chance(0.7));
            let starts = [Point::ORIGIN, Point::new(rng.range(0..7), 4), Point::ORIGIN];
            let moves = |&from: &Point| open.neighbours(from).filter(|&to| open[to]);
            let reached = Vec::from_iter(breadth_first(starts, moves));
            assert!(reached.is_sorted_by_key(|&(_, count)| count));

            let mut distances = Grid::new(7, 5, None);
            for (point, count) in reached {
                assert_eq!(distances[point].replace(count as u32), None, "{point} came twice");
            }
            assert_eq!(distances, open.distances(starts, |_, to| open[to]));
        }
    }
}
