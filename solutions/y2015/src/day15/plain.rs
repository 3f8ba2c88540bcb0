//! Score every recipe.

use super::*;

#[day(15, variant = "plain")]
fn every_recipe(ingredients: &[Mix]) -> Result<(Option<i128>, Option<i128>)> {
    limit(ingredients.len(), 5, "ingredients")?;
    let mut best = None;
    let mut best_meal = None;
    share(TEASPOONS, ingredients.len(), &mut Vec::new(), &mut |amounts| {
        let total = |per_teaspoon: &dyn Fn(&Mix) -> i64| -> i64 {
            amounts.iter().zip(ingredients).map(|(amount, mix)| amount * per_teaspoon(mix)).sum()
        };
        let score: i128 =
            (0..4).map(|i| i128::from(total(&|mix| mix.properties[i]).max(0))).product();
        best = best.max(Some(score));
        if total(&|mix| mix.calories) == MEAL {
            best_meal = best_meal.max(Some(score));
        }
    });
    Ok((best, best_meal))
}

fn share(left: i64, among: usize, amounts: &mut Vec<i64>, visit: &mut dyn FnMut(&[i64])) {
    if among == 0 {
        return visit(amounts);
    }
    let least = if among == 1 { left } else { 0 };
    for amount in least..=left {
        amounts.push(amount);
        share(left - amount, among - 1, amounts, visit);
        amounts.pop();
    }
}
