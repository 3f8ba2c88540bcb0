//! The groups of both armies, and what each does to each.

use std::cmp::Reverse;

use aoc_core::{limit, prelude::*};

const MOST_GROUPS: usize = 1000;
/// With this, any damage fits in 64 bits.
const LARGEST_NUMBER: u64 = 1_000_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Army {
    ImmuneSystem,
    Infection,
}

impl Army {
    pub fn enemy(self) -> Self {
        if self == Self::Infection { Self::ImmuneSystem } else { Self::Infection }
    }
}

#[derive(Clone, Copy)]
pub struct Group {
    pub army: Army,
    pub units: u64,
    pub hit_points: u64,
    pub attack: u64,
    pub initiative: u64,
}

impl Group {
    pub fn power(&self) -> u64 {
        self.units * self.attack
    }
}

pub struct Armies {
    /// From the highest initiative.
    pub groups: Vec<Group>,
    /// By attacker and then target, what the damage is multiplied by: 0, 1 or 2.
    pub factors: Vec<Vec<u8>>,
}

/// A group as its line describes it.
struct Description<'a> {
    group: Group,
    attack_type: &'a str,
    /// Lists of types of attack, each with its factor.
    traits: Vec<(u8, Vec<&'a str>)>,
}

impl Description<'_> {
    fn factor(&self, attack_type: &str) -> u8 {
        let listed = self.traits.iter().find(|(_, types)| types.contains(&attack_type));
        listed.map_or(1, |&(factor, _)| factor)
    }
}

fn descriptions(text: &str) -> Result<Vec<Description<'_>>> {
    let (mut immune_system, mut infection): (Vec<Description>, Vec<Description>) = parse!(text,
    ("Immune System:", lines(wrapped(group)), "Infection:", lines(wrapped(group))),
    group = "{units:u64} units each with {hit_points:u64} hit points {traits:traits?} with an \
        attack that does {attack} {attack_type:word} damage at initiative {initiative}" => {
        ensure!(units > 0 && hit_points > 0, "a group needs units and hit points");
        let traits: Vec<(u8, Vec<&str>)> = traits.unwrap_or_default();
        match &traits[..] {
            [] | [_] => {}
            [(a, firsts), (b, seconds)] if a != b => {
                let in_both = firsts.iter().any(|it| seconds.contains(it));
                ensure!(!in_both, "this group is both weak and immune to one type of attack");
            }
            _ => bail!("this group lists its weaknesses or immunities twice"),
        }
        let group = Group { army: Army::ImmuneSystem, units, hit_points, attack, initiative };
        Description { group, attack_type, traits }
    },
    traits = "({:listing; ...+})",
    listing = one_of(
        "weak to {types:word, ...+}" => (2_u8, types),
        "immune to {types:word, ...+}" => (0_u8, types),
    ))?;
    for description in &mut infection {
        description.group.army = Army::Infection;
    }
    immune_system.append(&mut infection);
    Ok(immune_system)
}

impl Armies {
    pub fn parse(text: &str) -> Result<Self> {
        let mut all = descriptions(text)?;
        limit(all.len(), MOST_GROUPS, "groups")?;
        for Description { group, .. } in &all {
            let largest = group.units.max(group.hit_points).max(group.attack);
            limit(largest, LARGEST_NUMBER, "units, hit points or damage")?;
        }
        all.sort_by_key(|it| Reverse(it.group.initiative));
        for [first, second] in all.array_windows() {
            if first.group.initiative == second.group.initiative {
                return Err(Error::at(second.attack_type, "another group has the same initiative"));
            }
        }
        let factors_of =
            |by: &Description| all.iter().map(|it| it.factor(by.attack_type)).collect();
        let factors = all.iter().map(factors_of).collect();
        Ok(Self { groups: all.iter().map(|it| it.group).collect(), factors })
    }

    fn members(&self, army: Army) -> impl Iterator<Item = usize> {
        (0..self.groups.len()).filter(move |&group| self.groups[group].army == army)
    }

    pub fn has_invulnerable_infection(&self) -> bool {
        self.members(Army::Infection).any(|target| {
            self.members(Army::ImmuneSystem).all(|attacker| self.factors[attacker][target] == 0)
        })
    }

    /// From this boost on, all battles are the same. One unit then wipes out any group, and the immune system's groups
    /// outrank the infection, and each other by their units.
    pub fn greatest_useful_boost(&self) -> u64 {
        let needed = |group: &Group| group.units * group.hit_points.max(group.attack);
        self.groups.iter().map(needed).fold(0, u64::max) + 1
    }
}
