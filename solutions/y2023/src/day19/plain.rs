//! Follows one part at a time. One part stands for each block of ratings that no rule divides.

use std::collections::HashMap;
use std::ops::Range;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::{Itertools, iproduct};

struct Rule<'a> {
    letter: char,
    sign: char,
    number: i64,
    target: &'a str,
}

/// By name: the rules, and the target of what none of them takes.
type Workflows<'a> = HashMap<&'a str, (Vec<Rule<'a>>, &'a str)>;

fn read(text: &str) -> Result<(Workflows<'_>, Vec<[i64; 4]>)> {
    parse!(text, (lines(workflow) as _, lines(ints as [i64; 4])),
        workflow = "{name:word}{{{rules:rule...}{last:word}}}" => (name, (rules, last)),
        rule = "{letter}{sign}{number}:{target}," => Rule { letter, sign, number, target })
}

#[day(19, part = 1, variant = "plain")]
fn accepted_parts(text: &str) -> Result<i64> {
    let (workflows, parts) = read(text)?;
    let mut sum = 0;
    for part in parts {
        if is_accepted(&workflows, part)? {
            sum += part.iter().sum::<i64>();
        }
    }
    Ok(sum)
}

#[day(19, part = 2, variant = "plain")]
fn accepted_ratings(text: &str) -> Result<i64> {
    let (workflows, _) = read(text)?;
    let [x, m, a, s] = ['x', 'm', 'a', 's'].map(|letter| undivided_ranges(&workflows, letter));
    limit(x.len() * m.len() * a.len() * s.len(), 5_000_000, "blocks of ratings")?;
    let mut count = 0;
    for block in iproduct!(&x, &m, &a, &s).map(<[_; 4]>::from) {
        if is_accepted(&workflows, block.map(|range| range.start))? {
            count += block.iter().map(|range| range.end - range.start).product::<i64>();
        }
    }
    Ok(count)
}

fn undivided_ranges(workflows: &Workflows, letter: char) -> Vec<Range<i64>> {
    let mut cuts = vec![1, 4001];
    for rule in workflows.values().flat_map(|(rules, _)| rules) {
        if rule.letter == letter {
            let cut = if rule.sign == '<' { rule.number } else { rule.number + 1 };
            cuts.push(cut.clamp(1, 4001));
        }
    }
    cuts.into_iter().sorted().dedup().tuple_windows().map(|(start, end)| start..end).collect()
}

fn is_accepted(workflows: &Workflows, part: [i64; 4]) -> Result<bool> {
    let applies = |rule: &&Rule| match "xmas".find(rule.letter) {
        Some(category) if rule.sign == '<' => part[category] < rule.number,
        Some(category) => part[category] > rule.number,
        None => false,
    };
    let mut name = "in";
    for _ in 0..=workflows.len() {
        let Some((rules, last)) = workflows.get(name) else { return Ok(name == "A") };
        name = rules.iter().find(applies).map_or(*last, |rule| rule.target);
    }
    bail!("parts loop through `{name}`")
}
