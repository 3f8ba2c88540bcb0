//! Wizard Simulator 20XX: beat a boss with spells, some of which work over several turns, and spend the least mana
//! (part 1). In part 2 you also lose a hit point at the start of each of your turns.
//!
//! This is a cheapest path through the states of the fight, found by A*. No spell deals damage for less than 9 mana a
//! point, which gives a floor for what a fight has yet to cost. Fights are tried in order of that floor plus what they
//! have spent, so the first that is won is the cheapest.

mod inputs;
mod plain;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

const MOST_FIGHTS: usize = 250_000;
const POISON_DAMAGE: i64 = 3;
/// Poison is the cheapest: 173 mana for 18 points.
const LEAST_MANA_A_POINT: i64 = 9;

struct Boss {
    hit_points: i64,
    damage: i64,
}

#[input]
fn boss(text: &str) -> Result<Boss> {
    let (hit_points, damage): (u32, u32) = parse!(text, "Hit Points: {}\nDamage: {}")?;
    ensure!(hit_points > 0, "the boss has no hit points");
    Ok(Boss { hit_points: hit_points.into(), damage: damage.into() })
}

#[derive(Clone, Copy)]
enum Spell {
    Missile,
    Drain,
    Shield,
    Poison,
    Recharge,
}

const COSTS: [(Spell, i64); 5] = [
    (Spell::Missile, 53),
    (Spell::Drain, 73),
    (Spell::Shield, 113),
    (Spell::Poison, 173),
    (Spell::Recharge, 229),
];

/// The moment at which the player chooses a spell. Each effect has the number of turns that it will still last.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Fight {
    boss: i64,
    player: i64,
    mana: i64,
    shield: u8,
    poison: u8,
    recharge: u8,
}

#[day(22, part = 1, answer = 1362, with(toll = 0))]
#[example(answer = 794)]
#[day(22, part = 2, answer = 1817, with(toll = 1))]
#[example(answer = 794)]
fn least_mana(boss: &Boss, toll: u8) -> Result<i64> {
    let toll = i64::from(toll);
    let first = Fight { boss: boss.hit_points, player: 50 - toll, mana: 500, ..Fight::default() };
    let mut queue = BinaryHeap::from([Reverse((first.least_to_come(), first))]);
    let mut seen = FxHashSet::default();
    while let Some(Reverse((estimate, fight))) = queue.pop() {
        let spent = estimate - fight.least_to_come();
        if fight.boss <= 0 {
            return Ok(spent);
        }
        if !seen.insert(fight) {
            continue;
        }
        limit(seen.len(), MOST_FIGHTS, "states of the fight")?;
        for (spell, cost) in COSTS {
            if let Some(next) =
                fight.cast(spell, cost).and_then(|fight| fight.finish_round(boss, toll))
            {
                queue.push(Reverse((spent + cost + next.least_to_come(), next)));
            }
        }
    }
    bail!("no spells beat this boss")
}

impl Fight {
    fn least_to_come(self) -> i64 {
        let paid_for = POISON_DAMAGE * i64::from(self.poison);
        LEAST_MANA_A_POINT * (self.boss - paid_for).max(0)
    }

    /// `None` if the spell is too dear, or still in effect.
    fn cast(mut self, spell: Spell, cost: i64) -> Option<Self> {
        if cost > self.mana {
            return None;
        }
        self.mana -= cost;
        match spell {
            Spell::Missile => self.boss -= 4,
            Spell::Drain => {
                self.boss -= 2;
                self.player += 2;
            }
            Spell::Shield if self.shield == 0 => self.shield = 6,
            Spell::Poison if self.poison == 0 => self.poison = 6,
            Spell::Recharge if self.recharge == 0 => self.recharge = 5,
            _ => return None,
        }
        Some(self)
    }

    /// Plays on to the player's next choice, or to the boss's death. `None` if the player dies first.
    fn finish_round(mut self, boss: &Boss, toll: i64) -> Option<Self> {
        let armour = if self.shield > 0 { 7 } else { 0 };
        self.apply_effects();
        if self.boss <= 0 {
            return Some(self);
        }
        self.player -= (boss.damage - armour).max(1);
        self.player -= toll;
        if self.player <= 0 {
            return None;
        }
        self.apply_effects();
        Some(self)
    }

    fn apply_effects(&mut self) {
        self.shield = self.shield.saturating_sub(1);
        if self.poison > 0 {
            self.poison -= 1;
            self.boss -= POISON_DAMAGE;
        }
        if self.recharge > 0 {
            self.recharge -= 1;
            self.mana += 101;
        }
    }
}
