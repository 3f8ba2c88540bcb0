use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{Boss, cheapest_win, dearest_loss};

/// Some outfit beats the boss, and some does not.
#[generator(21, seed = 1)]
fn boss(rng: &mut Rng, scale: f64) -> String {
    let most = scaled(110, scale, 60).min(1000) as u64;
    loop {
        let hit_points = rng.range(most / 2..=most);
        let damage = rng.range(5..=12);
        let armour = rng.range(1..=3);
        let boss = Boss { hit_points, damage, armour };
        if cheapest_win(&boss).is_ok() && dearest_loss(&boss).is_ok() {
            return stats(hit_points, damage, armour);
        }
    }
}

fn stats(hit_points: u64, damage: u64, armour: u64) -> String {
    format!("Hit Points: {hit_points}\nDamage: {damage}\nArmor: {armour}\n")
}

unusual_inputs!(
    21,
    [
        Unusual::new(stats(100, 6, 40)).gives(1, 99).gives(2, 299),
        Unusual::new(stats(1, 500, 0)).gives(1, 8).refused(2, "every outfit"),
        Unusual::new(stats(5000, 9, 0)).refused(1, "no outfit").gives(2, 356),
    ]
);
