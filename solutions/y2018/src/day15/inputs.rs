//! Caves in which the goblins win at first, as in real ones.
//!
//! A tiny cave seldom brings out a mistake by chance, as a large one does. So each has one of the [`TRAPS`].
//!
//! Some endings are so rare in real battles that a solver's mistake there is seldom what makes its answer wrong. Only
//! caves of middling size may have those, so that a smaller one shows the likelier mistake first.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{
    Battle, ELF, GOBLIN, HIT_POINTS, OPEN, Round, Search, USUAL_POWER, next_to, outcome, powers,
};

const TRAPS: [fn(&Grid<u8>) -> bool; 3] =
    [turns_on_a_tie, opens_with_a_tempting_step, has_a_step_onto_the_dead];

#[generator(15, seed = 1)]
fn cave(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(32, scale.sqrt(), 6).min(110);
    let is_small = side < 16;
    let is_tiny = side < 10;
    let may_end_oddly = is_small && !is_tiny;
    let has_trap = *rng.pick(&TRAPS);
    loop {
        let stretch = if is_small { 3 } else { 0 };
        let width = side + rng.range(0..=stretch);
        let height = side + rng.range(0..=stretch);
        let mut cave = dig(rng, width, height);
        let mut floor = Vec::from_iter(cave.find_all(OPEN));
        rng.shuffle(&mut floor);
        let elves = scaled(10, scale.sqrt(), rng.range(1..=4)).min(30);
        let goblins = scaled(20, scale.sqrt(), elves + rng.range(0..=2_usize)).min(60);
        if floor.len() < 2 * (elves + goblins) {
            continue;
        }
        for (number, &at) in floor[..elves + goblins].iter().enumerate() {
            cave[at] = if number < elves { ELF } else { GOBLIN };
        }
        let has_its_trap = !is_tiny || has_trap(&cave);
        if has_its_trap && is_like_real_ones(&cave, may_end_oddly) {
            return cave.to_string().trim_end().to_owned() + "\n";
        }
    }
}

/// A walled cave, all of one piece, with lumps of rock that split the routes.
fn dig(rng: &mut Rng, width: usize, height: usize) -> Grid<u8> {
    let mut floor = Grid::new(width - 2, height - 2, OPEN);
    let lump = (width / 6).min(6);
    for _ in 0..floor.cells().len() / (5 * lump) {
        let mut at = floor.point_of(rng.range(0..floor.cells().len()));
        for _ in 0..rng.range(1..=lump * lump) {
            if let Some(cell) = floor.get_mut(at) {
                *cell = b'#';
            }
            at += *rng.pick(&Direction::ALL);
        }
    }
    let start = *rng.pick(&Vec::from_iter(floor.find_all(OPEN)));
    let distances = floor.distances([start], |_, to| floor[to] == OPEN);
    distances.map(|distance| if distance.is_some() { OPEN } else { b'#' }).padded(1, b'#')
}

/// Whether the first unit's step is not simply the first, in reading order, that brings it nearer to an enemy.
fn opens_with_a_tempting_step(cave: &Grid<u8>) -> bool {
    let square = Battle::new(cave, USUAL_POWER).units[0].square;
    let enemy = if cave.cells()[square] == ELF { GOBLIN } else { ELF };
    let around = next_to(square, cave.width());
    if around.iter().any(|&near| cave.cells()[near] == enemy) {
        return false;
    }
    let distances = cave.distances(cave.find_all(enemy), |_, to| cave[to] == OPEN);
    let steps = around.into_iter().filter(|&near| distances.cells()[near].is_some());
    let tempting = steps.min_by_key(|&near| distances.cells()[near]);
    tempting != Search::new(cave).first_step(cave, square, enemy)
}

