//! Monkey Math: each monkey yells a number, or the sum, difference, product or quotient of what two
//! others yell. Part 1 asks what `root` yells. In part 2 we are `humn`, and must yell the number
//! that makes `root` hear the same from both sides.
//!
//! Part 1 is a recursion. For part 2, go down from `root` toward `humn`. Each monkey on the way
//! hears one number that does not depend on us. We know what it must yell, so we can undo its
//! operation to learn what it must hear from the other side:
//!
//! ```text
//! root: a = 40        a must yell 40
//! a:    b * 5         b must yell 40 / 5 = 8
//! b:    11 - humn     humn must yell 11 - 8 = 3
//! ```
//!
//! That needs `root` to hear `humn` by only one route, as it does in real inputs. Without that
//! there is only part 1. Every division must be exact, and numbers must fit in 128 bits.

mod inputs;
mod plain;

use aoc_core::{Names, prelude::*};

#[derive(Clone, Copy)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// A monkey is a name as the job is read, and a number after that.
#[derive(Clone, Copy)]
enum Job<Monkey> {
    Yell(i64),
    Work { left: Monkey, operator: Operator, right: Monkey },
}

struct Troop<'t> {
    names: Names<'t>,
    jobs: Vec<Job<usize>>,
    root: usize,
    /// For each monkey, whom its number depends on.
    hears: Vec<Hears>,
}

#[derive(Clone, Copy, PartialEq)]
enum Hears {
    NotAskedYet,
    /// It has been asked, and is asking the monkeys that it listens to.
    FindingOut,
    Human,
    OnlyMonkeys,
}

#[input]
fn troop(text: &str) -> Result<Troop<'_>> {
    let lines: Vec<(&str, Job<&str>)> = parse!(text, lines("{}: {:job}"),
        job = one_of(
            "{number}" => Job::Yell(number),
            "{left} {operator:operator} {right}" => Job::Work { left, operator, right }),
        operator = one_of(
            "+" => Operator::Add,
            "-" => Operator::Subtract,
            "*" => Operator::Multiply,
            "/" => Operator::Divide))?;
    let names = Names::defined(lines.iter().map(|&(name, _)| name))?;
    let mut jobs = Vec::new();
    for (_, job) in lines {
        jobs.push(match job {
            Job::Yell(number) => Job::Yell(number),
            Job::Work { left, operator, right } => {
                Job::Work { left: names.lookup(left)?, operator, right: names.lookup(right)? }
            }
        });
    }
    let root = names.get("root").ok_or("no monkey is called root")?;
    let hears = vec![Hears::NotAskedYet; jobs.len()];
    let mut troop = Troop { names, jobs, root, hears };
    for monkey in 0..troop.jobs.len() {
        troop.hears_human(monkey)?;
    }
    Ok(troop)
}

#[day(21, answer = (67960717, 3680691842029))]
#[example(answer = (94, 33))]
fn root_and_human(troop: &Troop) -> (Result<i128>, Result<i128>) {
    // Several monkeys may listen to one, so each number is remembered.
    let mut yelled = vec![None; troop.jobs.len()];
    let root = troop.yell(troop.root, &mut yelled);
    let human = troop.human_yell(&mut yelled);
    (root, human)
}

