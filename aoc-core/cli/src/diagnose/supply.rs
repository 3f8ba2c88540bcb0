//! Inputs that are not the user's: the stock input, generated ones and odd ones.

use super::structure::Structure;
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
    pub structure: Structure,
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
            structure: Structure::of(date, part.part),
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
