//! Who listens to whom: names become indices, and the monkeys are put in an order in which they
//! can yell. Nothing recurses, so a chain of any depth works.

use std::hash::{Hash, Hasher};

use aoc_core::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

#[derive(Clone, Copy, Debug)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy)]
pub(super) enum Job<Monkey> {
    Yell(i64),
    Work(Monkey, Operator, Monkey),
}

pub(super) struct Troop<'a> {
    monkeys: &'a [(&'a str, Job<&'a str>)],
    pub(super) jobs: Vec<Job<usize>>,
    pub(super) root: usize,
    pub(super) human: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Unasked,
    Waiting,
    Done,
}

/// A name as a key. Treating four letters as one number halves the time of a look-up.
#[derive(Eq)]
struct Key<'a>(&'a str);

impl Key<'_> {
    fn packed(&self) -> Option<u32> {
        self.0.as_bytes().try_into().ok().map(u32::from_le_bytes)
    }
}

impl PartialEq for Key<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.packed().map_or_else(|| self.0 == other.0, |number| other.packed() == Some(number))
    }
}

impl Hash for Key<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.packed() {
            Some(number) => number.hash(state),
            None => self.0.hash(state),
        }
    }
}

impl<'a> Troop<'a> {
    pub(super) fn new(monkeys: &'a [(&'a str, Job<&'a str>)]) -> Result<Self> {
        let mut indices = FxHashMap::with_capacity_and_hasher(monkeys.len(), FxBuildHasher);
        for (index, &(name, _)) in monkeys.iter().enumerate() {
            if indices.insert(Key(name), index).is_some() {
                return Err(Error::at(name, format!("a second monkey is called {name}")));
            }
        }
        let find = |name| {
            let unknown = || Error::at(name, format!("unknown monkey: none is called {name}"));
            indices.get(&Key(name)).copied().ok_or_else(unknown)
        };
        let mut jobs = Vec::with_capacity(monkeys.len());
        for &(_, job) in monkeys {
            jobs.push(match job {
                Job::Yell(number) => Job::Yell(number),
                Job::Work(left, operator, right) => Job::Work(find(left)?, operator, find(right)?),
            });
        }
        let root = *indices.get(&Key("root")).ok_or("no monkey is called root")?;
        Ok(Self { monkeys, jobs, root, human: indices.get(&Key("humn")).copied() })
    }

    /// `root` and all whom it hears, each after those that it listens to.
    /// A cycle is an error even among the others.
    pub(super) fn heard_by_root(&self) -> Result<Vec<usize>> {
        let mut progress = vec![Progress::Unasked; self.jobs.len()];
        let order = self.ask(self.root, &mut progress)?;
        for monkey in 0..self.jobs.len() {
            if progress[monkey] == Progress::Unasked {
                self.ask(monkey, &mut progress)?;
            }
        }
        Ok(order)
    }

    /// The monkeys who yell, in order, before `first` can.
    fn ask(&self, first: usize, progress: &mut [Progress]) -> Result<Vec<usize>> {
        let (mut order, mut stack) = (Vec::new(), vec![first]);
        while let Some(monkey) = stack.pop() {
            match (progress[monkey], self.jobs[monkey]) {
                (Progress::Done, _) => {}
                (Progress::Unasked, Job::Work(left, _, right)) => {
                    progress[monkey] = Progress::Waiting;
                    if progress[left] == Progress::Waiting || progress[right] == Progress::Waiting {
                        let name = self.monkeys[monkey].0;
                        let cycle = format!("a cycle among the monkeys: {name} waits for itself");
                        return Err(Error::at(name, cycle));
                    }
                    stack.extend([monkey, left, right]);
                }
                _ => {
                    progress[monkey] = Progress::Done;
                    order.push(monkey);
                }
            }
        }
        Ok(order)
    }
}