impl Troop<'_> {
    /// Whether a monkey's number depends on ours. Notes that in `hears`, and refuses a cycle.
    fn hears_human(&mut self, monkey: usize) -> Result<bool> {
        match self.hears[monkey] {
            Hears::Human => return Ok(true),
            Hears::OnlyMonkeys => return Ok(false),
            Hears::FindingOut => return Err(self.blame(monkey, "waits for itself, in a cycle")),
            Hears::NotAskedYet => self.hears[monkey] = Hears::FindingOut,
        }
        let mut hears = self.names[monkey] == "humn";
        if let Job::Work { left, right, .. } = self.jobs[monkey] {
            hears |= self.hears_human(left)?;
            hears |= self.hears_human(right)?;
        }
        self.hears[monkey] = if hears { Hears::Human } else { Hears::OnlyMonkeys };
        Ok(hears)
    }

    fn yell(&self, monkey: usize, yelled: &mut [Option<i128>]) -> Result<i128> {
        if let Some(number) = yelled[monkey] {
            return Ok(number);
        }
        let number = match self.jobs[monkey] {
            Job::Yell(number) => i128::from(number),
            Job::Work { left, operator, right } => {
                let left = self.yell(left, yelled)?;
                let right = self.yell(right, yelled)?;
                operator.apply(left, right).map_err(|fault| self.blame(monkey, fault))?
            }
        };
        yelled[monkey] = Some(number);
        Ok(number)
    }

    fn human_yell(&self, yelled: &mut [Option<i128>]) -> Result<i128> {
        // Two numbers are equal when their difference is zero, so `root` subtracts and must yell 0.
        let mut monkey = self.root;
        let mut target = 0;
        while self.names[monkey] != "humn" {
            let Job::Work { left, operator, right } = self.jobs[monkey] else {
                bail!("root has no two numbers")
            };
            let operator = if monkey == self.root { Operator::Subtract } else { operator };
            let blame = |fault: Fault| self.blame(monkey, fault);
            match (self.hears[left], self.hears[right]) {
                (Hears::Human, Hears::Human) => {
                    let name = self.names[monkey];
                    let reason = format!("{name} hears humn twice, and the limit is one route");
                    return Err(Error::over_limit(reason));
                }
                (Hears::Human, _) => {
                    let known = self.yell(right, yelled)?;
                    target = operator.solve_left(known, target).map_err(blame)?;
                    monkey = left;
                }
                (_, Hears::Human) => {
                    let known = self.yell(left, yelled)?;
                    target = operator.solve_right(known, target).map_err(blame)?;
                    monkey = right;
                }
                _ => return Err(blame("never hears from humn")),
            }
        }
        Ok(target)
    }

    fn blame(&self, monkey: usize, fault: Fault) -> Error {
        let name = self.names[monkey];
        Error::at(name, format!("{name} {fault}"))
    }
}

/// What is wrong with a monkey, in words that follow its name.
type Fault = &'static str;

const BY_ZERO: Fault = "divides by zero";
const NO_SOLUTION: Fault = "can never yell what it must: there is no solution";

impl Operator {
    fn apply(self, left: i128, right: i128) -> Result<i128, Fault> {
        match self {
            Self::Add => Ok(left + right),
            Self::Subtract => Ok(left - right),
            Self::Multiply => Ok(left * right),
            Self::Divide if right == 0 => Err(BY_ZERO),
            Self::Divide if left % right != 0 => Err("has a division that is not exact"),
            Self::Divide => Ok(left / right),
        }
    }

    /// The one number on the left that gives `target` with this one on the right.
    fn solve_left(self, right: i128, target: i128) -> Result<i128, Fault> {
        match self {
            Self::Add => Ok(target - right),
            Self::Subtract => Ok(target + right),
            Self::Multiply => missing_factor(right, target),
            Self::Divide if right == 0 => Err(BY_ZERO),
            Self::Divide => Ok(target * right),
        }
    }

    /// The one number on the right that gives `target` with this one on the left.
    fn solve_right(self, left: i128, target: i128) -> Result<i128, Fault> {
        match self {
            Self::Add => Ok(target - left),
            Self::Subtract => Ok(left - target),
            Self::Multiply => missing_factor(left, target),
            // Only a divisor of 0 would fit the equation below.
            Self::Divide if left == 0 && target != 0 => Err(NO_SOLUTION),
            Self::Divide => missing_factor(target, left),
        }
    }
}

/// The one whole number that gives `product` when it is multiplied by `factor`.
fn missing_factor(factor: i128, product: i128) -> Result<i128, Fault> {
    if factor == 0 && product == 0 {
        return Err("yells 0 whatever it hears: there are many solutions or none");
    }
    if factor == 0 || product % factor != 0 {
        return Err(NO_SOLUTION);
    }
    Ok(product / factor)
}
