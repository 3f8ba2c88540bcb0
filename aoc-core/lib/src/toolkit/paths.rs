//! Cheapest paths between states of any kind.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;
use std::iter::successors;

use rustc_hash::FxHashMap;

/// All the cheapest ways to a goal, found by Dijkstra's algorithm. Ties are kept, and are never listed one by one.
///
/// ```
/// use aoc_core::Paths;
///
/// // From 1 to 6, where adding one costs 1 and doubling costs 2.
/// let paths = Paths::search([1], |&n| [(n + 1, 1), (n * 2, 2)], |&n| n == 6);
/// assert_eq!((paths.cost(), paths.cost_to(&3)), (Some(4), Some(2)));
/// assert_eq!(paths.path(), Some(vec![1, 2, 3, 6]));
/// assert_eq!(paths.states().len(), 4);
/// ```
#[doc(alias = "dijkstra")]
#[derive(Clone, Debug)]
pub struct Paths<S> {
    numbers: FxHashMap<S, usize>,
    visits: Vec<Visit<S>>,
    /// The goals that are cheapest to reach.
    goals: Vec<usize>,
}

#[derive(Clone, Debug)]
struct Visit<S> {
    state: S,
    cost: u64,
    /// The state from which this one was first reached at this cost. Following these never goes in a circle.
    before: Option<usize>,
    /// The others from which it costs the same.
    ties: Vec<usize>,
}

