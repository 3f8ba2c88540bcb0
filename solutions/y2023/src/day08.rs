//! Haunted Wasteland: a ghost that starts the instructions on a node for the second time is in a
//! cycle, so the steps on which it is at an end repeat. Sieve those steps through one ghost after
//! another; the ones that are left repeat with the least common multiple of the periods so far.
//!
//! In real inputs a ghost is at an end just on the multiples of its period. This does not need that.

mod reference;

use aoc_core::limit;
use aoc_core::{Names, prelude::*};
use itertools::{Itertools, iproduct};
use num_integer::lcm;
use rustc_hash::FxHashMap;

/// Ghosts with many ends each can have more ways to meet than fit in memory.
const MAX_STEPS: usize = 10_000_000;

struct Network<'a> {
    /// 0 for left, 1 for right.
    turns: Vec<u8>,
    names: Names<'a>,
    next: [Vec<usize>; 2],
}

#[input]
fn network(text: &str) -> Result<Network<'_>> {
    let (turns, nodes) =
        parse!(text, (many(one_of("L" => 0, "R" => 1)), lines("{:word} = ({:word}, {:word})")))?;
    ensure!(!turns.is_empty(), "there are no instructions");
    let names = Names::defined(nodes.iter().map(|&(name, ..)| name))?;
    let left = nodes.iter().map(|&(_, left, _)| names.lookup(left)).try_collect()?;
    let right = nodes.iter().map(|&(.., right)| names.lookup(right)).try_collect()?;
    Ok(Network { turns, names, next: [left, right] })
}

#[day(8, part = 1, answer = 17621)]
#[example(answer = 4)]
fn camel(Network { turns, names, next }: &Network) -> Result<usize> {
    let (mut node, end) = (names.lookup("AAA")?, names.lookup("ZZZ")?);
    // After a round of the instructions for each node, there is nothing new to come.
    let mut turns = turns.iter().cycle().take(turns.len() * names.len());
    let arrival = turns.position(|&turn| {
        node = next[usize::from(turn)][node];
        node == end
    });
    Ok(1 + arrival.ok_or("the instructions never lead from AAA to ZZZ")?)
}

#[day(8, part = 2, answer = 8174494727263)]
#[example(answer = 22)]
fn ghosts(network: &Network) -> Result<u128> {
    let walks = walks(network)?;
    let all_at_ends = |step| walks.iter().all(|walk| walk.is_at_end(step));

    // Once the last ghost is in its cycle, they all are.
    let last = walks.iter().max_by_key(|walk| walk.lead_in).ok_or("no node's name ends with A")?;
    if let Some(&step) = last.ends.iter().find(|&&step| all_at_ends(step)) {
        return Ok(step);
    }
    let mut steps = last.ends.iter().copied().filter(|&step| step >= last.lead_in).collect_vec();
    let mut period = last.period;
    for walk in &walks {
        let (joint_period, mut kept) = (lcm(period, walk.period), Vec::new());
        let repeats = iproduct!(0..joint_period / period, &steps);
        for step in repeats.map(|(n, step)| n * period + step).filter(|&s| walk.is_at_end(s)) {
            if all_at_ends(step) {
                return Ok(step);
            }
            kept.push(step);
            limit(kept.len(), MAX_STEPS, "steps on which the ghosts might meet")?;
        }
        (steps, period) = (kept, joint_period);
    }
    bail!("the ghosts are never all at ends together")
}

/// A walk repeats itself every `period` steps after the first `lead_in`.
#[derive(Clone, Default)]
struct Walk {
    lead_in: u128,
    period: u128,
    /// The steps on which it is at an end, until it has gone round once.
    ends: Vec<u128>,
}

impl Walk {
    fn is_at_end(&self, step: u128) -> bool {
        let laps = step.saturating_sub(self.lead_in) / self.period;
        self.ends.binary_search(&(step - laps * self.period)).is_ok()
    }
}

/// The ghosts walk side by side, which lets the processor overlap their steps.
fn walks(Network { turns, names, next }: &Network) -> Result<Vec<Walk>> {
    let is_end = names.iter().map(|name| name.ends_with('Z')).collect_vec();
    let mut ghosts = names.iter().positions(|name| name.ends_with('A')).enumerate().collect_vec();
    let mut walks = vec![Walk::default(); ghosts.len()];
    let (mut seen, mut step, mut visits) = (FxHashMap::default(), 0, 0);
    while !ghosts.is_empty() {
        ghosts.retain(|&(ghost, node)| {
            let Some(lead_in) = seen.insert((ghost, node), step) else { return true };
            (walks[ghost].lead_in, walks[ghost].period) = (lead_in, step - lead_in);
            false
        });
        for next in turns.iter().map(|&turn| &next[usize::from(turn)][..]) {
            for (ghost, node) in &mut ghosts {
                if is_end[*node] {
                    walks[*ghost].ends.push(step);
                    visits += 1;
                    limit(visits, MAX_STEPS, "visits to ends")?;
                }
                *node = next[*node];
            }
            step += 1;
        }
        limit(seen.len(), MAX_STEPS, "rounds of the instructions")?;
    }
    Ok(walks)
}
