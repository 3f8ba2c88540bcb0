//! Immune System Simulator 20XX. Two armies of groups fight in rounds: each group picks a target, and then all attack in
//! the order of their initiative. Part 1 is the number of units that the winner has left. Part 2 is that number for the
//! least boost to its attacks, from 0 up, with which the immune system wins.
//!
//! These are the rules that are easily missed:
//!
//! - A group does not pick a target that it cannot hurt, and so leaves it free for another.
//! - The damage is worked out at the attack, from the units that the attacker still has.
//! - A round in which no unit dies repeats for ever. Such a stalemate is no win.
//! - A larger boost can lose where a smaller one wins, so every boost is tried in order.
//!
//! Groups pick in the order of their *rank*: effective power, then initiative. And among targets that it would hurt
//! equally, a group picks by the same order. So the targets change only when the ranking does, which is seldom.

mod armies;
mod inputs;
mod plain;

use std::cmp::Reverse;

use aoc_core::{limit, prelude::*};
use rayon::prelude::*;

use armies::{Armies, Army, Group};

/// A step is about one attack.
const MOST_STEPS_IN_A_BATTLE: usize = 20_000_000;
const MOST_STEPS: usize = 200_000_000;
/// Setting up a battle costs about this many steps.
const STEPS_TO_SET_UP: usize = 100;

#[input]
fn armies(text: &str) -> Result<Armies> {
    Armies::parse(text)
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Won { army: Army, units: u64 },
    Stalemate,
}

/// Groups go by their numbers, which are in the order of attack.
struct Battle<'a> {
    armies: &'a Armies,
    groups: Vec<Group>,
    /// The living groups, from the highest rank.
    ranking: Vec<usize>,
    /// Each attacker with its target, in the order of attack.
    attacks: Vec<(usize, usize)>,
    steps: usize,
}

impl<'a> Battle<'a> {
    fn new(armies: &'a Armies, boost: u64) -> Self {
        let mut groups = armies.groups.clone();
        for group in groups.iter_mut().filter(|group| group.army == Army::ImmuneSystem) {
            group.attack += boost;
        }
        let ranking = (0..groups.len()).collect();
        Self { armies, groups, ranking, attacks: Vec::new(), steps: STEPS_TO_SET_UP }
    }

    fn pick_targets(&mut self) {
        self.ranking.retain(|&group| self.groups[group].units > 0);
        self.ranking.sort_by_key(|&group| rank(&self.groups, group));
        self.attacks.clear();
        // By army, the groups that nobody has picked yet.
        let mut free = [Army::ImmuneSystem, Army::Infection].map(|army| {
            Vec::from_iter(self.ranking.iter().copied().filter(|&it| self.groups[it].army == army))
        });
        for &attacker in self.ranking.iter().filter(|&&group| self.groups[group].attack > 0) {
            let enemies = &mut free[self.groups[attacker].army.enemy() as usize];
            let factors = &self.armies.factors[attacker];
            let first_with = |factor| enemies.iter().position(|&enemy| factors[enemy] == factor);
            if let Some(place) = first_with(2).or_else(|| first_with(1)) {
                self.attacks.push((attacker, enemies.remove(place)));
            }
        }
        self.attacks.sort_unstable();
        self.steps += self.ranking.len() * (4 + self.ranking.len() / 8);
    }

    /// Says whether any unit died.
    fn attack(&mut self) -> bool {
        let mut deaths = 0;
        for &(attacker, target) in &self.attacks {
            let factor = u64::from(self.armies.factors[attacker][target]);
            let damage = self.groups[attacker].power() * factor;
            let target = &mut self.groups[target];
            let killed = (damage / target.hit_points).min(target.units);
            target.units -= killed;
            deaths += killed;
        }
        self.steps += self.ranking.len();
        deaths > 0
    }

    fn ranking_holds(&self) -> bool {
        let all_live = self.ranking.iter().all(|&group| self.groups[group].units > 0);
        all_live && self.ranking.is_sorted_by_key(|&group| rank(&self.groups, group))
    }

    fn fight(&mut self) -> Result<Ending> {
        self.pick_targets();
        while self.attack() {
            limit(self.steps, MOST_STEPS_IN_A_BATTLE, "steps in a battle")?;
            if !self.ranking_holds() {
                self.pick_targets();
            }
        }
        let units = |army| self.groups.iter().filter(|it| it.army == army).map(|it| it.units).sum();
        Ok(match (units(Army::ImmuneSystem), units(Army::Infection)) {
            (units, 0) => Ending::Won { army: Army::ImmuneSystem, units },
            (0, units) => Ending::Won { army: Army::Infection, units },
            _ => Ending::Stalemate,
        })
    }
}

/// The highest rank is least. Of equal powers, the lower number has the higher initiative.
fn rank(groups: &[Group], group: usize) -> (Reverse<u64>, usize) {
    (Reverse(groups[group].power()), group)
}

#[day(24, part = 1, answer = 21104)]
#[example(answer = 45)]
fn winning_units(armies: &Armies) -> Result<u64> {
    match Battle::new(armies, 0).fight()? {
        Ending::Won { units, .. } => Ok(units),
        Ending::Stalemate => bail!("the battle ends in a stalemate"),
    }
}

#[day(24, part = 2, answer = 15509)]
#[example(answer = 10)]
fn units_after_least_boost(armies: &Armies) -> Result<u64> {
    ensure!(
        !armies.has_invulnerable_infection(),
        "no boost wins: a group is immune to every attack"
    );
    let mut steps = 0;
    let mut first = 0;
    while first <= armies.greatest_useful_boost() {
        // Several boosts are tried at once, but not so many that much work is wasted.
        let boosts = first..first + 8 + first / 16;
        first = boosts.end;
        let battles = boosts.into_par_iter().map(|boost| {
            let mut battle = Battle::new(armies, boost);
            (battle.fight(), battle.steps)
        });
        for (ending, work) in battles.collect::<Vec<_>>() {
            if let Ending::Won { army: Army::ImmuneSystem, units } = ending? {
                return Ok(units);
            }
            steps += work;
            limit(steps, MOST_STEPS, "steps in all battles")?;
        }
    }
    bail!("no boost wins")
}
