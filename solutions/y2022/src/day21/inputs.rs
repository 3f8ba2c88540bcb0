//! Random inputs for this day, and unusual ones with what must come of them.

use std::ops::Range;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use num_integer::lcm;
use rustc_hash::FxHashSet;

/// Where the answers to part 2 lie.
const REAL_ANSWERS: Range<i64> = 3_000_000_000_000..3_900_000_000_000;

/// In a real troop all numbers are positive, and the more `humn` yells, the less the first monkey under `root` does.
/// One small troop in four is odd, with what real ones lack.
#[generator(21, seed = 3)]
fn monkeys(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1800, scale, 12);
    let is_odd = rng.chance(0.25) && scale < 1.0;
    let links = count.div_ceil(35).max(rng.range(0..6));
    let largest_yell = if scale < 1.0 { i64::MAX } else { 20 };
    let mut writer =
        Writer { rng, lines: Vec::new(), names: FxHashSet::default(), is_odd, largest_yell };
    writer.names.extend(["root", "humn"].map(String::from));

    // The chain from `humn` carries two numbers, one for each part, and stays exact for both.
    let listed = writer.rng.range(if is_odd { -20..=20 } else { 100..=5000 });
    let factors = if is_odd { writer.rng.range(0..6) } else { links.min(16) };
    let mut gap: i64 = (0..factors).map(|_| *writer.rng.pick(&[2, 3, 3, 4, 5, 7])).product();
    if scale >= 1.0 {
        gap *= writer.rng.range(REAL_ANSWERS) / gap + 1;
    }
    let mut name = "humn".to_owned();
    let mut numbers = [listed, listed + gap];
    writer.lines.push(format!("humn: {listed}"));
    for _ in 0..links {
        let [first, second] = numbers;
        let term = writer.small_number(900);
        let factor = writer.small_number(9);
        let largest = first.abs().max(second.abs());
        let size = count / links;
        match writer.rng.range(0..6) {
            // Both numbers leave the same remainder, which is taken off before dividing.
            0 | 1 if (first - second) % factor == 0 && (is_odd || first > factor) => {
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
                let can_subtract = is_odd || first > term;
                let operator = if can_subtract && writer.rng.chance(0.5) { '-' } else { '+' };
                let swapped = (is_odd || operator == '+') && writer.rng.chance(0.5);
                name = writer.link(&name, operator, term, swapped, size);
                numbers = numbers.map(|number| match (operator, swapped) {
                    ('+', _) => number + term,
                    (_, false) => number - term,
                    (_, true) => term - number,
                });
            }
        }
    }
    if !is_odd {
        let minuend = numbers[1] + writer.rng.range(1..=numbers[1]);
        name = writer.link(&name, '-', minuend, true, count / links);
        numbers = numbers.map(|number| minuend - number);
    }
    let mut sides = [name, writer.subtree(numbers[1], count / 8)];
    if is_odd {
        writer.rng.shuffle(&mut sides);
    }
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
    /// A larger number is worked out by several monkeys.
    largest_yell: i64,
}

impl Writer<'_> {
    fn small_number(&mut self, largest: i64) -> i64 {
        let sign = if self.is_odd && self.rng.chance(0.3) { -1 } else { 1 };
        sign * self.rng.range(2..=largest)
    }

    /// Writes a monkey with this job, and gives its name.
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
        if swapped {
            self.monkey(format!("{other} {operator} {heard}"))
        } else {
            self.monkey(format!("{heard} {operator} {other}"))
        }
    }

    /// A monkey who yells `number`, with about `size` monkeys in all.
    fn subtree(&mut self, number: i64, size: usize) -> String {
        if size < 3 && number <= self.largest_yell {
            return self.monkey(number.to_string());
        }
        if self.is_odd && number % 2 == 0 && self.rng.chance(0.2) {
            let half = self.subtree(number / 2, size / 2);
            return self.monkey(format!("{half} + {half}"));
        }
        let other = self.small_number(12);
        let excess = number % other;
        let (left, operator, right) = match self.rng.range(0..6) {
            _ if excess == 0 => (number / other, '*', other),
            0 if number.abs() < 1000 => (number * other, '/', other),
            1.. if excess != number => (number - excess, '+', excess),
            _ => (number + other, '-', other),
        };
        let right_size = self.rng.range(1..=(size / 2).max(1));
        let left = self.subtree(left, size.saturating_sub(right_size));
        let right = self.subtree(right, right_size);
        self.monkey(format!("{left} {operator} {right}"))
    }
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