impl<S: Clone + Eq + Hash> Paths<S> {
    /// Searches from all of `starts`. `moves` gives the states that follow one, each with the cost of that move.
    /// A path ends at its first goal. If no state is a goal, the search covers all that can be reached.
    pub fn search<M: IntoIterator<Item = (S, u64)>>(
        starts: impl IntoIterator<Item = S>,
        moves: impl FnMut(&S) -> M,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Self {
        Self::search_within(u64::MAX, starts, moves, is_goal)
    }

    /// As [`Self::search`], but no path may cost more than `limit`. So it ends even if the states are endless
    /// and no goal is in reach.
    ///
    /// ```
    /// use aoc_core::Paths;
    ///
    /// let paths = Paths::search_within(5, [0], |&n| [(n + 1, 2), (n + 10, 5)], |_| false);
    /// let mut reached = Vec::from_iter(paths.reached());
    /// reached.sort();
    /// assert_eq!(reached, [(&0, 0), (&1, 2), (&2, 4), (&10, 5)]);
    /// ```
    pub fn search_within<M: IntoIterator<Item = (S, u64)>>(
        limit: u64,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S) -> M,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Self {
        let mut paths = Self { numbers: FxHashMap::default(), visits: vec![], goals: vec![] };
        let mut queue: BinaryHeap<_> =
            starts.into_iter().filter_map(|start| paths.reach(start, 0, None)).collect();
        while let Some((Reverse(cost), from)) = queue.pop()
            && paths.cost().is_none_or(|best| cost == best)
        {
            let visit = &paths.visits[from];
            if cost > visit.cost {
                continue;
            }
            if is_goal(&visit.state) {
                paths.goals.push(from);
                continue;
            }
            for (state, step) in moves(&visit.state) {
                let total = cost + step;
                if total <= limit {
                    queue.extend(paths.reach(state, total, Some(from)));
                }
            }
        }
        paths
    }

    /// The cost of a cheapest path, or `None` if no goal can be reached.
    pub fn cost(&self) -> Option<u64> {
        self.goals.first().map(|&goal| self.visits[goal].cost)
    }

    /// The least cost of reaching `state`. It is `None` if no path leads there, or if a goal is cheaper.
    pub fn cost_to(&self, state: &S) -> Option<u64> {
        let cost = self.visits[*self.numbers.get(state)?].cost;
        self.cost().is_none_or(|best| cost <= best).then_some(cost)
    }

    /// Every state that has a [`cost_to`](Self::cost_to), with that cost, in the order in which they were first seen.
    pub fn reached(&self) -> impl Iterator<Item = (&S, u64)> {
        let best = self.cost().unwrap_or(u64::MAX);
        let settled = self.visits.iter().filter(move |visit| visit.cost <= best);
        settled.map(|visit| (&visit.state, visit.cost))
    }

    /// One cheapest path, from its start to its goal.
    pub fn path(&self) -> Option<Vec<S>> {
        let back = successors(Some(*self.goals.first()?), |&number| self.visits[number].before);
        let mut path: Vec<_> = back.map(|number| self.visits[number].state.clone()).collect();
        path.reverse();
        Some(path)
    }

    /// Every state that is on any cheapest path, once each.
    pub fn states(&self) -> Vec<S> {
        let mut seen = vec![false; self.visits.len()];
        let (mut states, mut pending) = (Vec::new(), self.goals.clone());
        while let Some(number) = pending.pop() {
            if !std::mem::replace(&mut seen[number], true) {
                let Visit { state, before, ties, .. } = &self.visits[number];
                states.push(state.clone());
                pending.extend(before.iter().chain(ties));
            }
        }
        states
    }

    /// Notes a way to `state`, and gives an entry for the queue if it is the cheapest so far.
    fn reach(
        &mut self,
        state: S,
        cost: u64,
        before: Option<usize>,
    ) -> Option<(Reverse<u64>, usize)> {
        let number = *self.numbers.entry(state.clone()).or_insert(self.visits.len());
        let visit = || Visit { state, cost, before, ties: Vec::new() };
        match self.visits.get_mut(number) {
            None => self.visits.push(visit()),
            Some(known) if cost < known.cost => *known = visit(),
            Some(known) => {
                known.ties.extend(before.filter(|_| cost == known.cost));
                return None;
            }
        }
        Some((Reverse(cost), number))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::Rng;

    const STATES: usize = 7;
    const FAR: u64 = 1000;

    #[test]
    fn agrees_with_the_costs_between_all_pairs() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            // States 0 and 1 are the starts, 5 and 6 the goals, and some moves are free.
            let mut random = || (rng.range(0..5_usize), rng.range(0..STATES), rng.range(0..3_u64));
            let moves: Vec<_> = (0..12).map(|_| random()).collect();
            let mut least = [[FAR; STATES]; STATES];
            (0..STATES).for_each(|state| least[state][state] = 0);
            for _ in 0..STATES {
                for (row, &(from, to, cost)) in
                    (0..STATES).flat_map(|row| [row; 12]).zip(moves.iter().cycle())
                {
                    least[row][to] = least[row][to].min(least[row][from] + cost);
                }
            }
            let there = |state: usize| least[0][state].min(least[1][state]);
            let onward = |state: usize| least[state][5].min(least[state][6]);
            let best = there(5).min(there(6));

            let from = |&state: &usize| {
                moves.iter().filter(move |step| step.0 == state).map(|&(_, to, cost)| (to, cost))
            };
            let paths = Paths::search([0, 1, 0], from, |&state| state >= 5);
            assert_eq!(paths.cost(), (best < FAR).then_some(best));
            for state in 0..STATES {
                let expected = Some(there(state)).filter(|&cost| cost <= best && cost < FAR);
                assert_eq!(paths.cost_to(&state), expected);
            }
            for limit in [0, 1, 2, FAR - 1] {
                let near = Paths::search_within(limit, [0, 1], from, |&state| state >= 5);
                assert_eq!(near.cost(), (best <= limit).then_some(best));
                let mut reached =
                    Vec::from_iter(near.reached().map(|(&state, cost)| (state, cost)));
                reached.sort_unstable();
                let all = (0..STATES).map(|state| (state, there(state)));
                assert!(all.filter(|&(_, cost)| cost <= limit.min(best)).eq(reached));
            }
            let mut states = paths.states();
            states.sort_unstable();
            let on_a_path = |&state: &usize| best < FAR && there(state) + onward(state) == best;
            assert!(states.into_iter().eq((0..STATES).filter(on_a_path)));
            let length = |path: Vec<usize>| {
                assert!(path[0] <= 1 && path[path.len() - 1] >= 5);
                path.windows(2).map(|pair| least[pair[0]][pair[1]]).sum()
            };
            assert_eq!(paths.path().map(length), paths.cost());
        }
    }
}
