//! Monkey Math, by recursion. For part 2 every monkey's number is a fraction of two linear
//! expressions in `humn`; the equation at `root` is solved, and the solution is tried.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use num_integer::{gcd, lcm};
use rustc_hash::{FxHashMap, FxHashSet};

/// One troop in four is odd, with what real ones lack.
#[generator(21, seed = 3)]
fn monkeys(rng: &mut Rng, scale: f64) -> String {
    let (count, is_odd) = (scaled(1800, scale, 12), rng.chance(0.25));
    let links = count.div_ceil(35).max(rng.range(0..6));
    let mut writer = Writer { rng, lines: Vec::new(), names: FxHashSet::default(), is_odd };
    writer.names.extend(["root", "humn"].map(String::from));

    // The chain from `humn` carries two numbers, one for each part, and stays exact for both.
    let listed = writer.rng.range(if is_odd { -20..=20 } else { 100..=5000 });
    let factors = if is_odd { writer.rng.range(0..6) } else { links.min(21) };
    let gap: i64 = (0..factors).map(|_| *writer.rng.pick(&[2, 3, 3, 4, 5, 7])).product();
    let (mut name, mut numbers) = ("humn".to_owned(), [listed, listed + gap]);
    writer.lines.push(format!("humn: {listed}"));
    for _ in 0..links {
        let [first, second] = numbers;
        let (term, factor) = (writer.small_number(900), writer.small_number(9));
        let largest = first.abs().max(second.abs());
        let size = count / links;
        match writer.rng.range(0..6) {
            0 | 1 if (first - second) % factor == 0 => {
                let excess = first % factor;
                if excess != 0 {
                    name = writer.link(&name, '-', excess, false, size / 2);
                }
                name = writer.link(&name, '/', factor, false, size / 2);
                numbers = numbers.map(|number| (number - excess) / factor);
            }
            2 if largest < 10_000_000_000_000 => {
                let swapped = writer.rng.chance(0.5);
                name = writer.link(&name, '*', factor, swapped, size);
                numbers = numbers.map(|number| number * factor);
            }
            3 if is_odd && largest < 1000 && first * second != 0 => {
                let dividend = lcm(first, second) * factor;
                name = writer.link(&name, '/', dividend, true, size);
                numbers = numbers.map(|number| dividend / number);
            }
            _ => {
                let (operator, swapped) = (*writer.rng.pick(&['+', '-']), writer.rng.chance(0.5));
                name = writer.link(&name, operator, term, swapped, size);
                numbers = numbers.map(|number| match (operator, swapped) {
                    ('+', _) => number + term,
                    (_, false) => number - term,
                    (_, true) => term - number,
                });
            }
        }
    }
    let mut sides = [name, writer.subtree(numbers[1], count / 8)];
    writer.rng.shuffle(&mut sides);
    writer.lines.push(format!("root: {} + {}", sides[0], sides[1]));
    writer.rng.shuffle(&mut writer.lines);
    writer.lines.join("\n")
}

struct Writer<'a> {
    rng: &'a mut Rng,
    lines: Vec<String>,
    names: FxHashSet<String>,
    /// Whether to use what real inputs lack: negative numbers, and monkeys heard twice.
    is_odd: bool,
}

