//! Monkey Math, by recursion. For part 2 every monkey's number is a fraction of two linear
//! expressions in `humn`; the equation at `root` is solved, and the solution is tried.

use aoc_core::prelude::*;
use num_integer::gcd;
use rustc_hash::FxHashMap;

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

/// What a monkey yells. `human` replaces the number that is listed for `humn`.
fn yell(jobs: &Jobs, name: &str, human: Option<i128>, depth: usize) -> Result<i128> {
    match (job(jobs, name, depth)?, human) {
        (_, Some(number)) if name == "humn" => Ok(number),
        ([number], _) => Ok(number.parse()?),
        ([left, operator, right], _) => {
            let a = yell(jobs, left, human, depth + 1)?;
            let b = yell(jobs, right, human, depth + 1)?;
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

/// One side must be a constant `k`, which as a formula is `[0, k, 0, 1]`.
fn combine(left: [i128; 4], operator: &str, right: [i128; 4]) -> Result<[i128; 4]> {
    let ([a, b, c, d], k, swapped) = match (left, right) {
        (other, [0, k, 0, 1]) => (other, k, false),
        ([0, k, 0, 1], other) => (other, k, true),
        _ => bail!("humn is heard twice, or a division is not exact"),
    };
    let has_room = |n: i128| n.checked_mul(k).and_then(|product| product.checked_mul(4)).is_some();
    if ![a, b, c, d].into_iter().all(has_room) {
        return Err(Error::over_limit("a number passes the limit of 128 bits"));
    }
    let result = match (operator, swapped) {
        ("+", _) => [a + k * c, b + k * d, c, d],
        ("-", false) => [a - k * c, b - k * d, c, d],
        ("-", true) => [k * c - a, k * d - b, c, d],
        ("*", _) => [k * a, k * b, c, d],
        ("/", false) => [a, b, k * c, k * d],
        ("/", true) => [k * c, k * d, a, b],
        _ => bail!("{operator} is no operator"),
    };
    // In lowest terms, and with `d` not negative, a constant has the form that is matched above.
    let common = result.into_iter().fold(0, gcd).max(1);
    let sign = if result[3] < 0 { -1 } else { 1 };
    Ok(result.map(|n| sign * n / common))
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
