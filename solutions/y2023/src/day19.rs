//! Aplenty
//!
//! A part has four ratings. Workflows compare them with numbers, and pass the part on until it is
//! accepted or rejected. Part 1 adds up the ratings of the listed parts that are accepted. Part 2
//! counts the accepted ones among all parts with ratings from 1 to 4000.
//!
//! Send a whole box of ratings through the workflows at once. A rule cuts the box in two. One piece
//! goes where the rule says, and the other meets the next rule:
//!
//! ```text
//! x 1..=4000, m 1..=4000    in{x<1001:A,m>3000:R,A}
//!
//! x<1001    x 1..=1000,    m 1..=4000       accepted
//! m>3000    x 1001..=4000, m 3001..=4000    rejected
//! the rest  x 1001..=4000, m 1..=3000       accepted
//! ```
//!
//! The pieces never overlap, so the sizes of the accepted ones add up to the answer. One part is a
//! box of size one. Real workflows form a tree, so each rule cuts once. Where workflows share their
//! targets the pieces multiply, which is why the cuts have a limit. Workflows that lead in a circle
//! are an error only if some part goes round it.

mod inputs;
mod plain;

use aoc_core::prelude::*;
use aoc_core::{Names, limit};

/// The two verdicts are numbered like workflows.
const ACCEPT: usize = 0;
const REJECT: usize = 1;

const MOST_CUTS: usize = 30_000_000;

/// The ratings `x`, `m`, `a` and `s`.
type Part = [i64; 4];

/// The ratings from `start` up to, but not including, `end`. It may be empty.
#[derive(Clone, Copy)]
struct Span {
    start: i64,
    end: i64,
}

impl Span {
    fn size(self) -> i64 {
        (self.end - self.start).max(0)
    }
}

#[derive(Clone, Copy)]
enum Condition {
    Below(i64),
    Above(i64),
}

impl Condition {
    /// The ratings that meet it, and those that do not.
    fn split(self, span: Span) -> (Span, Span) {
        let before = |cut: i64| Span { start: span.start, end: span.end.min(cut) };
        let from = |cut: i64| Span { start: span.start.max(cut), end: span.end };
        match self {
            Self::Below(number) => (before(number), from(number)),
            Self::Above(number) => (from(number + 1), before(number + 1)),
        }
    }
}

struct Rule {
    /// A place in a [`Part`].
    category: usize,
    condition: Condition,
    target: usize,
}

struct Workflow {
    rules: Vec<Rule>,
    /// The target of what no rule takes.
    otherwise: usize,
}

struct System<'a> {
    names: Names<'a>,
    workflows: Vec<Workflow>,
    start: usize,
    parts: Vec<Part>,
}

#[input]
fn system(text: &str) -> Result<System<'_>> {
    let (lines, parts) = parse!(text, (lines(workflow), lines(part)),
        workflow = "{:word}{{{:rule...}{:word}}}",
        rule = "{:category}{:condition}:{:word},",
        category = one_of("x" => 0, "m" => 1, "a" => 2, "s" => 3),
        condition = one_of("<{n}" => Condition::Below(n), ">{n}" => Condition::Above(n)),
        part = "{{x={x},m={m},a={a},s={s}}}" => [x, m, a, s])?;

    let workflow_names = lines.iter().map(|&(name, ..)| name);
    let names = Names::defined(["A", "R"].into_iter().chain(workflow_names))?;
    let verdicts = [ACCEPT, REJECT].map(|otherwise| Workflow { rules: Vec::new(), otherwise });
    let mut workflows = Vec::from(verdicts);
    for (_, written_rules, otherwise) in lines {
        let mut rules = Vec::new();
        for (category, condition, target) in written_rules {
            rules.push(Rule { category, condition, target: names.lookup(target)? });
        }
        workflows.push(Workflow { rules, otherwise: names.lookup(otherwise)? });
    }
    let start = names.get("in").ok_or("there is no workflow `in`")?;
    Ok(System { names, workflows, start, parts })
}

#[day(19, part = 1, answer = 655556)]
#[example(answer = 14396)]
fn accepted_parts(system: &System) -> Result<i64> {
    let mut sorter = Sorter { system, cuts: 0 };
    let mut sum = 0;
    for part in &system.parts {
        let just_this = part.map(|rating| Span { start: rating, end: rating + 1 });
        if sorter.accepted(just_this, system.start, 0)? == 1 {
            sum += part.iter().sum::<i64>();
        }
    }
    Ok(sum)
}

#[day(19, part = 2, answer = 117834111533084)]
#[example(answer = 109054431099700)]
fn accepted_ratings(system: &System) -> Result<i64> {
    let all_ratings = [Span { start: 1, end: 4001 }; 4];
    Sorter { system, cuts: 0 }.accepted(all_ratings, system.start, 0)
}

struct Sorter<'a> {
    system: &'a System<'a>,
    /// The work so far.
    cuts: usize,
}

impl Sorter<'_> {
    /// How many parts of a box are accepted from `workflow` on. It has been through `depth` others.
    fn accepted(&mut self, mut ratings: [Span; 4], workflow: usize, depth: usize) -> Result<i64> {
        match workflow {
            ACCEPT => return Ok(ratings.iter().map(|span| span.size()).product()),
            REJECT => return Ok(0),
            _ => {}
        }
        let System { names, workflows, .. } = self.system;
        // To go through more workflows than there are, it must have come back to one.
        ensure!(depth < workflows.len(), "parts loop through `{}`", names[workflow]);
        let Workflow { rules, otherwise } = &workflows[workflow];
        self.cuts += rules.len() + 1;
        limit(self.cuts, MOST_CUTS, "cuts through boxes of ratings")?;

        let mut count = 0;
        for rule in rules {
            let (taken, rest) = rule.condition.split(ratings[rule.category]);
            if taken.size() > 0 {
                ratings[rule.category] = taken;
                count += self.accepted(ratings, rule.target, depth + 1)?;
            }
            if rest.size() == 0 {
                return Ok(count);
            }
            ratings[rule.category] = rest;
        }
        Ok(count + self.accepted(ratings, *otherwise, depth + 1)?)
    }
}
