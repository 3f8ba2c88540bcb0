//! Cube Conundrum
//!
//! In each game, handfuls of red, green and blue cubes are drawn from a bag and put back. Part 1
//! adds up the IDs of the games that a given bag allows. Part 2 finds the smallest bag for each
//! game, multiplies its three counts, and adds up those products.
//!
//! All that matters of a game is the most cubes of each colour in any one handful: that is its
//! smallest bag. The IDs may come in any order, but none may come twice.

mod inputs;

use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

/// How many are red, green and blue.
type Cubes = [u32; 3];

const BAG: Cubes = [12, 13, 14];

/// The cubes of one colour in a handful.
struct Count {
    cubes: u32,
    /// A place in [`Cubes`].
    colour: usize,
}

struct Game {
    id: u64,
    smallest_bag: Cubes,
}

#[input]
fn games(text: &str) -> Result<Vec<Game>> {
    let lines = parse!(text,
        lines("Game {id:word}: {handfuls:handful; ...+}" => (id, smallest_bag(&handfuls))),
        handful = "{a:count}{b:more?}{c:more?}" => handful([Some(a), b, c])?,
        more = ", {:count}",
        count = "{cubes} {colour:colour}" => Count { cubes, colour },
        colour: usize = one_of("red" => 0, "green" => 1, "blue" => 2))?;

    let mut games = Vec::new();
    let mut ids = FxHashSet::default();
    for (written_id, smallest_bag) in lines {
        let id = parse!(written_id, u64)?;
        if !ids.insert(id) {
            return Err(Error::at(written_id, format!("game {id} is listed twice")));
        }
        games.push(Game { id, smallest_bag });
    }
    Ok(games)
}

fn handful(counts: [Option<Count>; 3]) -> Result<Cubes> {
    let mut named = [None; 3];
    for Count { cubes, colour } in counts.into_iter().flatten() {
        ensure!(named[colour].is_none(), "this handful names a colour twice");
        named[colour] = Some(cubes);
    }
    Ok(named.map(|cubes| cubes.unwrap_or(0)))
}

fn smallest_bag(handfuls: &[Cubes]) -> Cubes {
    let mut bag = [0; 3];
    for handful in handfuls {
        for colour in 0..3 {
            bag[colour] = bag[colour].max(handful[colour]);
        }
    }
    bag
}

#[day(2, part = 1, answer = 2882)]
#[example(answer = 4)]
fn possible_games(games: &[Game]) -> u64 {
    let is_possible = |game: &&Game| (0..3).all(|colour| game.smallest_bag[colour] <= BAG[colour]);
    games.iter().filter(is_possible).map(|game| game.id).sum()
}

#[day(2, part = 2, answer = 50623)]
#[example(answer = 744)]
fn total_power(games: &[Game]) -> u128 {
    let power = |game: &Game| {
        let [red, green, blue] = game.smallest_bag.map(u128::from);
        red * green * blue
    };
    games.iter().map(power).sum()
}
