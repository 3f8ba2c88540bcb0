use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::{dangerous_ingredients, menu};

const ALLERGENS: [&str; 9] =
    ["dairy", "eggs", "fish", "nuts", "peanuts", "sesame", "shellfish", "soy", "wheat"];

/// Foods are added until the labels leave no doubt.
#[generator(21, seed = 1)]
fn foods(rng: &mut Rng, scale: f64) -> String {
    let mut allergens = ALLERGENS.to_vec();
    rng.shuffle(&mut allergens);
    allergens.truncate(scaled(8, scale.sqrt(), rng.range(2..=3)).min(8));
    let count = scaled(200, scale.sqrt(), rng.range(5..=8));
    // The first ingredients hold the allergens, in the same order.
    let ingredients = Vec::from_iter(std::iter::repeat_with(|| name(rng)).unique().take(count));

    let mut text = String::new();
    let mut foods = 0;
    let is_clear = |text: &str| menu(text).and_then(|menu| dangerous_ingredients(&menu)).is_ok();
    while foods < scaled(38, scale.sqrt(), allergens.len()) || !is_clear(&text) {
        let mut listed = vec![foods % allergens.len()];
        listed.extend((0..rng.range(0..=2)).map(|_| rng.range(0..allergens.len())));
        let is_in = |&number: &usize| {
            listed.contains(&number) || rng.chance(if number < allergens.len() { 0.7 } else { 0.3 })
        };
        let mut food = Vec::from_iter((0..count).filter(is_in).map(|number| &ingredients[number]));
        rng.shuffle(&mut food);
        let label = listed.iter().unique().map(|&number| allergens[number]).join(", ");
        text += &format!("{} (contains {label})\n", food.iter().join(" "));
        foods += 1;
    }
    text
}

fn name(rng: &mut Rng) -> String {
    (0..rng.range(3..=8)).map(|_| char::from(*rng.pick(b"bcdfghjklmnpqrstvxz"))).collect()
}

unusual_inputs!(
    21,
    [
        Unusual::new("a b (contains soy)\nc a").gives(1, 1).refused(2, "more than one"),
        Unusual::new("a (contains soy, eggs)").refused(1, "contradict"),
        Unusual::new("a a (contains soy)").refused(1, "twice"),
    ]
);
