//! Monkey Math: work the numbers out by recursion. For part 2, go down from `root` toward `humn`.
//! On the way each monkey hears one number that is known, so its sum can be undone to give the other.
//!
//! Arithmetic is exact, in 128 bits. In part 2, `root` must hear `humn` by one route only.

mod reference;

use aoc_core::{Names, prelude::*};

#[derive(Clone, Copy, Debug)]
enum Job<Monkey> {
    Yell(i64),
    Work(Monkey, char, Monkey),
}

#[derive(Debug)]
struct Troop<'t> {
    names: Names<'t>,
    jobs: Vec<Job<usize>>,
    root: usize,
    hears: Vec<Hears>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hears {
    Unasked,
    Waiting,
    Human,
    OnlyMonkeys,
}

#[input]
fn troop(text: &str) -> Result<Troop<'_>> {
    let lines: Vec<(&str, Job<&str>)> = parse!(text, lines("{}: {:job}"),
        job = one_of("{n}" => Job::Yell(n), "{a} {sign:sign} {b}" => Job::Work(a, sign, b)),
        sign = one_of("+" => '+', "-" => '-', "*" => '*', "/" => '/'))?;
    let names = Names::defined(lines.iter().map(|line| line.0))?;
    let numbered = |&(_, job): &(_, Job<&str>)| match job {
        Job::Yell(number) => Ok(Job::Yell(number)),
        Job::Work(a, sign, b) => Ok(Job::Work(names.lookup(a)?, sign, names.lookup(b)?)),
    };
    let jobs = lines.iter().map(numbered).collect::<Result<_>>()?;
    let root = names.get("root").ok_or("no monkey is called root")?;
    let mut troop = Troop { names, jobs, root, hears: vec![Hears::Unasked; lines.len()] };
    for monkey in 0..lines.len() {
        troop.hears_human(monkey)?;
    }
    Ok(troop)
}

#[day(21, answer = (8930136, 7001316002029))]
#[example(answer = (94, 33))]
fn root_and_human(troop: &Troop) -> (Result<i128>, Result<i128>) {
    let mut known = vec![None; troop.jobs.len()];
    (troop.yell(troop.root, &mut known), troop.human_yell(&mut known))
}

impl Troop<'_> {
    /// Notes the answer in `hears`, and finds any cycle on the way.
    fn hears_human(&mut self, monkey: usize) -> Result<bool> {
        match self.hears[monkey] {
            Hears::Unasked => self.hears[monkey] = Hears::Waiting,
            Hears::Waiting => return Err(self.blame(monkey, "waits for itself, in a cycle")),
            known => return Ok(known == Hears::Human),
        }
        let mut hears = self.names[monkey] == "humn";
        if let Job::Work(a, _, b) = self.jobs[monkey] {
            hears |= self.hears_human(a)? | self.hears_human(b)?;
        }
        self.hears[monkey] = if hears { Hears::Human } else { Hears::OnlyMonkeys };
        Ok(hears)
    }

    fn yell(&self, monkey: usize, known: &mut [Option<i128>]) -> Result<i128> {
        let (a, sign, b) = match (known[monkey], self.jobs[monkey]) {
            (Some(number), _) => return Ok(number),
            (_, Job::Yell(number)) => return Ok(number.into()),
            (_, Job::Work(a, sign, b)) => (self.yell(a, known)?, sign, self.yell(b, known)?),
        };
        Ok(*known[monkey].insert(match sign {
            '+' => a + b,
            '-' => a - b,
            '*' => a * b,
            _ if b == 0 => return Err(self.blame(monkey, "divides by zero")),
            _ if a % b != 0 => return Err(self.blame(monkey, "has a division that is not exact")),
            _ => a / b,
        }))
    }

    fn human_yell(&self, known: &mut [Option<i128>]) -> Result<i128> {
        // Two numbers are equal when their difference is zero.
        let (mut monkey, mut target) = (self.root, 0);
        while self.names[monkey] != "humn" {
            let Job::Work(a, sign, b) = self.jobs[monkey] else { bail!("root has no two numbers") };
            let sign = if monkey == self.root { '-' } else { sign };
            let blame = |fault| self.blame(monkey, fault);
            let (unknown, other) = match [a, b].map(|side| self.hears[side] == Hears::Human) {
                [true, false] => (a, b),
                [false, true] => (b, a),
                [true, true] => return Err(blame("hears humn twice, and the limit is one route")),
                [false, false] => return Err(blame("never hears from humn")),
            };
            target = undo(sign, self.yell(other, known)?, unknown == a, target).map_err(blame)?;
            monkey = unknown;
        }
        Ok(target)
    }

    fn blame(&self, monkey: usize, fault: &str) -> Error {
        Error::at(self.names[monkey], format!("{} {fault}", self.names[monkey]))
    }
}

/// The number that gives `target` with `known`, or why there is not just one.
fn undo(sign: char, known: i128, is_left: bool, target: i128) -> Result<i128, &'static str> {
    const NONE: &str = "can never yell what it must: there is no solution";
    let quotient = |a: i128, b: i128| match (a, b) {
        (0, 0) => Err("yells 0 whatever it hears: there are many solutions or none"),
        _ if b == 0 || a % b != 0 => Err(NONE),
        _ => Ok(a / b),
    };
    match (sign, is_left) {
        ('+', _) => Ok(target - known),
        ('-', true) => Ok(target + known),
        ('-', false) => Ok(known - target),
        ('*', _) => quotient(target, known),
        (_, true) if known == 0 => Err("divides by zero"),
        (_, true) => Ok(target * known),
        (_, false) if known == 0 && target != 0 => Err(NONE),
        (_, false) => quotient(known, target),
    }
}
