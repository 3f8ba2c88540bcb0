//! Extended Polymerization: what grows between two elements, by recursion.

use aoc_core::Memo;
use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

use super::{ELEMENTS, Manual};

type Counts = [u64; ELEMENTS];

#[generator(14, seed = 1)]
fn manual(rng: &mut Rng, scale: f64) -> String {
    let mut letters = Vec::from_iter('A'..='Z');
    rng.shuffle(&mut letters);
    letters.truncate(scaled(10, scale.sqrt(), 2));
    let template = String::from_iter((0..scaled(20, scale, 3)).map(|_| rng.pick(&letters)));
    let rule = |(left, right)| format!("{left}{right} -> {}\n", rng.pick(&letters));
    let mut rules = iproduct!(&letters, &letters).map(rule).collect_vec();
    rng.shuffle(&mut rules);
    format!("{template}\n\n{}", rules.concat())
}

#[day(14, part = 1, variant = "plain", input = super, with(steps = 10))]
#[day(14, part = 2, variant = "plain", input = super, with(steps = 40))]
fn spread(Manual { template, rules }: &Manual, steps: usize) -> Result<u64> {
    limit(steps, 100, "steps")?;
    let (mut counts, mut memo) = ([0; ELEMENTS], Memo::new());
    for (&left, &right) in template.iter().tuple_windows() {
        counts = add(counts, between(rules, [left, right, steps], &mut memo));
    }
    template.iter().for_each(|&element| counts[element] += 1);
    let present = counts.into_iter().filter(|&count| count > 0).sorted().collect_vec();
    Ok(present[present.len() - 1] - present[0])
}

fn between(rules: &[[usize; 3]], key: [usize; 3], memo: &mut Memo<[usize; 3], Counts>) -> Counts {
    let [left, right, steps] = key;
    memo.get_or(key, |memo| match rules.iter().find(|rule| rule[..2] == [left, right]) {
        Some(&[.., middle]) if steps > 0 => {
            let mut before = between(rules, [left, middle, steps - 1], memo);
            before[middle] += 1;
            add(before, between(rules, [middle, right, steps - 1], memo))
        }
        _ => [0; ELEMENTS],
    })
}

fn add(a: Counts, b: Counts) -> Counts {
    std::array::from_fn(|element| a[element] + b[element])
}

unusual_inputs!(
    14,
    [
        Unusual::new("A\n\nAA -> B").gives(1, 0).gives(2, 0),
        Unusual::new("AB\n\nAB -> A").gives(1, 10).gives(2, 40),
        Unusual::new("AB\n\nAB -> A\nAB -> B").refused(1, "two rules"),
    ]
);