impl Writer<'_> {
    fn small_number(&mut self, largest: i64) -> i64 {
        let sign = if self.is_odd && self.rng.chance(0.3) { -1 } else { 1 };
        sign * self.rng.range(2..=largest)
    }

    fn monkey(&mut self, job: String) -> String {
        let letters = 4.max(self.names.len().ilog(26) + 2);
        loop {
            let name: String =
                (0..letters).map(|_| char::from(self.rng.range(b'a'..=b'z'))).collect();
            if self.names.insert(name.clone()) {
                self.lines.push(format!("{name}: {job}"));
                return name;
            }
        }
    }

    /// A monkey who combines `heard` with `number`, which comes first if `swapped`.
    fn link(
        &mut self,
        heard: &str,
        operator: char,
        number: i64,
        swapped: bool,
        size: usize,
    ) -> String {
        let other = self.subtree(number, size);
        let (left, right) = if swapped { (&*other, heard) } else { (heard, &*other) };
        self.monkey(format!("{left} {operator} {right}"))
    }

    /// A monkey who yells `number`, with about `size` monkeys in all.
    fn subtree(&mut self, number: i64, size: usize) -> String {
        if size < 3 {
            return self.monkey(number.to_string());
        }
        if self.is_odd && number % 2 == 0 && self.rng.chance(0.2) {
            let half = self.subtree(number / 2, size / 2);
            return self.monkey(format!("{half} + {half}"));
        }
        let other = self.small_number(12);
        let (left, operator, right) = match self.rng.range(0..6) {
            0..3 if number % other == 0 => (number / other, '*', other),
            3 if number.abs() < 1000 => (number * other, '/', other),
            4 => (number + other, '-', other),
            _ => (number - number / other, '+', number / other),
        };
        let right_size = self.rng.range(1..=size / 2);
        let (left, right) =
            (self.subtree(left, size - right_size), self.subtree(right, right_size));
        self.monkey(format!("{left} {operator} {right}"))
    }
}

type Jobs<'t> = FxHashMap<&'t str, Vec<&'t str>>;

fn jobs(text: &str) -> Result<Jobs<'_>> {
    let lines: Vec<(&str, &str)> = parse!(text, lines("{}: {:any}"))?;
    Ok(lines.into_iter().map(|(name, job)| (name, job.split_whitespace().collect())).collect())
}

/// The words of a job. No chain is longer than the list, unless it is a cycle.
fn job<'a>(jobs: &'a Jobs, name: &str, depth: usize) -> Result<&'a [&'a str]> {
    ensure!(depth <= jobs.len(), "a cycle among the monkeys");
    Ok(jobs.get(name).ok_or_else(|| format!("unknown monkey {name}"))?)
}

fn yell(jobs: &Jobs, name: &str, human: Option<i128>, depth: usize) -> Result<i128> {
    match (job(jobs, name, depth)?, human) {
        (_, Some(number)) if name == "humn" => Ok(number),
        ([number], _) => Ok(number.parse()?),
        ([left, operator, right], _) => {
            let (a, b) =
                (yell(jobs, left, human, depth + 1)?, yell(jobs, right, human, depth + 1)?);
            let result = match *operator {
                "+" => a.checked_add(b),
                "-" => a.checked_sub(b),
                "*" => a.checked_mul(b),
                "/" => a.checked_div(b).filter(|quotient| quotient * b == a),
                _ => None,
            };
            Ok(result.ok_or_else(|| format!("{a} {operator} {b} has no exact result"))?)
        }
        _ => bail!("{name} has no job"),
    }
}

/// `[a, b, c, d]` for a monkey who yells `(a * humn + b) / (c * humn + d)`.
fn formula(jobs: &Jobs, name: &str, depth: usize) -> Result<[i128; 4]> {
    match job(jobs, name, depth)? {
        _ if name == "humn" => Ok([1, 0, 0, 1]),
        [left, operator, right] => {
            combine(formula(jobs, left, depth + 1)?, operator, formula(jobs, right, depth + 1)?)
        }
        _ => Ok([0, yell(jobs, name, None, depth)?, 0, 1]),
    }
}

