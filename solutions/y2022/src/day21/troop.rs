//! Who listens to whom: names become indices, and the monkeys are put in an order in which they
//! can yell. Nothing recurses, so a chain of any depth works.

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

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

/// Indices by name. A name of four letters is looked up as one number, in half the time.
#[derive(Default)]
struct Directory<'a> {
    four_letters: FxHashMap<u32, u32>,
    others: FxHashMap<&'a str, u32>,
}

impl<'a> Directory<'a> {
    /// The index that `name` had first.
    #[inline(always)]
    fn add(&mut self, name: &'a str, index: u32) -> u32 {
        match name.as_bytes().try_into() {
            Ok(letters) => *self.four_letters.entry(u32::from_le_bytes(letters)).or_insert(index),
            Err(_) => *self.others.entry(name).or_insert(index),
        }
    }

    #[inline(always)]
    fn get(&self, name: &str) -> Option<usize> {
        let index = match name.as_bytes().try_into() {
            Ok(letters) => self.four_letters.get(&u32::from_le_bytes(letters)),
            Err(_) => self.others.get(name),
        };
        index.map(|&index| index as usize)
    }
}

impl<'a> Troop<'a> {
    pub(super) fn new(monkeys: &'a [(&'a str, Job<&'a str>)]) -> Result<Self> {
        let mut directory = Directory::default();
        directory.four_letters.reserve(monkeys.len());
        for (index, &(name, _)) in (0..u32::try_from(monkeys.len())?).zip(monkeys) {
            if directory.add(name, index) != index {
                return Err(Error::at(name, format!("a second monkey is called {name}")));
            }
        }
        let unknown = |name| Error::at(name, format!("unknown monkey: none is called {name}"));
        let mut jobs = Vec::with_capacity(monkeys.len());
        for &(_, job) in monkeys {
            jobs.push(match job {
                Job::Yell(number) => Job::Yell(number),
                Job::Work(left, operator, right) => Job::Work(
                    directory.get(left).ok_or_else(|| unknown(left))?,
                    operator,
                    directory.get(right).ok_or_else(|| unknown(right))?,
                ),
            });
        }
        let root = directory.get("root").ok_or("no monkey is called root")?;
        Ok(Self { monkeys, jobs, root, human: directory.get("humn") })
    }

    /// `root` and all whom it hears, each after those that it listens to.
    /// A cycle is an error even among the others.
    pub(super) fn heard_by_root(&self) -> Result<Vec<usize>> {
        let mut progress = vec![Progress::Unasked; self.jobs.len()];
        let mut order = Vec::with_capacity(self.jobs.len());
        self.ask(self.root, &mut progress, &mut order)?;
        let heard = order.len();
        for monkey in 0..self.jobs.len() {
            if progress[monkey] == Progress::Unasked {
                self.ask(monkey, &mut progress, &mut order)?;
            }
        }
        order.truncate(heard);
        Ok(order)
    }

    /// Adds `first` to `order`, after those whom it still waits for.
    fn ask(&self, first: usize, progress: &mut [Progress], order: &mut Vec<usize>) -> Result<()> {
        let mut stack = vec![first];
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
        Ok(())
    }
}
