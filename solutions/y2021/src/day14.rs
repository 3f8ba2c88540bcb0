//! Extended Polymerization: what happens between two neighbours depends on them alone, so count the
//! pairs and forget their order. A rule turns each of its pairs into two others.

mod reference;

use aoc_core::prelude::*;
use itertools::Itertools;

const ELEMENTS: usize = 26;

type PerPair<T> = [[T; ELEMENTS]; ELEMENTS];

#[derive(Debug)]
struct Manual {
    template: Vec<usize>,
    /// Left, right, and what goes between them.
    rules: Vec<[usize; 3]>,
}

#[input]
fn manual(text: &str) -> Result<Manual> {
    let (template, rules): (Vec<_>, Vec<_>) = parse!(text,
    (many(element), lines("{a:element}{b:element} -> {c:element}" => [a, b, c])),
    element: usize = "{letter:capital}" => usize::from(letter - b'A'),
        capital = byte_of("A-Z"))?;
    ensure!(!template.is_empty(), "there is no template");
    ensure!(rules.iter().map(|[a, b, _]| a * ELEMENTS + b).all_unique(), "a pair has two rules");
    Ok(Manual { template, rules })
}

#[day(14, part = 1, answer = 7587, with(steps = 10))]
#[example(answer = 768)]
#[day(14, part = 2, answer = 16700918053590, with(steps = 40))]
#[example(answer = 824633720832)]
fn spread(Manual { template, rules }: &Manual, steps: usize) -> Option<u64> {
    let mut elements = [0; ELEMENTS];
    let mut pairs: PerPair<u64> = Default::default();
    template.iter().for_each(|&element| elements[element] += 1);
    template.array_windows().for_each(|&[left, right]| pairs[left][right] += 1);
    for _ in 0..steps {
        // All rules act at once, so their pairs are taken out before any is put back.
        let split = rules.iter().map(|&[left, right, _]| std::mem::take(&mut pairs[left][right]));
        for (count, &[left, right, middle]) in split.collect_vec().into_iter().zip(rules) {
            pairs[left][middle] += count;
            pairs[middle][right] += count;
            elements[middle] += count;
        }
    }
    let (least, most) = elements.into_iter().filter(|&count| count > 0).minmax().into_option()?;
    Some(most - least)
}