fn combine(left: [i128; 4], operator: &str, right: [i128; 4]) -> Result<[i128; 4]> {
    let ([a, b, c, d], k, swapped) = match (left, right) {
        (other, [0, k, 0, 1]) => (other, k, false),
        ([0, k, 0, 1], other) => (other, k, true),
        _ => bail!("humn is heard twice, or a division is not exact"),
    };
    ensure!(
        [a, b, c, d].iter().all(|n| n.checked_mul(k).and_then(|n| n.checked_mul(4)).is_some()),
        "a number passes the limit of 128 bits"
    );
    let result = match (operator, swapped) {
        ("+", _) => [a + k * c, b + k * d, c, d],
        ("-", false) => [a - k * c, b - k * d, c, d],
        ("-", true) => [k * c - a, k * d - b, c, d],
        ("*", _) => [k * a, k * b, c, d],
        ("/", false) => [a, b, k * c, k * d],
        ("/", true) => [k * c, k * d, a, b],
        _ => bail!("{operator} is no operator"),
    };
    let common = result.into_iter().fold(0, gcd).max(1) * if result[3] < 0 { -1 } else { 1 };
    Ok(result.map(|n| n / common))
}

#[day(21, part = 1, variant = "plain")]
fn root_yells(text: &str) -> Result<i128> {
    yell(&jobs(text)?, "root", None, 0)
}

#[day(21, part = 2, variant = "plain")]
fn human_yells(text: &str) -> Result<i128> {
    let jobs = jobs(text)?;
    let [left, _, right] = job(&jobs, "root", 0)? else { bail!("root compares nothing") };
    let [a, b, ..] = combine(formula(&jobs, left, 0)?, "-", formula(&jobs, right, 0)?)?;
    let human = (-b).checked_div(a).ok_or("there is no single solution")?;
    let side = |name| yell(&jobs, name, Some(human), 0);
    ensure!(side(left)? == side(right)?, "there is no solution");
    Ok(human)
}

/// These lines, with commas between them.
fn troop(jobs: &str) -> Unusual {
    Unusual::new(jobs.replace(", ", "\n"))
}

fn unfit(jobs: &str, words: &str) -> Unusual {
    troop(jobs).refused(1, words).refused(2, words)
}

fn riddle(job: &str, k: i32, other: i32) -> Unusual {
    troop(&format!("root: a + other, a: {job}, k: {k}, other: {other}, humn: 7"))
}

fn chain(length: usize) -> Unusual {
    let links: String = (0..length).map(|i| format!("m{}: m{i} + one, ", i + 1)).collect();
    troop(&format!("{links}m0: humn * one, one: 1, humn: 5, root: m{length} - one"))
}

unusual_inputs!(
    21,
    [
        unfit("humn: 1", "no monkey is called root"),
        unfit("root: humn + owl, humn: 1", ":1:14"),
        unfit("root: a + a, a: 1, a: 2", "a is defined twice"),
        unfit("root: humn + a, a: humn * root, humn: 1", "a cycle"),
        unfit("root: humn + humn, humn: 1, a: a + a", "a waits for itself"),
        unfit("root: humn + a, a: b / c, b: 5, c: 0, humn: 1", "by zero"),
        unfit("root: humn + a, a: b * b, b: c * c, c: 99999999999, humn: 1", "too large"),
        riddle("humn / k", 2, 5).refused(1, "not exact").gives(2, 10),
        riddle("k / humn", 42, -3).gives(1, 3).gives(2, -14),
        riddle("k / humn", 42, 0).gives(1, 6).refused(2, "no solution"),
        riddle("k / humn", 0, 4).gives(1, 4).refused(2, "no solution"),
        riddle("humn * k", 2, 5).gives(1, 19).refused(2, "no solution"),
        riddle("humn * k", 0, 0).gives(1, 0).refused(2, "many solutions"),
        riddle("humn * humn", 0, 9).gives(1, 58).refused(2, "limit is one route"),
        riddle("k + k", 1, 2).gives(1, 4).refused(2, "never hears from humn"),
        troop("root: 8").gives(1, 8).refused(2, "no two numbers"),
        chain(2000).gives(1, 2004).gives(2, -1999),
        chain(50_000).gives(1, 50_004).gives(2, -49_999).slow(),
        Unusual::new("1\n".repeat(2_000_001)).refused(1, ":1:2").slow(),
    ]
);
