//! Inputs that are not the user's: the stock input, generated ones and odd ones.

use crate::date::Date;
use crate::files::Project;
use crate::registry::{Part, Registry};
use crate::runner::stress::Trial;

/// Small inputs grow to this scale, and then start small again.
const LARGEST_SCALE: f64 = 0.2;
const SEEDS_A_ROUND: u64 = 100;
const ROUNDS: u64 = 15;
/// In bytes.
const LONGEST_ODD_INPUT: usize = 10_000;

/// Their own `with` values are left behind: the suspect goes on using the ones that it has.
#[derive(Default)]
pub(super) struct Supply<'a> {
    pub generator: Option<Box<dyn Fn(Trial) -> Option<String> + 'a>>,
    pub stock: Option<String>,
    /// Valid by the puzzle's statement, but unlike what the site gives.
    pub odd: Vec<String>,
    /// Whether real inputs have a plan that a cut would spoil, and that generated ones keep.
    pub has_hidden_plan: bool,
}

impl Supply<'_> {
    pub fn ours(part: &'static Part, project: &Project) -> Self {
        let registry = Registry::get();
        let date = part.origin.date;
        let examples = part.examples.iter().filter_map(|example| example.sample.text());
        let unusual = registry.unusual_inputs(date).into_iter().filter(|odd| !odd.is_slow);
        let odd = examples.chain(unusual.map(|odd| odd.text));
        let odd = odd.filter(|text| text.len() <= LONGEST_ODD_INPUT && is_tidy(text));
        let generate =
            move |trial: Trial| Some(trial.generate(registry.generator(date)?).ok()?.text);
        Self {
            generator: Some(Box::new(generate)),
            stock: project.stock(date).and_then(|stock| stock.text.ok()),
            odd: odd.map(|text| text.trim_matches('\n').to_owned()).collect(),
            has_hidden_plan: has_hidden_plan(date, part.part),
        }
    }

    pub fn generate(&self, trial: Trial) -> Option<String> {
        Some(self.generator.as_ref()?(trial)?.trim_matches('\n').to_owned())
    }

    /// The smallest of each round come first.
    pub fn small(&self) -> impl Iterator<Item = String> {
        let round = |round: u64| {
            Trial::series(SEEDS_A_ROUND, LARGEST_SCALE)
                .map(move |trial| Trial { seed: trial.seed + round * SEEDS_A_ROUND, ..trial })
        };
        (0..ROUNDS).flat_map(round).map_while(|trial| self.generate(trial))
    }

    /// Inputs such as the site gives.
    pub fn full_size(&self) -> impl Iterator<Item = String> {
        let generated = (1000..).map_while(|seed| self.generate(Trial { seed, scale: 1.0 }));
        self.stock.clone().into_iter().chain(generated)
    }
}

/// We read a file that was saved untidily, but a solver need not.
fn is_tidy(text: &str) -> bool {
    text.is_ascii()
        && !text.contains(['\r', '\t'])
        && !text.contains("\n\n\n")
        && !text.contains(" \n")
}

/// The puzzles that people solve by a plan which their input has and the statement does not mention.
fn has_hidden_plan(Date { year, day }: Date, part: u8) -> bool {
    match (year, day, part) {
        // The input is a program, of which a piece is only noise.
        (2015, 23, _) | (2016, 12 | 23 | 25, _) | (2017, 23, _) | (2018, 19 | 21, _) => true,
        (2019, 2 | 5 | 7 | 9 | 11 | 13 | 15 | 17 | 19 | 21 | 23 | 25, _) => true,
        (2021, 24, _) | (2024, 17, 2) => true,
        // A circuit of counters, and one that adds.
        (2023, 20, 2) | (2024, 24, 2) => true,
        // Cycles that line up, or a pattern that settles.
        (2018, 12, 2) | (2023, 8 | 21, 2) => true,
        // A grammar of a special kind.
        (2015 | 2020, 19, 2) => true,
        // A layout: one wall, four quarters, one net, a picture, two clusters.
        (2016 | 2022, 22, 2) | (2019, 18, 2) | (2024, 14, 2) | (2023, 25, _) => true,
        // An offset in the second half, and regions that are either roomy or far too small.
        (2019, 16, 2) | (2025, 12, _) => true,
        _ => false,
    }
}
