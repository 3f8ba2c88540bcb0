//! Beverage Bandits. Elves and goblins take turns in reading order. A unit that has no enemy next to it takes a step
//! toward the nearest square that has, and then it hits the weakest enemy next to it. The outcome is the number of full
//! rounds times the hit points that are left. In part 2 the elves have the least power, from 4 up, at which none dies.
//!
//! The battle is simulated, and these are the rules that are easily missed:
//!
//! - Of the nearest squares, the *goal* that is first in reading order is chosen. Only then is the first step chosen,
//!   among those that lead to that goal. Below, the elf goes for `1` and so steps right, though `2` is as near and
//!   would start with a step left.
//!
//!   ```text
//!       #########
//!       #.E...1G#
//!       #.#######
//!       #.#######
//!       #2G######
//!   ```
//!
//! - A unit that dies is gone at once. It has no turn, even if another has stepped onto its square.
//! - The battle ends when a unit's turn finds no enemy. If the last blow falls in the last turn, that round is full.
//! - More power can do worse, as a goblin that dies sooner frees a square sooner. So part 2 tries every power in order.
//!
//! A battle in which the sides cannot reach each other has no outcome, and is no win.

mod inputs;
mod plain;
mod search;
mod show;

use aoc_core::{limit, prelude::*};

use search::Search;

const HIT_POINTS: u32 = 200;
const USUAL_POWER: u32 = 3;
/// Each is one square that a search visits, or one unit's turn.
const MOST_STEPS: usize = 150_000_000;

const OPEN: u8 = b'.';
const ELF: u8 = b'E';
const GOBLIN: u8 = b'G';

#[input]
fn cave(text: &str) -> Result<Grid<u8>> {
    let cave = parse!(text, grid(byte_of("#.EG")))?;
    ensure!(cave.count(ELF) > 0 && cave.count(GOBLIN) > 0, "a battle needs an elf and a goblin");
    // With a wall round it, every unit has four squares next to it.
    Ok(cave.padded(1, b'#'))
}

/// A square is an index into the cave's cells, so squares compare in reading order.
fn next_to(square: usize, width: usize) -> [usize; 4] {
    [square - width, square - 1, square + 1, square + width]
}

struct Unit {
    square: usize,
    hit_points: u32,
    /// The battle's count of changes when this unit last found no way. Until the next, it need not search again.
    stuck_at: Option<usize>,
}

enum Round {
    Full,
    /// A unit found no enemy.
    CutShort,
    /// Nothing happened, and so nothing ever will.
    Stalemate,
}

struct Battle {
    cave: Grid<u8>,
    /// Those that died in this round are still here, with no hit points.
    units: Vec<Unit>,
    /// For each square with a unit, its index in `units`.
    unit_at: Vec<usize>,
    elves: usize,
    goblins: usize,
    elf_power: u32,
    full_rounds: u64,
    /// How many steps and deaths there have been.
    changes: usize,
}

impl Battle {
    fn new(cave: &Grid<u8>, elf_power: u32) -> Self {
        let squares = 0..cave.cells().len();
        let taken = squares.filter(|&square| matches!(cave.cells()[square], ELF | GOBLIN));
        Self {
            cave: cave.clone(),
            units: taken
                .map(|square| Unit { square, hit_points: HIT_POINTS, stuck_at: None })
                .collect(),
            unit_at: vec![0; cave.cells().len()],
            elves: cave.count(ELF),
            goblins: cave.count(GOBLIN),
            elf_power,
            full_rounds: 0,
            changes: 0,
        }
    }

    fn round(&mut self, search: &mut Search) -> Result<Round> {
        self.units.retain(|unit| unit.hit_points > 0);
        self.units.sort_unstable_by_key(|unit| unit.square);
        for (index, unit) in self.units.iter().enumerate() {
            self.unit_at[unit.square] = index;
        }
        let mut round = Round::Stalemate;
        for index in 0..self.units.len() {
            if self.units[index].hit_points == 0 {
                continue;
            }
            if self.elves == 0 || self.goblins == 0 {
                return Ok(Round::CutShort);
            }
            if self.take_turn(index, search) {
                round = Round::Full;
            }
            search.steps += 1;
            limit(search.steps, MOST_STEPS, "steps of battle")?;
        }
        self.full_rounds += 1;
        Ok(round)
    }

    /// Says whether the unit did anything.
    fn take_turn(&mut self, index: usize, search: &mut Search) -> bool {
        let square = self.units[index].square;
        let enemy = if self.cave.cells()[square] == ELF { GOBLIN } else { ELF };
        if self.attack_from(square, enemy) {
            return true;
        }
        if self.units[index].stuck_at == Some(self.changes) {
            return false;
        }
        let Some(step) = search.first_step(&self.cave, square, enemy) else {
            self.units[index].stuck_at = Some(self.changes);
            return false;
        };
        self.changes += 1;
        self.cave.cells_mut().swap(square, step);
        self.units[index].square = step;
        self.unit_at[step] = index;
        self.attack_from(step, enemy);
        true
    }

    /// Says whether there was an enemy to attack.
    fn attack_from(&mut self, square: usize, enemy: u8) -> bool {
        let around = next_to(square, self.cave.width()).into_iter();
        let targets = around.filter(|&near| self.cave.cells()[near] == enemy);
        // Of equals, `min_by_key` takes the first, which is the first in reading order.
        let weakest = targets.min_by_key(|&near| self.units[self.unit_at[near]].hit_points);
        let Some(weakest) = weakest else { return false };

        let power = if enemy == GOBLIN { self.elf_power } else { USUAL_POWER };
        let target = &mut self.units[self.unit_at[weakest]];
        target.hit_points = target.hit_points.saturating_sub(power);
        if target.hit_points == 0 {
            self.cave.cells_mut()[weakest] = OPEN;
            let side = if enemy == GOBLIN { &mut self.goblins } else { &mut self.elves };
            *side -= 1;
            self.changes += 1;
        }
        true
    }

    /// The outcome, unless it is a stalemate or fewer elves are left than are needed.
    fn fight(mut self, elves_needed: usize, search: &mut Search) -> Result<Option<u64>> {
        loop {
            let round = self.round(search)?;
            match round {
                _ if self.elves < elves_needed => return Ok(None),
                Round::Stalemate => return Ok(None),
                Round::CutShort => break,
                Round::Full => {}
            }
        }
        let hit_points: u64 = self.units.iter().map(|unit| u64::from(unit.hit_points)).sum();
        Ok(Some(self.full_rounds * hit_points))
    }
}

#[day(15, part = 1, answer = 204288)]
#[example(answer = 19350)]
fn outcome(cave: &Grid<u8>) -> Result<u64> {
    let outcome = Battle::new(cave, USUAL_POWER).fight(0, &mut Search::new(cave))?;
    Ok(outcome.ok_or("the battle never ends, as the sides cannot reach each other")?)
}

/// The elves' powers in part 2. Those that need as many blows to kill a goblin give the same battle, so one will do.
fn powers() -> Vec<u32> {
    let mut powers = Vec::from_iter(USUAL_POWER + 1..=HIT_POINTS);
    powers.dedup_by_key(|power| HIT_POINTS.div_ceil(*power));
    powers
}

#[day(15, part = 2, answer = 50116)]
#[example(answer = 6560)]
fn outcome_without_losses(cave: &Grid<u8>) -> Result<u64> {
    let mut search = Search::new(cave);
    for power in powers() {
        if let Some(outcome) = Battle::new(cave, power).fight(cave.count(ELF), &mut search)? {
            return Ok(outcome);
        }
    }
    bail!("at no power do the elves win without a loss")
}
