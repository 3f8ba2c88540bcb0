use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{Mix, best_meal};

const NAMES: [&str; 6] = ["Nutmeg", "Honey", "Oats", "Ginger", "Almond", "Raisin"];

/// Each property has an ingredient that is rich in it, and some cookie of 500 calories scores.
#[generator(15, seed = 1)]
fn ingredients(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(4, scale.sqrt(), rng.range(2..=4)).min(NAMES.len());
    loop {
        let mut ingredients = vec![Mix::default(); count];
        for ingredient in &mut ingredients {
            ingredient.properties = [(); 4].map(|()| *rng.pick(&[-3, -2, -1, -1, 0, 0, 0, 0, 1]));
            ingredient.calories = rng.range(1..=9);
        }
        for turn in 0..count.max(4) {
            ingredients[turn % count].properties[turn % 4] = rng.range(2..=5);
        }
        if best_meal(&ingredients).is_ok_and(|score| score > 0) {
            let lines = NAMES.iter().zip(ingredients);
            return lines.map(|(name, mix)| line(name, mix.properties, mix.calories)).collect();
        }
    }
}

fn line(name: &str, [a, b, c, d]: [i64; 4], calories: i64) -> String {
    format!("{name}: capacity {a}, durability {b}, flavor {c}, texture {d}, calories {calories}\n")
}

unusual_inputs!(
    15,
    [
        Unusual::new(line("A", [-1, -1, 1, 1], 5)).gives(1, 0).gives(2, 0),
        Unusual::new(line("A", [1, 1, 1, 1], 4)).gives(1, 100_000_000).refused(2, "500 calories"),
        Unusual::new(line("A", [1, 1, 1, 1], 5) + &line("B", [9, 9, 9, 9], 6))
            .gives(1, 656_100_000_000_u64)
            .gives(2, 100_000_000),
    ]
);