/// Whether a unit steps onto the square of a friend that has just died, before that one's turn would have come.
/// A solver that lists the turns by their squares then gives it a second turn.
fn has_a_step_onto_the_dead(cave: &Grid<u8>) -> bool {
    let mut battle = Battle::new(cave, USUAL_POWER);
    let mut search = Search::new(cave);
    let mut before = cave.clone();
    while let Ok(Round::Full) = battle.round(&mut search) {
        for (index, dead) in battle.units.iter().enumerate().filter(|(_, it)| it.hit_points == 0) {
            let is_taken = battle.units[..index].iter().any(|it| it.square == dead.square);
            if is_taken && battle.cave.cells()[dead.square] == before.cells()[dead.square] {
                return true;
            }
        }
        before.clone_from(&battle.cave);
    }
    false
}

/// Ties go by reading order, so a cave has one that matters if its mirror images have other outcomes.
fn turns_on_a_tie(cave: &Grid<u8>) -> bool {
    let Ok(usual) = outcome(cave) else { return false };
    let mirrors = [cave.flip_left_right(), cave.transpose()];
    mirrors.iter().all(|mirror| outcome(mirror).ok() != Some(usual))
}

/// The goblins win, and with more power the elves do. It is odd for a battle to end with a full round, or for a blow to
/// leave a goblin with just 0 hit points.
fn is_like_real_ones(cave: &Grid<u8>, may_end_oddly: bool) -> bool {
    let first = fought(cave, USUAL_POWER);
    if first.elves > 0 || !(first.is_cut_short || may_end_oddly) {
        return false;
    }
    let mut search = Search::new(cave);
    let wins = |&power: &u32| {
        matches!(Battle::new(cave, power).fight(cave.count(ELF), &mut search), Ok(Some(_)))
    };
    let Some(power) = powers().into_iter().find(wins) else { return false };
    may_end_oddly || (!HIT_POINTS.is_multiple_of(power) && fought(cave, power).is_cut_short)
}

struct Ending {
    elves: usize,
    /// Whether the last round was not a full one.
    is_cut_short: bool,
}

fn fought(cave: &Grid<u8>, power: u32) -> Ending {
    let mut battle = Battle::new(cave, power);
    let mut search = Search::new(cave);
    loop {
        match battle.round(&mut search) {
            Ok(Round::Full) if battle.elves > 0 && battle.goblins > 0 => {}
            round => {
                let is_cut_short = matches!(round, Ok(Round::CutShort));
                return Ending { elves: battle.elves, is_cut_short };
            }
        }
    }
}

unusual_inputs!(
    15,
    [
        // The goblin's last blow is the last turn of round 67, which is therefore full. In part 2 the elf strikes last
        // in round 50, and no living unit has a turn after it.
        Unusual::new("####\n#GE#\n####").gives(1, 67 * 2).gives(2, 50 * 50),
        // Here the second goblin's turn finds no enemy, so round 34 is not full.
        Unusual::new("#####\n#GEG#\n#####").gives(1, 33 * 301),
        Unusual::new("#####\n#E#G#\n#####").refused(1, "never ends").refused(2, "at no power"),
        Unusual::new("####\n#EE#\n####").refused(1, "needs an elf and a goblin"),
        // The elves win at power 3, but part 2 starts at 4.
        Unusual::new(ELVES_WIN).gives(1, 16148).gives(2, 12032),
        // A binary search for the power goes wrong.
        Unusual::new(MORE_POWER).gives(1, 5856).gives(2, 27324),
        // The goal is chosen before the first step.
        Unusual::new(GOAL_FIRST).gives(1, 17595).gives(2, 5680),
    ]
);

const ELVES_WIN: &str = "\
#######
#E..#.#
#.G.E##
#E..#E#
#######";

const MORE_POWER: &str = "\
########
#...G..#
#E.#..G#
#.G#...#
#E.E#..#
##.##.G#
########";

const GOAL_FIRST: &str = "\
###########
#....#....#
#..#E.....#
#....##G..#
#........##
#.....##..#
#.G.E.#.#.#
#..#....G.#
###########";
