//! Armies in which the infection wins at first, and a modest boost turns the battle.
//!
//! Small armies take their numbers from a few round ones, so that effective powers tie. Half of them have a stalemate
//! on the way to the winning boost, and some lose again with a larger one.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{Armies, Army, Battle, Ending};

const TYPES: [&str; 5] = ["bludgeoning", "cold", "fire", "radiation", "slashing"];

#[generator(24, seed = 1)]
fn armies(rng: &mut Rng, scale: f64) -> String {
    let is_small = scale < 0.3;
    let wants_stalemate = is_small && rng.chance(0.5);
    let wants_relapse = is_small && rng.chance(0.25);
    loop {
        let groups = scaled(10, scale.sqrt(), rng.range(2..=3)).min(32);
        let text = any_armies(rng, groups, is_small);
        let Ok(armies) = Armies::parse(&text) else { continue };
        let ending = |boost| Battle::new(&armies, boost).fight().unwrap_or(Ending::Stalemate);
        let wins = |boost| matches!(ending(boost), Ending::Won { army: Army::ImmuneSystem, .. });
        let greatest = if is_small { 20 } else { 50 };
        if !wins(greatest) || !matches!(ending(0), Ending::Won { army: Army::Infection, .. }) {
            continue;
        }
        let least = (1..greatest).find(|&boost| wins(boost)).unwrap_or(greatest);
        if wants_stalemate && !(1..least).any(|boost| ending(boost) == Ending::Stalemate) {
            continue;
        }
        if !wants_relapse || !(least..greatest).all(wins) {
            return text;
        }
    }
}

fn any_armies(rng: &mut Rng, groups: usize, is_small: bool) -> String {
    let mut initiatives = Vec::from_iter(1..=2 * groups);
    rng.shuffle(&mut initiatives);
    let mut text = String::from("Immune System:\n");
    for (index, initiative) in initiatives.into_iter().enumerate() {
        if index == groups {
            text += "\nInfection:\n";
        }
        let toughness = if index < groups { 1 } else { 4 };
        let units: u32 = if is_small { *rng.pick(&[6, 12, 24]) } else { rng.range(100..7000) };
        let (hit_points, attack) = if is_small {
            (rng.range(8..=40_u32), *rng.pick(&[2, 4, 8]))
        } else {
            let hit_points = rng.range(2000..12_000_u32) * toughness;
            (hit_points, hit_points * rng.range(4..10_u32) / toughness.isqrt() / units + 1)
        };
        let traits = traits(rng);
        let attack_type = rng.pick(&TYPES);
        text += &format!(
            "{units} units each with {hit_points} hit points {traits}with an attack that does \
             {attack} {attack_type} damage at initiative {initiative}\n"
        );
    }
    text
}

/// What a group is weak and immune to, in either order, with a space after it. It may be nothing.
fn traits(rng: &mut Rng) -> String {
    let mut types = TYPES;
    rng.shuffle(&mut types);
    let mut lists = Vec::new();
    for (kind, types) in ["weak", "immune"].into_iter().zip(types.chunks(2)) {
        let count = rng.range(0..=2_usize);
        if count > 0 {
            lists.push(format!("{kind} to {}", types[..count].join(", ")));
        }
    }
    rng.shuffle(&mut lists);
    if lists.is_empty() { String::new() } else { format!("({}) ", lists.join("; ")) }
}

/// One unit on each side, of which the infection's strikes first, but too weakly to kill.
fn duel(traits: &str, initiative: u32) -> String {
    format!(
        "Immune System:\n\
         1 units each with 9 hit points with an attack that does 1 cold damage at initiative 1\n\n\
         Infection:\n\
         1 units each with 9 hit points {traits}with an attack that does 1 fire damage at \
         initiative {initiative}"
    )
}

unusual_inputs!(
    24,
    [
        Unusual::new(duel("", 2)).refused(1, "stalemate").gives(2, 1),
        Unusual::new(duel("(immune to cold) ", 2)).refused(2, "no boost wins"),
        Unusual::new(duel("", 1)).refused(1, "same initiative"),
        Unusual::new(LOSES_AGAIN).gives(1, 119).gives(2, 13),
        Unusual::new(STALEMATES).gives(1, 148).gives(2, 34),
        Unusual::new(TIED_POWERS).gives(1, 44).gives(2, 33),
    ]
);

/// A binary search for the boost goes wrong.
const LOSES_AGAIN: &str = "\
Immune System:
15 units each with 381 hit points (immune to bludgeoning, cold) with an attack that does 20 bludgeoning damage at initiative 4
33 units each with 278 hit points (weak to slashing, bludgeoning) with an attack that does 29 fire damage at initiative 3
48 units each with 166 hit points (weak to slashing; immune to fire, bludgeoning) with an attack that does 15 slashing damage at initiative 5

Infection:
26 units each with 261 hit points (weak to bludgeoning, fire) with an attack that does 25 cold damage at initiative 2
63 units each with 91 hit points (immune to bludgeoning; weak to slashing) with an attack that does 55 slashing damage at initiative 6
64 units each with 52 hit points (weak to radiation) with an attack that does 39 cold damage at initiative 1";

const STALEMATES: &str = "\
Immune System:
37 units each with 462 hit points (immune to bludgeoning) with an attack that does 7 bludgeoning damage at initiative 4
50 units each with 746 hit points (immune to cold; weak to fire) with an attack that does 12 cold damage at initiative 3
33 units each with 631 hit points (weak to bludgeoning) with an attack that does 15 fire damage at initiative 6

Infection:
56 units each with 825 hit points with an attack that does 28 cold damage at initiative 5
33 units each with 185 hit points (immune to bludgeoning, fire) with an attack that does 31 radiation damage at initiative 2
61 units each with 446 hit points (weak to slashing, bludgeoning; immune to cold) with an attack that does 57 fire damage at initiative 1";

const TIED_POWERS: &str = "\
Immune System:
20 units each with 196 hit points (immune to sonic) with an attack that does 20 shock damage at initiative 1
40 units each with 90 hit points (immune to shock; weak to crushing, frost) with an attack that does 20 acid damage at initiative 7
20 units each with 102 hit points (immune to crushing, frost; weak to fire) with an attack that does 10 shock damage at initiative 5
20 units each with 192 hit points with an attack that does 20 fire damage at initiative 2

Infection:
20 units each with 137 hit points (weak to crushing, fire) with an attack that does 40 acid damage at initiative 4
20 units each with 62 hit points (immune to acid, shock) with an attack that does 40 crushing damage at initiative 3
20 units each with 120 hit points (weak to fire) with an attack that does 40 frost damage at initiative 8
20 units each with 116 hit points (weak to acid) with an attack that does 20 sonic damage at initiative 6";
