//! Valid inputs to start from and to compare with: pieces of one input, and those that we make ourselves.

use std::collections::BTreeSet;
use std::time::Instant;

use super::trials::Trials;
use crate::Rng;
use crate::reduce::{Judge, Verdict, reduce};
use crate::registry::{Part, Registry};
use crate::runner::stress::Trial;

/// How many cuts are looked at for one descent.
const CUTS: usize = 700;
/// Generated inputs grow to this scale, and then start small again.
const LARGEST_SCALE: f64 = 0.2;
const SEEDS_A_ROUND: u64 = 100;
const ROUNDS: u64 = 15;
/// In bytes.
const LONGEST_ODD_INPUT: usize = 10_000;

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
    let (start, limit) = (Instant::now(), trials.clock.allowed / 100);
    let (mut rng, mut cuts, mut steps) = (Rng::new(seed), 0, vec![(text.to_owned(), None)]);
    cutter(text, &mut |cut| {
        cuts += 1;
        if cuts > CUTS || start.elapsed() > limit || trials.clock.is_up() {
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
    seeds: std::ops::Range<u64>,
    is_allowed: impl Fn(&str) -> bool,
) -> Vec<String> {
    let mut pieces = BTreeSet::new();
    for (count, seed) in seeds.enumerate() {
        // A text that no two descents could halve will not yield to a third.
        if count == 2 && pieces.is_empty() {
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

/// Our generated inputs, small ones first, with the short examples and odd inputs after the first round.
///
/// Their own `with` values are left behind: the suspect goes on using the ones that it has.
pub(super) fn made(part: Option<&'static Part>) -> impl Iterator<Item = String> {
    let registry = Registry::get();
    let generator = part.and_then(|part| registry.generator(part.origin.date));
    let round = move |round: u64| {
        Trial::series(SEEDS_A_ROUND, LARGEST_SCALE).filter_map(move |trial| {
            let trial = Trial { seed: trial.seed + round * SEEDS_A_ROUND, ..trial };
            Some(trial.generate(generator?).ok()?.text)
        })
    };
    let written = part.into_iter().flat_map(|part| {
        let examples = part.examples.iter().filter_map(|example| example.sample.text());
        let odd = registry.unusual_inputs(part.origin.date).into_iter();
        examples.chain(
            odd.filter(|odd| !odd.is_slow && odd.text.len() <= LONGEST_ODD_INPUT)
                .map(|odd| odd.text),
        )
    });
    let all =
        round(0).chain(written.filter(|text| is_tidy(text))).chain((1..ROUNDS).flat_map(round));
    all.map(|text| text.trim_matches('\n').to_owned())
}

/// We read a file that was saved untidily, but a solver need not.
fn is_tidy(text: &str) -> bool {
    text.is_ascii()
        && !text.contains(['\r', '\t'])
        && !text.contains("\n\n\n")
        && !text.contains(" \n")
}
