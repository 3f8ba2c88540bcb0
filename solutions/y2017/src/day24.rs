//! Electromagnetic Moat. Each component has two ports. A bridge starts at a port of 0, and chains components by
//! ports that match, as dominoes do. Its strength is the sum of all its ports. Part 1 asks for the strongest
//! bridge, and part 2 for the strength of the longest, or the strongest of several.
//!
//! No quick method is known, so try every bridge: add a component, go on from its other port, and take it off
//! again. Two things make that a lot less work:
//!
//! - A double, such as `7/7`, adds length and strength and leaves the same port free. So it is always taken at
//!   the first chance.
//! - Components that are alike are counted, and not tried one after another.

mod inputs;
mod plain;

use std::collections::BTreeMap;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_TRIES: usize = 200_000_000;

#[input]
fn components(text: &str) -> Result<Vec<(u32, u32)>> {
    parse!(text, lines("{:digits}/{:digits}"))
}

#[day(24, answer = (1470, 1444))]
#[example(answer = (46, 32))]
fn best_bridges(components: &[(u32, u32)]) -> Result<(u64, u64)> {
    let (ports, left) = sort_out(components);
    let mut search =
        Search { ports: &ports, left, strongest: 0, longest: Bridge::default(), tries: 0 };
    search.extend(Bridge::default(), 0)?;
    ensure!(search.longest.length > 0, "no component has a port of 0");
    Ok((search.strongest, search.longest.strength))
}

/// Bridges compare by their length first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Bridge {
    length: u64,
    strength: u64,
}

impl Bridge {
    fn with(self, count: u64, strength: u64) -> Self {
        Self { length: self.length + count, strength: self.strength + count * strength }
    }
}

/// A kind of component, as seen from one of its ports.
#[derive(Clone, Copy)]
struct Link {
    kind: usize,
    strength: u64,
    other_port: usize,
}

/// What fits a port.
#[derive(Clone, Default)]
struct Port {
    double: Option<Link>,
    others: Vec<Link>,
}

/// The ports, numbered so that port 0 is first, and how many components there are of each kind.
fn sort_out(components: &[(u32, u32)]) -> (Vec<Port>, Vec<u64>) {
    let mut counts: BTreeMap<(u32, u32), u64> = BTreeMap::new();
    let mut numbers = BTreeMap::from([(0, 0)]);
    for &(a, b) in components {
        *counts.entry((a.min(b), a.max(b))).or_default() += 1;
        for pins in [a, b] {
            let next = numbers.len();
            numbers.entry(pins).or_insert(next);
        }
    }

    let mut ports = vec![Port::default(); numbers.len()];
    for (kind, &(a, b)) in counts.keys().enumerate() {
        let strength = u64::from(a) + u64::from(b);
        let link_to = |pins: u32| Link { kind, strength, other_port: numbers[&pins] };
        if a == b {
            ports[numbers[&a]].double = Some(link_to(a));
        } else {
            ports[numbers[&a]].others.push(link_to(b));
            ports[numbers[&b]].others.push(link_to(a));
        }
    }
    (ports, counts.into_values().collect())
}

struct Search<'a> {
    ports: &'a [Port],
    /// How many of each kind are not in the bridge.
    left: Vec<u64>,
    strongest: u64,
    longest: Bridge,
    tries: usize,
}

impl Search<'_> {
    /// Tries every way to go on from a bridge that ends in this port.
    fn extend(&mut self, bridge: Bridge, port: usize) -> Result<()> {
        let Port { double, others } = &self.ports[port];
        if let Some(double) = double
            && self.left[double.kind] > 0
        {
            let count = std::mem::take(&mut self.left[double.kind]);
            self.extend(bridge.with(count, double.strength), port)?;
            self.left[double.kind] = count;
            return Ok(());
        }

        self.strongest = self.strongest.max(bridge.strength);
        self.longest = self.longest.max(bridge);
        self.tries += others.len();
        limit(self.tries, MOST_TRIES, "tries of a component")?;
        for link in others {
            if self.left[link.kind] > 0 {
                self.left[link.kind] -= 1;
                self.extend(bridge.with(1, link.strength), link.other_port)?;
                self.left[link.kind] += 1;
            }
        }
        Ok(())
    }
}
