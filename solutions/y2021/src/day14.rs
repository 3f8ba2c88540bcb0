//! Extended Polymerization: a rule `AB -> C` puts a `C` between every `A` and `B` that stand side by
//! side, and in a step all rules act at once. After 10 steps, and after 40, take the count of the
//! rarest element from that of the commonest.
//!
//! The polymer doubles with each step, so it cannot be written out. But what happens between two
//! neighbours depends on them alone. So count the pairs of neighbours, and forget their order:
//!
//! ```text
//! AB -> C     turns 5 of AB into 5 of AC and 5 of CB, and adds 5 of the element C
//! ```
//!
//! A pair with no rule stays as it is. An element that never appears is not the rarest.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

const ELEMENTS: usize = 26;

/// From 0 for A to 25 for Z.
type Element = usize;

#[derive(Clone, Copy, Debug)]
struct Rule {
    left: Element,
    right: Element,
    middle: Element,
}

#[derive(Debug)]
struct Manual {
    template: Vec<Element>,
    rules: Vec<Rule>,
}

#[input]
fn manual(text: &str) -> Result<Manual> {
    let (template, rules): (Vec<Element>, Vec<Rule>) = parse!(text, (" {:element...}", lines(rule)),
        rule = " {left:element}{right:element} -> {middle:element}" => Rule { left, right, middle },
        element: Element = "{letter:capital}" => usize::from(letter - b'A'),
        capital = byte_of("A-Z"))?;
    ensure!(!template.is_empty(), "there is no template");
    ensure!(rules.iter().map(|rule| (rule.left, rule.right)).all_unique(), "a pair has two rules");
    Ok(Manual { template, rules })
}

#[day(14, part = 1, answer = 5442, with(steps = 10))]
#[example(answer = 768)]
#[day(14, part = 2, answer = 11704054507893, with(steps = 40))]
#[example(answer = 824633720832)]
fn spread(manual: &Manual, steps: usize) -> Result<u64> {
    limit(steps, 100_000, "steps")?;
    let mut elements = [0_u64; ELEMENTS];
    for &element in &manual.template {
        elements[element] += 1;
    }
    let mut pairs = [[0_u64; ELEMENTS]; ELEMENTS];
    for &[left, right] in manual.template.array_windows() {
        pairs[left][right] += 1;
    }

    for _ in 0..steps {
        // All rules act at once, so none may see the pairs that another has just made.
        let before = pairs;
        for &Rule { left, right, middle } in &manual.rules {
            let count = before[left][right];
            pairs[left][right] -= count;
            pairs[left][middle] += count;
            pairs[middle][right] += count;
            elements[middle] += count;
        }
    }
    let present = elements.into_iter().filter(|&count| count > 0);
    let (least, most) = present.minmax().into_option().ok_or("there is no template")?;
    Ok(most - least)
}
