//! Valid pieces of an input, to start from and to compare with.

use std::collections::BTreeSet;

use super::trials::Trials;
use crate::Rng;
use crate::reduce::{Judge, Verdict, reduce};

/// How many cuts are looked at for one descent.
const CUTS: usize = 700;
const DESCENTS: u64 = 5;

/// Has `cutter` cut `text` down at random, asking only the referee, and gives each step with its answer.
///
/// An answer of 0 is avoided, as nearly any solver gets that right, and so is any in `avoided`.
pub(super) fn descent(
    cutter: fn(&str, Judge) -> String,
    trials: &mut Trials,
    text: &str,
    seed: u64,
    avoided: &[String],
    mut is_allowed: impl FnMut(&str, &str) -> bool,
) -> Vec<(String, Option<String>)> {
    let must_stop = trials.clock.alarm(trials.clock.allowed / 100);
    let mut rng = Rng::new(seed);
    let mut cuts = 0;
    let mut steps = vec![(text.to_owned(), None)];
    cutter(text, &mut |cut| {
        cuts += 1;
        if cuts > CUTS || must_stop() {
            return Verdict::Stop;
        }
        if rng.chance(0.35) {
            return Verdict::Lost;
        }
        match is_allowed(&steps[steps.len() - 1].0, cut).then(|| trials.expected(cut)).flatten() {
            None => Verdict::Invalid,
            Some(Some(answer)) if answer == "0" || avoided.contains(&answer) => Verdict::Lost,
            Some(answer) => {
                steps.push((cut.to_owned(), answer));
                Verdict::Shows
            }
        }
    });
    steps.split_off(1)
}

/// From some descents, one step for each halving of the length. The shortest come first.
pub(super) fn pieces(
    trials: &mut Trials,
    text: &str,
    is_allowed: impl Fn(&str) -> bool,
) -> Vec<String> {
    let mut pieces = BTreeSet::new();
    for seed in 0..DESCENTS {
        // A text that no two descents could halve will not yield to a third.
        if seed == 2 && pieces.is_empty() {
            break;
        }
        let mut length = text.len();
        for (step, _) in descent(reduce, trials, text, seed, &[], |_, cut| is_allowed(cut)) {
            if 5 * step.len() <= 3 * length {
                length = step.len();
                pieces.insert((length, step));
            }
        }
    }
    pieces.into_iter().map(|(_, piece)| piece).collect()
}
