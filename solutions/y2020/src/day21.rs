//! Allergen Assessment: each allergen is in just one ingredient, and a label may leave allergens out.
//! How often do the ingredients that can have none appear (part 1), and which has which (part 2)?
//!
//! An allergen's suspects are the ingredients common to all foods that list it. Those that no allergen
//! suspects are safe. Every other one may be dangerous: if it were left over, the allergen that
//! suspects it could move there.
//!
//! Part 2 matches allergens with suspects, and checks that none could have had another.

mod inputs;

use std::collections::BTreeMap;

use aoc_common::match_up;
use aoc_core::prelude::*;
use aoc_core::{Names, limit};
use itertools::Itertools;

const MOST_ALLERGENS: usize = 100;

struct Menu<'a> {
    ingredients: Names<'a>,
    /// Each food's ingredients, in rising order.
    foods: Vec<Vec<usize>>,
    /// For each allergen, in alphabetical order.
    suspects: Vec<Vec<usize>>,
}

#[input]
fn menu(text: &str) -> Result<Menu<'_>> {
    let labels: Vec<(Vec<&str>, Vec<&str>)> = parse!(
        text,
        lines(one_of(
            "{:[a-z]+ ...+} (contains {:[a-z]+, ...+})",
            "{names:[a-z]+ ...+}" => (names, Vec::new()),
        ))
    )?;
    let mut ingredients = Names::new();
    let mut foods = Vec::new();
    let mut suspects: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (names, allergens) in labels {
        let mut food = Vec::from_iter(names.iter().map(|name| ingredients.number(name)));
        food.sort_unstable();
        if food.array_windows().any(|[a, b]| a == b) {
            return Err(Error::at(names[0], "this food lists an ingredient twice"));
        }
        for allergen in allergens {
            let common = suspects.entry(allergen).or_insert_with(|| food.clone());
            common.retain(|suspect| food.binary_search(suspect).is_ok());
            limit(suspects.len(), MOST_ALLERGENS, "allergens")?;
        }
        foods.push(food);
    }
    Ok(Menu { ingredients, foods, suspects: suspects.into_values().collect() })
}

fn culprits(menu: &Menu) -> Result<Vec<usize>> {
    Ok(match_up(&menu.suspects).ok_or("the labels contradict each other")?)
}

#[day(21, part = 1, answer = 2247)]
#[example(answer = 5)]
fn safe_appearances(menu: &Menu) -> Result<usize> {
    culprits(menu)?;
    let mut is_safe = vec![true; menu.ingredients.len()];
    for &suspect in menu.suspects.iter().flatten() {
        is_safe[suspect] = false;
    }
    Ok(menu.foods.iter().flatten().filter(|&&ingredient| is_safe[ingredient]).count())
}

#[day(21, part = 2, answer = "fmbkggld,qpsvxm,knn,cdcqm,fbv,czddc,qkdjs,ppf")]
#[example(answer = "zorp,blen")]
fn dangerous_ingredients(menu: &Menu) -> Result<String> {
    let culprits = culprits(menu)?;
    ensure!(!culprits.is_empty(), "no food lists an allergen");
    for (allergen, &culprit) in culprits.iter().enumerate() {
        let mut others = menu.suspects.clone();
        others[allergen].retain(|&suspect| suspect != culprit);
        ensure!(match_up(&others).is_none(), "an allergen may be in more than one ingredient");
    }
    Ok(culprits.iter().map(|&culprit| &menu.ingredients[culprit]).join(","))
}
