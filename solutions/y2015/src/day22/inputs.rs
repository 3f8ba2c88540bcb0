use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{Boss, least_mana};

/// The boss can be beaten in both parts, which rules out a much larger one.
#[generator(22, seed = 1)]
fn boss(rng: &mut Rng, scale: f64) -> String {
    let most = scaled(71, scale, 40).min(90) as i64;
    let least = if scale < 1.0 { 5 } else { most - 20 };
    loop {
        let boss = Boss { hit_points: rng.range(least..=most), damage: rng.range(8..=12) };
        if least_mana(&boss, 1).is_ok() {
            return stats(boss.hit_points, boss.damage);
        }
    }
}

fn stats(hit_points: i64, damage: i64) -> String {
    format!("Hit Points: {hit_points}\nDamage: {damage}\n")
}

unusual_inputs!(
    22,
    [
        Unusual::new(stats(4, 300)).gives(1, 53).gives(2, 53),
        Unusual::new(stats(24, 16)).gives(1, 279).gives(2, 372),
        Unusual::new(stats(50, 60)).refused(1, "no spells"),
        Unusual::new(stats(1_000_000, 1)).refused(1, "limit").slow(),
    ]
);
