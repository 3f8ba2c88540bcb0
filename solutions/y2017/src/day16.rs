//! Permutation Promenade. Programs in a line dance: they spin, exchange two places, or swap two partners by
//! name. Part 1 asks for their order after one dance, and part 2 after a billion.
//!
//! A whole dance is not one reordering of places, because a partner swap depends on who stands where. But that
//! swap is the same as two programs trading their names, and it makes no difference whether names are traded
//! before or after people move. So a dance is two separate permutations: one of places, and one of names.
//!
//! A permutation done twice is again a permutation. Doubling it 30 times over reaches a billion.

mod inputs;
mod plain;

use aoc_core::prelude::*;

const LETTERS: usize = 26;

#[derive(Clone, Copy)]
enum Move {
    Spin(usize),
    Exchange(usize, usize),
    /// The name `a` is 0.
    Partner(usize, usize),
}

#[input]
fn moves(text: &str) -> Result<Vec<Move>> {
    parse!(text, list1(step, ","),
        step = one_of(
            "s{count:digits}" => Move::Spin(count),
            "x{a:digits}/{b:digits}" => Move::Exchange(a, b),
            "p{a:name}/{b:name}" => Move::Partner(a, b),
        ),
        name = "{letter:[a-z]}" => usize::from(letter - b'a'))
}

#[day(16, part = 1, answer = "pgkhdoamneflijbc", with(dancers = 16, dances = 1))]
#[example(answer = "eacbfd", with(dancers = 6))]
#[day(16, part = 2, answer = "fbjdemghickolanp", with(dancers = 16, dances = 1_000_000_000))]
#[example(answer = "bfedac", with(dancers = 6))]
fn order(moves: &[Move], dancers: usize, dances: u64) -> Result<String> {
    check_moves(moves, dancers)?;
    // For each place, the place that its dancer came from. For each name, the name that it has become.
    let mut places: Vec<usize> = (0..dancers).collect();
    let mut names = places.clone();
    for &step in moves {
        match step {
            Move::Spin(count) => places.rotate_right(count),
            Move::Exchange(a, b) => places.swap(a, b),
            Move::Partner(a, b) => trade(&mut names, a, b),
        }
    }
    let places = repeated(places, dances);
    let names = repeated(names, dances);
    Ok(places.iter().map(|&from| char::from(b'a' + names[from] as u8)).collect())
}

fn check_moves(moves: &[Move], dancers: usize) -> Result<()> {
    ensure!((1..=LETTERS).contains(&dancers), "there are names for 1 to {LETTERS} dancers");
    for (number, &step) in (1..).zip(moves) {
        let fits = match step {
            Move::Spin(count) => count <= dancers,
            Move::Exchange(a, b) | Move::Partner(a, b) => a.max(b) < dancers,
        };
        ensure!(fits, "move {number} needs more than {dancers} dancers");
    }
    Ok(())
}

fn trade(names: &mut [usize], a: usize, b: usize) {
    for name in names {
        if *name == a {
            *name = b;
        } else if *name == b {
            *name = a;
        }
    }
}

/// The permutation done so many `times`, put together from its doublings as `times` is from its bits.
fn repeated(mut doubled: Vec<usize>, mut times: u64) -> Vec<usize> {
    let mut result: Vec<usize> = (0..doubled.len()).collect();
    while times > 0 {
        if times % 2 == 1 {
            result = result.iter().map(|&item| doubled[item]).collect();
        }
        doubled = doubled.iter().map(|&item| doubled[item]).collect();
        times /= 2;
    }
    result
}
