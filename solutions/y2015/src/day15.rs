//! Science for Hungry People: share 100 teaspoons among the ingredients of a cookie. Its score is the product of its
//! four properties, of which a negative one counts as 0. Find the best score (part 1), and the best with exactly 500
//! calories (part 2).
//!
//! The search settles one ingredient at a time. The teaspoons that are left can add no more to a property than if they
//! all went to the ingredient that is richest in it. If even that would not beat the best cookie, the branch is dropped.
//!
//! An ingredient may be left out. If every cookie scores 0, that is the answer.

mod inputs;
mod plain;

use std::array;

use aoc_core::prelude::*;
use aoc_core::{Names, limit};

const TEASPOONS: i64 = 100;
const MEAL: i64 = 500;
const MOST_INGREDIENTS: usize = 100;
const MOST_STEPS: u32 = 30_000_000;

/// A teaspoon of an ingredient, or all that is in the bowl.
#[derive(Clone, Copy, Default)]
struct Mix {
    properties: [i64; 4],
    calories: i64,
}

impl Mix {
    fn plus(self, teaspoons: i64, other: Self) -> Self {
        let properties = array::from_fn(|i| self.properties[i] + teaspoons * other.properties[i]);
        Self { properties, calories: self.calories + teaspoons * other.calories }
    }

    fn score(self) -> u128 {
        let [a, b, c, d] = self.properties.map(|amount| amount.max(0).unsigned_abs());
        u128::from(a * b) * u128::from(c * d)
    }
}

#[input]
fn ingredients(text: &str) -> Result<Vec<Mix>> {
    let named: Vec<(&str, Mix)> = parse!(
        text,
        lines("{name:any}: capacity {a}, durability {b}, flavor {c}, texture {d}, calories {calories}" => {
            (name, Mix { properties: [a, b, c, d], calories })
        })
    )?;
    limit(named.len(), MOST_INGREDIENTS, "ingredients")?;
    Names::defined(named.iter().map(|&(name, _)| name))?;
    Ok(named.into_iter().map(|(_, ingredient)| ingredient).collect())
}

#[day(15, part = 1, answer = 18292680)]
#[example(answer = 150958080)]
fn best_cookie(ingredients: &[Mix]) -> Result<Option<u128>> {
    best_score(ingredients, None)
}

#[day(15, part = 2, answer = 17931760)]
#[example(answer = 134400000)]
fn best_meal(ingredients: &[Mix]) -> Result<u128> {
    Ok(best_score(ingredients, Some(MEAL))?.ok_or("no cookie has exactly 500 calories")?)
}

fn best_score(ingredients: &[Mix], calories: Option<i64>) -> Result<Option<u128>> {
    let choices: Vec<Choice> =
        (0..ingredients.len()).map(|first| Choice::new(&ingredients[first..])).collect();
    let mut search = Search { calories, best: None, steps: 0 };
    search.fill(Mix::default(), TEASPOONS, &choices)?;
    Ok(search.best)
}

/// An ingredient, and the extremes among it and those after it.
struct Choice {
    ingredient: Mix,
    richest: Mix,
    fewest_calories: i64,
}

impl Choice {
    fn new(ingredients: &[Mix]) -> Self {
        let ingredient = ingredients[0];
        let mut richest = ingredient;
        let mut fewest_calories = ingredient.calories;
        for other in ingredients {
            richest.properties = array::from_fn(|i| richest.properties[i].max(other.properties[i]));
            richest.calories = richest.calories.max(other.calories);
            fewest_calories = fewest_calories.min(other.calories);
        }
        Self { ingredient, richest, fewest_calories }
    }
}

struct Search {
    calories: Option<i64>,
    best: Option<u128>,
    steps: u32,
}

impl Search {
    fn fill(&mut self, bowl: Mix, left: i64, choices: &[Choice]) -> Result<()> {
        self.steps += 1;
        limit(self.steps, MOST_STEPS, "steps of search")?;
        let choice = &choices[0];
        let at_best = bowl.plus(left, choice.richest);
        let possible_calories = bowl.calories + left * choice.fewest_calories..=at_best.calories;
        if self.calories.is_some_and(|wanted| !possible_calories.contains(&wanted)) {
            return Ok(());
        }
        let score = Some(at_best.score());
        if score <= self.best {
            return Ok(());
        }
        if choices.len() == 1 {
            // The last ingredient takes all that is left, so the estimate was exact.
            self.best = score;
            return Ok(());
        }
        for teaspoons in 0..=left {
            self.fill(bowl.plus(teaspoons, choice.ingredient), left - teaspoons, &choices[1..])?;
        }
        Ok(())
    }
}
