//! Haunted Wasteland
//!
//! Each node of a network leads left to one node and right to another, and a list of turns is
//! followed over and over. Part 1 counts the steps from `AAA` to `ZZZ`. In part 2 a ghost starts on
//! every node whose name ends with `A`, and all walk until they are on `Z` nodes at the same time.
//!
//! That takes trillions of steps. But a ghost that starts the list on a node for the second time is
//! in a cycle, so the steps on which it is at an end repeat. In real inputs they are just the
//! multiples of the cycle's period, and the answer is the least common multiple of the periods.
//!
//! The puzzle does not promise that, so this solver sieves. It takes the steps that suit one ghost,
//! and keeps those that suit the next one too. They repeat with the least common multiple of the
//! two periods, so a single such stretch stands for all time:
//!
//! ```text
//! first ghost, period 2     1   3   5   7   9   11
//! second ghost, period 3      2     5     8     11
//! both, period 6                    5           11
//! ```

mod inputs;
mod plain;

use aoc_core::prelude::*;
use aoc_core::{Names, limit};
use itertools::Itertools;
use num_integer::lcm;
use rustc_hash::FxHashMap;

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// The steps that are really walked, by all the ghosts together.
const MOST_STEPS: usize = 100_000_000;
/// Ghosts with many ends each can have more ways to meet than there is time or memory for.
const MOST_CANDIDATES: usize = 5_000_000;

struct Network<'a> {
    turns: Vec<usize>,
    names: Names<'a>,
    /// Where each turn leads from each node: `next[turn][node]`.
    next: [Vec<usize>; 2],
}

#[input]
fn network(text: &str) -> Result<Network<'_>> {
    let (turns, nodes) = parse!(text,
        (many1(one_of("L" => LEFT, "R" => RIGHT)), lines("{:word} = ({:word}, {:word})")))?;
    let names = Names::defined(nodes.iter().map(|&(name, ..)| name))?;
    let mut next = [Vec::new(), Vec::new()];
    for (_, left, right) in nodes {
        next[LEFT].push(names.lookup(left)?);
        next[RIGHT].push(names.lookup(right)?);
    }
    Ok(Network { turns, names, next })
}

#[day(8, part = 1, answer = 17621)]
#[example(answer = 4)]
fn camel(Network { turns, names, next }: &Network) -> Result<usize> {
    let mut node = names.lookup("AAA")?;
    let end = names.lookup("ZZZ")?;
    let mut steps = 0;
    // After a round of the instructions for each node, there is nothing new to come.
    for _ in 0..names.len() {
        for &turn in turns {
            node = next[turn][node];
            steps += 1;
            if node == end {
                return Ok(steps);
            }
        }
        limit(steps, MOST_STEPS, "steps to walk")?;
    }
    bail!("the instructions never lead from AAA to ZZZ")
}

#[day(8, part = 2, answer = 8174494727263)]
#[example(answer = 22)]
fn ghosts(network: &Network) -> Result<u128> {
    let walks = walks(network)?;
    let suits_all = |step: u128| walks.iter().all(|walk| walk.is_at_end(step));

    // They may meet before they are all in their cycles. If so, the slowest has that step listed.
    let slowest =
        walks.iter().max_by_key(|walk| walk.lead_in).ok_or("no node's name ends with A")?;
    if let Some(&step) = slowest.ends.iter().find(|&&step| suits_all(step)) {
        return Ok(step);
    }

    // The candidates are in order, and stand for themselves plus any multiple of `period`.
    let mut candidates = slowest.ends.clone();
    candidates.retain(|&step| step >= slowest.lead_in);
    let mut period = slowest.period;
    let mut tried = 0;
    for walk in &walks {
        if candidates.is_empty() {
            break;
        }
        let joint_period = lcm(period, walk.period);
        let mut kept = Vec::new();
        for lap in 0..joint_period / period {
            for step in candidates.iter().map(|step| step + lap * period) {
                if walk.is_at_end(step) {
                    // Nothing earlier is left in the sieve, so this one is the answer if it fits.
                    if suits_all(step) {
                        return Ok(step);
                    }
                    kept.push(step);
                }
            }
            tried += candidates.len();
            limit(tried, MOST_CANDIDATES, "steps on which the ghosts might meet")?;
        }
        candidates = kept;
        period = joint_period;
    }
    bail!("the ghosts are never all at ends together")
}

/// A ghost's walk, which repeats itself every `period` steps after the first `lead_in`.
struct Walk {
    lead_in: u128,
    period: u128,
    /// The steps on which it is at an end, until it has gone round once.
    ends: Vec<u128>,
}

impl Walk {
    fn is_at_end(&self, step: u128) -> bool {
        let laps = step.saturating_sub(self.lead_in) / self.period;
        let in_first_lap = step - laps * self.period;
        self.ends.binary_search(&in_first_lap).is_ok()
    }
}

/// Follows each ghost until it has gone once round its cycle.
fn walks(Network { turns, names, next }: &Network) -> Result<Vec<Walk>> {
    let is_end = names.iter().map(|name| name.ends_with('Z')).collect_vec();
    let mut walks = Vec::new();
    let mut all_steps = 0;
    let mut all_ends = 0;
    for mut node in names.iter().positions(|name| name.ends_with('A')) {
        // For each node on which a round of the instructions has begun, the step of that.
        let mut round_began = FxHashMap::default();
        let mut ends = Vec::new();
        let mut step = 0;
        let lead_in = loop {
            if let Some(earlier) = round_began.insert(node, step) {
                break earlier;
            }
            for &turn in turns {
                if is_end[node] {
                    ends.push(step);
                    all_ends += 1;
                }
                node = next[turn][node];
                step += 1;
            }
            all_steps += turns.len();
            limit(all_steps, MOST_STEPS, "steps to walk")?;
            limit(all_ends, MOST_CANDIDATES, "visits to ends")?;
        };
        walks.push(Walk { lead_in, period: step - lead_in, ends });
    }
    Ok(walks)
}
