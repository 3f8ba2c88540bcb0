use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

// A rule's result starts with an atom of the first list, and ends with one of the second or with a bracket. So no two
// results can overlap in a molecule, and any greedy order of undoing them leads back to `e`.
const FIRSTS: [&str; 6] = ["Al", "B", "F", "H", "Mg", "Si"];
const LASTS: [&str; 5] = ["N", "O", "P", "Th", "Ti"];
/// It stands only in brackets, and only doubles, so that different replacements give one molecule.
const DOUBLING: &str = "Ca";

type Rule = (&'static str, Vec<&'static str>);

#[generator(19, seed = 1)]
fn machine(rng: &mut Rng, scale: f64) -> String {
    let per_list = scaled(6, scale.sqrt(), 2);
    let firsts = &FIRSTS[..per_list.min(FIRSTS.len())];
    let lasts = &LASTS[..per_list.min(LASTS.len())];
    let mut rules: Vec<Rule> = Vec::new();
    for from in [firsts, lasts, &["e"]].concat() {
        for _ in 0..scaled(3, scale.sqrt(), 1).min(3) + rng.range(0..=1_usize) {
            let to = new_result(rng, firsts, lasts, &rules);
            rules.push((from, to));
        }
    }
    rules.push((DOUBLING, vec![DOUBLING; 2]));

    let mut medicine = vec!["e"];
    for _ in 0..scaled(200, scale.min(100.0), rng.range(2..=6))
        + rng.range(0..=scaled(15, scale.min(1.0), 0))
    {
        loop {
            let place = rng.range(0..medicine.len());
            let (from, to) = rng.pick(&rules);
            if *from == medicine[place] {
                medicine.splice(place..=place, to.iter().copied());
                break;
            }
        }
    }
    rules.sort();
    let lines: String =
        rules.iter().map(|(from, to)| format!("{from} => {}\n", to.concat())).collect();
    format!("{lines}\n{}\n", medicine.concat())
}

/// A result that none of the `rules` has.
fn new_result(
    rng: &mut Rng,
    firsts: &[&'static str],
    lasts: &[&'static str],
    rules: &[Rule],
) -> Vec<&'static str> {
    let inner = [firsts, lasts, &[DOUBLING; 3]].concat();
    loop {
        let mut result = vec![*rng.pick(firsts)];
        if rng.chance(0.85) {
            result.push(*rng.pick(lasts));
        } else {
            result.extend(["Rn", *rng.pick(&inner)]);
            for _ in 0..*rng.pick(&[0, 0, 0, 1, 1, 2]) {
                result.extend(["Y", *rng.pick(&inner)]);
            }
            result.push("Ar");
        }
        if rules.iter().all(|(_, other)| *other != result) {
            return result;
        }
    }
}

unusual_inputs!(
    19,
    [
        // The weights add up, but the medicine cannot be made.
        Unusual::new("e => AB\nA => AB\n\nBAB").gives(1, 1).refused(2, "cannot make"),
        // Greed undoes `BC`, and is stuck.
        Unusual::new("e => DC\nD => AB\nF => BC\n\nABC").gives(2, 2),
        Unusual::new("e => A\nA => AA\nA => AAAA\n\nAAAAAAAA").gives(1, 2).gives(2, 4),
        Unusual::new("e => A\nA => B\nB => A\nB => C\n\nC").gives(1, 0).gives(2, 3),
        Unusual::new("e => AA\nAA => AAA\n\nAAAA").gives(1, 1).gives(2, 3),
    ]
);
