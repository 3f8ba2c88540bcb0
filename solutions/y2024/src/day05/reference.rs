//! Print Queue: swap two pages that break a rule until none do.

use std::collections::HashSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// The pages stand in a circle, and each precedes the half of the circle that follows it.
#[generator(5, seed = 1)]
fn manual(rng: &mut Rng, scale: f64) -> String {
    let half = scaled(24, scale.sqrt(), 2);
    let count = 2 * half + 1;
    let mut pages = (11..100.max(2 * count)).collect_vec();
    rng.shuffle(&mut pages);
    let page = |place: usize| pages[place % count];
    let rule = |(a, far)| format!("{}|{}\n", page(a), page(a + far));
    let mut rules = (0..count).cartesian_product(1..=half).map(rule).collect_vec();
    rng.shuffle(&mut rules);

    let update = |_| {
        let first = rng.range(0..count);
        let mut places = (first..=first + half).collect_vec();
        rng.shuffle(&mut places);
        places.truncate(2 * rng.range(1..=(half / 2).min(11)) + 1);
        if rng.chance(0.5) {
            places.sort_unstable();
        }
        places.into_iter().map(page).join(",") + "\n"
    };
    rules.concat() + "\n" + &(0..scaled(200, scale, 2)).map(update).join("")
}

#[day(5, variant = "plain")]
fn middles(text: &str) -> Result<(u64, u64)> {
    let (rules, updates) = parse!(text, (lines("{:u64}|{:u64}"), lines("{:u64,...}")))?;
    let rules: HashSet<_> = rules.into_iter().collect();
    let (mut correct, mut corrected) = (0, 0);
    for mut update in updates {
        let (pairs, mut swaps) = ((0..update.len()).array_combinations(), 0);
        while let Some([a, b]) =
            pairs.clone().find(|&[a, b]| rules.contains(&(update[b], update[a])))
        {
            update.swap(a, b);
            swaps += 1;
            ensure!(swaps <= update.len().pow(2), "the rules contradict each other");
        }
        *if swaps == 0 { &mut correct } else { &mut corrected } += update[update.len() / 2];
    }
    Ok((correct, corrected))
}

unusual_inputs!(
    5,
    [
        Unusual::new("1|3\n2|3\n3|4\n3|5\n\n5,4,3,2,1").gives(1, 0).gives(2, 3),
        Unusual::new("1|2\n\n2,1,3").gives(1, 0).refused(2, "leave the middle page"),
        Unusual::new("1|2\n2|3\n3|1\n\n1,2,3").gives(1, 0).refused(2, "contradict"),
        Unusual::new("1|2\n\n1,2").refused(1, "no middle page"),
        Unusual::new("1|2\n\n1,2,1").refused(1, "twice"),
    ]
);
