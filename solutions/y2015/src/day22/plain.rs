//! Dijkstra's algorithm over single turns, with no estimate.

use aoc_core::Paths;

use super::*;

const MANA_COSTS: [u16; 5] = [53, 73, 113, 173, 229];
const DURATIONS: [u8; 5] = [0, 0, 6, 6, 5];
const MISSILE: usize = 0;
const DRAIN: usize = 1;
const SHIELD: usize = 2;
const POISON: usize = 3;
const RECHARGE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Turn {
    is_players: bool,
    player: i64,
    boss: i64,
    mana: u16,
    timers: [u8; 5],
}

#[day(22, part = 1, variant = "plain", with(toll = 0))]
#[day(22, part = 2, variant = "plain", with(toll = 1))]
fn turn_by_turn(boss: &Boss, toll: u8) -> Result<Option<u64>> {
    limit(boss.hit_points, 100, "hit points")?;
    let first =
        Turn { is_players: true, player: 50, boss: boss.hit_points, mana: 500, timers: [0; 5] };
    let next_turns = |turn: &Turn| play(*turn, boss.damage, toll);
    Ok(Paths::search([first], next_turns, |turn| turn.boss <= 0).cost())
}

fn play(mut turn: Turn, damage: i64, toll: u8) -> Vec<(Turn, u64)> {
    if turn.is_players {
        turn.player -= i64::from(toll);
    }
    if turn.player <= 0 {
        return Vec::new();
    }
    let is_active = turn.timers.map(|timer| timer > 0);
    turn.timers = turn.timers.map(|timer| timer.saturating_sub(1));
    turn.boss -= if is_active[POISON] { 3 } else { 0 };
    turn.mana += if is_active[RECHARGE] { 101 } else { 0 };
    if turn.boss <= 0 {
        return vec![(turn, 0)];
    }
    if !turn.is_players {
        turn.player -= (if is_active[SHIELD] { damage - 7 } else { damage }).max(1);
        return vec![(Turn { is_players: true, ..turn }, 0)];
    }
    let mut choices = Vec::new();
    for (spell, cost) in MANA_COSTS.into_iter().enumerate() {
        if cost <= turn.mana && turn.timers[spell] == 0 {
            let mut next = Turn { is_players: false, mana: turn.mana - cost, ..turn };
            next.timers[spell] = DURATIONS[spell];
            if spell == MISSILE {
                next.boss -= 4;
            } else if spell == DRAIN {
                next.boss -= 2;
                next.player += 2;
            }
            choices.push((next, u64::from(cost)));
        }
    }
    choices
}
