//! Inputs that are not the user's: the stock input and generated ones.

use super::structure::Structure;
use crate::files::Project;
use crate::registry::{Part, Registry};
use crate::runner::stress::Trial;

/// Small inputs grow to this scale, and then start small again.
const LARGEST_SCALE: f64 = 0.2;
const SEEDS_A_ROUND: u64 = 100;
const ROUNDS: u64 = 15;

/// Their own `with` values are left behind: the suspect goes on using the ones that it has.
#[derive(Default)]
pub(super) struct Supply<'a> {
    pub generator: Option<Box<dyn Fn(Trial) -> Option<String> + 'a>>,
    pub stock: Option<String>,
    /// Whether they and the referee come with `aoc`. If not, they are the user's own idea of the puzzle.
    pub is_ours: bool,
    pub structure: Structure,
}

impl Supply<'_> {
    pub fn ours(part: &'static Part, project: &Project) -> Self {
        let registry = Registry::get();
        let date = part.origin.date;
        let generate =
            move |trial: Trial| Some(trial.generate(registry.generator(date)?).ok()?.text);
        Self {
            generator: Some(Box::new(generate)),
            stock: project.stock(date).and_then(|stock| stock.text.ok()),
            is_ours: true,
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

    /// At a scale of 1 they are such as the site gives, and the stock input comes first.
    pub fn of_scale(&self, scale: f64) -> impl Iterator<Item = String> {
        let stock = self.stock.clone().filter(|_| scale >= 1.0);
        let generated = (1000..).map_while(move |seed| self.generate(Trial { seed, scale }));
        stock.into_iter().chain(generated)
    }
}
