//! Aplenty: send a whole box of ratings through the workflows at once. A rule cuts the box in two: one
//! piece goes where the rule says, and the other meets the next rule. One part is a box of size one.

mod reference;

use aoc_core::Names;
use aoc_core::prelude::*;
use smallvec::SmallVec;

const ACCEPT: usize = 0;
const REJECT: usize = 1;

/// For each category, the lowest rating and the one after the highest.
type Ratings = [[i64; 2]; 4];

struct Rule {
    category: usize,
    /// The ratings below this go one way, and the others the other.
    cut: i64,
    takes_low: bool,
}

/// Each rule has a target.
type Rules<Target> = SmallVec<[(Rule, Target); 3]>;

struct System<'a> {
    names: Names<'a>,
    /// The rules, and the target of what none of them takes.
    workflows: Vec<(Rules<usize>, usize)>,
    start: usize,
    parts: Vec<[i64; 4]>,
}

#[input]
fn system(text: &str) -> Result<System<'_>> {
    let (lines, parts) = parse!(text, (lines(workflow), lines(part)),
        part = "{{x={x},m={m},a={a},s={s}}}" => [x, m, a, s],
        workflow = "{:word}{{{:step... as Rules<_>}{:word}}}",
        step = "{:rule}:{:word},",
        rule = one_of(
            "{category:letter}<{cut}" => Rule { category, cut, takes_low: true },
            "{category:letter}>{most:i64}" => Rule { category, cut: most + 1, takes_low: false }),
        letter = one_of("x" => 0, "m" => 1, "a" => 2, "s" => 3))?;
    let names = Names::defined(["A", "R"].into_iter().chain(lines.iter().map(|line| line.0)))?;
    let mut workflows = vec![(Rules::new(), ACCEPT), (Rules::new(), REJECT)];
    for (_, rules, otherwise) in lines {
        let rules = rules.into_iter().map(|(rule, target)| Ok((rule, names.lookup(target)?)));
        workflows.push((rules.collect::<Result<_>>()?, names.lookup(otherwise)?));
    }
    let start = names.get("in").ok_or("there is no workflow `in`")?;
    Ok(System { names, workflows, start, parts })
}

#[day(19, part = 1, answer = 655556)]
#[example(answer = 14396)]
fn accepted_parts(system: &System) -> Result<i64> {
    let score = |part: &[i64; 4]| {
        let accepted = accepted(system, system.start, part.map(|rating| [rating, rating + 1]), 0)?;
        Ok(accepted * part.iter().sum::<i64>())
    };
    system.parts.iter().map(score).sum()
}

#[day(19, part = 2, answer = 117834111533084)]
#[example(answer = 109054431099700)]
fn accepted_ratings(system: &System) -> Result<i64> {
    accepted(system, system.start, [[1, 4001]; 4], 0)
}

/// How many of the `ratings` are accepted from `workflow` on, after passing through `depth` others.
fn accepted(system: &System, workflow: usize, mut ratings: Ratings, depth: usize) -> Result<i64> {
    match workflow {
        ACCEPT => return Ok(ratings.iter().map(|[low, end]| end - low).product()),
        REJECT => return Ok(0),
        _ => ensure!(depth < system.names.len(), "parts loop through `{}`", system.names[workflow]),
    }
    let (rules, otherwise) = &system.workflows[workflow];
    let mut count = 0;
    for &(Rule { category, cut, takes_low }, target) in rules {
        let [low, end] = ratings[category];
        let (below, above) = ([low, cut.min(end)], [cut.max(low), end]);
        let (taken, left) = if takes_low { (below, above) } else { (above, below) };
        if taken[0] < taken[1] {
            ratings[category] = taken;
            count += accepted(system, target, ratings, depth + 1)?;
        }
        if left[0] >= left[1] {
            return Ok(count);
        }
        ratings[category] = left;
    }
    Ok(count + accepted(system, *otherwise, ratings, depth + 1)?)
}
