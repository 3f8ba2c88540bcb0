//! Keep the numbers of the pots with plants, for every generation up to one that is an earlier one moved along.

use aoc_core::{limit, prelude::*};

use super::Garden;

#[day(12, part = 1, variant = "plain", input = super, with(generations = 20))]
#[day(12, part = 2, variant = "plain", input = super, with(generations = 50_000_000_000))]
fn sum_of_pots(garden: &Garden, generations: i64) -> Result<i64> {
    let pots = (garden.plants.first..).zip(&garden.plants.shape);
    let mut plants: Vec<i64> = pots.filter(|(_, has)| **has).map(|(pot, _)| pot).collect();
    let mut history: Vec<Vec<i64>> = Vec::new();
    let mut pots_seen = 0;
    for now in 0..generations {
        let (Some(&first), Some(&last)) = (plants.first(), plants.last()) else { break };
        for (then, old) in history.iter().enumerate() {
            let shift = first - old[0];
            if old.len() == plants.len() && old.iter().zip(&plants).all(|(a, b)| b - a == shift) {
                let lap = now - then as i64;
                let left = generations - then as i64;
                let model = &history[then + (left % lap) as usize];
                return Ok(model.iter().map(|pot| pot + left / lap * shift).sum());
            }
        }
        pots_seen += last - first;
        limit(pots_seen, 5_000_000, "pots")?;
        let grows = |pot: &i64| {
            let has_plant = |near: i64| usize::from(plants.binary_search(&near).is_ok());
            garden.rules[(pot - 2..=pot + 2).fold(0, |bits, near| 2 * bits + has_plant(near))]
        };
        let next = (first - 2..=last + 2).filter(grows).collect();
        history.push(std::mem::replace(&mut plants, next));
    }
    Ok(plants.iter().sum())
}
