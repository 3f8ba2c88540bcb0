//! Cube Conundrum: all that matters of a game is the most cubes of each colour in any one handful.

mod reference;

use aoc_core::prelude::*;

/// How many are red, green and blue.
type Cubes = [u32; 3];

const BAG: Cubes = [12, 13, 14];

/// Each game's ID, and the fewest cubes that it can be played with.
#[input]
fn games(text: &str) -> Result<Vec<(u64, Cubes)>> {
    parse!(text, lines("Game {id}: {handfuls:handful; ...}" => (id, fewest(&handfuls)?)),
        handful = "{a:cubes}{b:more?}{c:more?}" => handful([Some(a), b, c])?,
        more = ", {:cubes}",
        cubes = "{:u32} {:colour}",
        colour: usize = one_of("red" => 0, "green" => 1, "blue" => 2))
}

fn handful(named: [Option<(u32, usize)>; 3]) -> Result<Cubes> {
    let mut cubes = [0; 3];
    for (count, colour) in named.into_iter().flatten() {
        ensure!(cubes[colour] == 0, "this handful names a colour twice");
        cubes[colour] = count;
    }
    Ok(cubes)
}

fn fewest(handfuls: &[Cubes]) -> Result<Cubes> {
    let most = |a: Cubes, b: Cubes| std::array::from_fn(|colour| a[colour].max(b[colour]));
    Ok(handfuls.iter().copied().reduce(most).ok_or("this game has no handful of cubes")?)
}

#[day(2, part = 1, answer = 2882)]
#[example(answer = 4)]
fn possible_games(games: &[(u64, Cubes)]) -> u64 {
    let fits = |cubes: Cubes| (0..3).all(|colour| cubes[colour] <= BAG[colour]);
    games.iter().filter(|&&(_, cubes)| fits(cubes)).map(|&(id, _)| id).sum()
}

#[day(2, part = 2, answer = 50623)]
#[example(answer = 744)]
fn total_power(games: &[(u64, Cubes)]) -> u128 {
    games.iter().map(|(_, cubes)| cubes.map(u128::from).iter().product::<u128>()).sum()
}
