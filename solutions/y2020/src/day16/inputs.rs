use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

const DEPARTURES: [&str; 6] = ["day", "gate", "hour", "lane", "quay", "town"];
const OTHERS: &str = "berth bunk cabin coach deck fare hall line meal pier rack stair stop tier";

/// Each field has a gap between its ranges, and each gap lies in a band of its own.
const FIRST_BAND: usize = 200;
const BAND: usize = 35;
const GAP: usize = 20;

/// The fields have secret ranks. A column has a value in the gap of each field that outranks its
/// own, so elimination places them all.
#[generator(16, seed = 1)]
fn notes(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(20, scale.sqrt(), rng.range(7..=9)).min(super::MOST_FIELDS);
    let top = FIRST_BAND + BAND * count.max(20) + 50;
    let mut gaps = Vec::from_iter((0..count).map(|band| FIRST_BAND + band * BAND));
    rng.shuffle(&mut gaps);
    let gaps = Vec::from_iter(gaps.iter().map(|start| start + rng.range(0..10_usize)));

    let mut text = String::new();
    // In real notes, the field that is placed last is no departure.
    let mut field_ranks = shuffled(rng, count - 1);
    field_ranks.insert(rng.range(DEPARTURES.len()..count), count - 1);
    for (name, rank) in names(count).iter().zip(field_ranks) {
        let low = rng.range(25..=50);
        let high = top + rng.range(0..25_usize);
        text += &format!("{name}: {low}-{} or {}-{high}\n", gaps[rank] - 1, gaps[rank] + GAP);
    }

    let ranks = shuffled(rng, count);
    // As on a real ticket of one's own, the values differ.
    let own =
        shuffled(rng, FIRST_BAND - 53).iter().cycle().take(count).map(|value| 53 + value).join(",");
    let mut tickets = Vec::new();
    for row in 0..scaled(240, scale.sqrt(), count + rng.range(1..=3_usize)) {
        let mut value = |rank: usize| match gaps.get(row) {
            Some(gap) if row > rank => gap + rng.range(0..GAP),
            _ => loop {
                let value = rng.range(50..top);
                if !gaps[..=rank].iter().any(|&gap| (gap..gap + GAP).contains(&value)) {
                    break value;
                }
            },
        };
        let mut values = Vec::from_iter(ranks.iter().map(|&rank| value(rank)));
        if row == count || row > count && rng.chance(0.22) {
            let offset: usize = rng.range(0..25);
            values[rng.range(0..count)] = if rng.chance(0.5) { offset } else { top + 25 + offset };
        }
        tickets.push(values.iter().join(",") + "\n");
    }
    rng.shuffle(&mut tickets);
    format!("{text}\nyour ticket:\n{own}\n\nnearby tickets:\n{}", tickets.concat())
}

fn shuffled(rng: &mut Rng, count: usize) -> Vec<usize> {
    let mut numbers = Vec::from_iter(0..count);
    rng.shuffle(&mut numbers);
    numbers
}

fn names(count: usize) -> Vec<String> {
    let mut names = DEPARTURES.map(|word| format!("departure {word}")).to_vec();
    let others = Vec::from_iter(OTHERS.split(' '));
    names.extend(others.iter().map(|&word| word.to_owned()));
    names.extend(others.iter().cartesian_product(&others).map(|(a, b)| format!("{a} {b}")));
    names.truncate(count);
    names
}

fn twins(second: &str, nearby: &str) -> Unusual {
    let fields = format!("departure a: 1-3 or 5-9\n{second}: 1-3 or 5-9");
    Unusual::new(format!("{fields}\n\nyour ticket:\n2,7\n\nnearby tickets:\n{nearby}"))
}

unusual_inputs!(
    16,
    [
        twins("departure b", "0,4\n10,1").gives(1, 14).gives(2, 14),
        twins("deck", "1,1").gives(1, 0).refused(2, "more than one column"),
        twins("deck", "1,1,1").refused(1, "expected 2 values"),
        twins("departure a", "1,1").refused(1, "departure a"),
    ]
);
