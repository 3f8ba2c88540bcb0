//! RPG Simulator 20XX: buy a weapon, perhaps armour, and up to two rings, and trade blows with a boss. Find the least
//! gold that wins (part 1), and the most that loses (part 2).
//!
//! There are only 660 outfits. Each blow of a fight is like the last, so a division tells how many either side needs.

mod inputs;

use aoc_core::prelude::*;
use itertools::{Itertools, iproduct};

const PLAYER_HIT_POINTS: u64 = 100;

#[derive(Clone, Copy)]
struct Item {
    cost: u64,
    damage: u64,
    armour: u64,
}

const fn attack(cost: u64, damage: u64) -> Item {
    Item { cost, damage, armour: 0 }
}

const fn defence(cost: u64, armour: u64) -> Item {
    Item { cost, damage: 0, armour }
}

const NOTHING: Item = attack(0, 0);
const WEAPONS: [Item; 5] =
    [attack(8, 4), attack(10, 5), attack(25, 6), attack(40, 7), attack(74, 8)];
const ARMOURS: [Item; 6] =
    [NOTHING, defence(13, 1), defence(31, 2), defence(53, 3), defence(75, 4), defence(102, 5)];
/// Either hand may stay bare.
const RINGS: [Item; 8] = [
    NOTHING,
    NOTHING,
    attack(25, 1),
    attack(50, 2),
    attack(100, 3),
    defence(20, 1),
    defence(40, 2),
    defence(80, 3),
];

struct Boss {
    hit_points: u64,
    damage: u64,
    armour: u64,
}

#[input]
fn boss(text: &str) -> Result<Boss> {
    let (hit_points, damage, armour) = parse!(text, "Hit Points: {}\nDamage: {}\nArmor: {}")?;
    ensure!(hit_points > 0, "the boss has no hit points");
    Ok(Boss { hit_points, damage, armour })
}

#[day(21, part = 1, answer = 78)]
#[example(answer = 111)]
fn cheapest_win(boss: &Boss) -> Result<u64> {
    let winning = outfits().filter(|&outfit| wins(outfit, boss));
    Ok(winning.map(|outfit| outfit.cost).min().ok_or("no outfit beats this boss")?)
}

#[day(21, part = 2, answer = 148)]
#[example(answer = 188)]
fn dearest_loss(boss: &Boss) -> Result<u64> {
    let losing = outfits().filter(|&outfit| !wins(outfit, boss));
    Ok(losing.map(|outfit| outfit.cost).max().ok_or("every outfit beats this boss")?)
}

/// Each outfit, added up into one item.
fn outfits() -> impl Iterator<Item = Item> {
    let ring_pairs = RINGS.into_iter().array_combinations::<2>();
    iproduct!(WEAPONS, ARMOURS, ring_pairs).map(|(weapon, armour, [left, right])| Item {
        cost: weapon.cost + armour.cost + left.cost + right.cost,
        damage: weapon.damage + left.damage + right.damage,
        armour: armour.armour + left.armour + right.armour,
    })
}

fn wins(outfit: Item, boss: &Boss) -> bool {
    let dealt = outfit.damage.saturating_sub(boss.armour).max(1);
    let taken = boss.damage.saturating_sub(outfit.armour).max(1);
    // The player strikes first, and so wins a tie.
    boss.hit_points.div_ceil(dealt) <= PLAYER_HIT_POINTS.div_ceil(taken)
}
