//! The fewest steps for any rules that replace a single atom.
//!
//! Such rules are a context-free grammar: each atom grows into one stretch of the medicine, whatever its neighbours do.
//! So facts about short stretches can be joined into facts about longer ones, until one says that `e` grows into it all.
//! As in Dijkstra's algorithm, the fact with the fewest steps is taken first, and nothing later can improve on it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

use super::{Atom, ELECTRON, Rule};

const MOST_OFFERS: usize = 10_000_000;
const MOST_FACTS: usize = 500_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Source {
    Atom(Atom),
    /// The first few atoms that a rule gives.
    Begun {
        rule: usize,
        atoms: usize,
    },
}

/// The source can grow into `medicine[start..end]`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Fact {
    source: Source,
    start: usize,
    end: usize,
}

/// The facts that meet at one place, over one atom, each with its steps.
#[derive(Default)]
struct Joint {
    /// Begun rules that end here and need the atom next. Their sources count it already.
    before: Vec<(Fact, usize)>,
    /// What the atom can grow into from here.
    after: Vec<(Fact, usize)>,
}

#[derive(Default)]
struct Agenda {
    queue: BinaryHeap<Reverse<(usize, Fact)>>,
    fewest: FxHashMap<Fact, usize>,
    offers: usize,
}

impl Agenda {
    fn offer(&mut self, fact: Fact, steps: usize) -> Result<()> {
        self.offers += 1;
        limit(self.offers, MOST_OFFERS, "ways to make a stretch of the medicine")?;
        limit(self.fewest.len(), MOST_FACTS, "stretches of the medicine")?;
        let fewest = self.fewest.entry(fact).or_insert(usize::MAX);
        if steps < *fewest {
            *fewest = steps;
            self.queue.push(Reverse((steps, fact)));
        }
        Ok(())
    }
}

pub(super) fn fewest_steps(rules: &[Rule], medicine: &[Atom]) -> Result<Option<usize>> {
    let goal = Fact { source: Source::Atom(ELECTRON), start: 0, end: medicine.len() };
    let mut agenda = Agenda::default();
    for (start, &atom) in medicine.iter().enumerate() {
        agenda.offer(Fact { source: Source::Atom(atom), start, end: start + 1 }, 0)?;
        // A rule's own step is counted as it is begun.
        for rule in 0..rules.len() {
            agenda
                .offer(Fact { source: Source::Begun { rule, atoms: 0 }, start, end: start }, 1)?;
        }
    }

    let mut joints: FxHashMap<(usize, Atom), Joint> = FxHashMap::default();
    while let Some(Reverse((steps, fact))) = agenda.queue.pop() {
        if fact == goal {
            return Ok(Some(steps));
        }
        if steps > agenda.fewest[&fact] {
            continue;
        }
        match fact.source {
            Source::Atom(atom) => {
                let joint = joints.entry((fact.start, atom)).or_default();
                joint.after.push((fact, steps));
                for &(begun, more) in &joint.before {
                    agenda.offer(Fact { end: fact.end, ..begun }, steps + more)?;
                }
            }
            Source::Begun { rule, atoms } => {
                let Some(&needed) = rules[rule].to.get(atoms) else {
                    agenda
                        .offer(Fact { source: Source::Atom(rules[rule].from[0]), ..fact }, steps)?;
                    continue;
                };
                let begun = Fact { source: Source::Begun { rule, atoms: atoms + 1 }, ..fact };
                let joint = joints.entry((fact.end, needed)).or_default();
                joint.before.push((begun, steps));
                for &(grown, more) in &joint.after {
                    agenda.offer(Fact { end: grown.end, ..begun }, steps + more)?;
                }
            }
        }
    }
    Ok(None)
}
