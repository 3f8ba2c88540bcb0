//! Two Steps Forward: cross a floor of 4 by 4 rooms to the vault in the far corner. The hash of the
//! passcode and the path so far says which doors are open. Find the shortest path (part 1), and the
//! length of the longest (part 2).
//!
//! No two paths have the same doors, so all must be followed. They die out, as a path has on average
//! just under one way to go on. All paths of one length are hashed together, in vector lanes, and
//! each keeps its hash half done, so that a long one costs no more than a short one.
//!
//! Two shortest paths are an error in part 1. The limit is ten million paths.

mod inputs;

use aoc_common::md5::{self, Message};
use aoc_core::limit;
use aoc_core::prelude::*;

const FLOOR: Bounds = Bounds { min: Point::ORIGIN, max: VAULT };
const VAULT: Point = Point::new(3, 3);
/// In the order of the hash's first four digits.
const DOORS: [(u8, Direction); 4] = [
    (b'U', Direction::Up),
    (b'D', Direction::Down),
    (b'L', Direction::Left),
    (b'R', Direction::Right),
];
const LOWEST_OPEN_DIGIT: u8 = 0xb;
const MOST_PATHS: usize = 10_000_000;

#[input]
fn passcode(text: &str) -> Result<&str> {
    parse!(text, word)
}

/// A path is known by its index in a list of these.
struct Step {
    letter: u8,
    /// The path before this step, unless this is the first.
    after: Option<usize>,
}

/// A path that may go on.
struct Walker {
    room: Point,
    path: Option<usize>,
}

#[day(17, answer = ("DRUDURRLDURDDLDUDR", 486))]
#[example(answer = ("RDRRLDRD", 24))]
fn shortest_and_longest(passcode: &str) -> Result<(Result<String>, usize)> {
    let mut steps = Vec::new();
    // The paths that reach the vault, as their length and their index.
    let mut arrivals = Vec::new();
    let mut walkers = vec![Walker { room: Point::ORIGIN, path: None }];
    let mut messages = vec![Message::new(passcode.as_bytes())];
    let mut length = 0;
    while !walkers.is_empty() {
        limit(steps.len(), MOST_PATHS, "paths")?;
        length += 1;
        let mut next_walkers = Vec::with_capacity(2 * walkers.len());
        let mut next_messages = Vec::with_capacity(2 * walkers.len());
        for ((walker, message), hash) in walkers.iter().zip(&messages).zip(md5::digests(&messages))
        {
            for (place, (letter, way)) in DOORS.into_iter().enumerate() {
                let room = walker.room + way;
                if hash.digit(place) < LOWEST_OPEN_DIGIT || !FLOOR.contains(room) {
                    continue;
                }
                let path = steps.len();
                steps.push(Step { letter, after: walker.path });
                if room == VAULT {
                    arrivals.push((length, path));
                } else {
                    next_walkers.push(Walker { room, path: Some(path) });
                    next_messages.push(message.followed_by(letter));
                }
            }
        }
        walkers = next_walkers;
        messages = next_messages;
    }
    let &(longest, _) = arrivals.last().ok_or("no path reaches the vault")?;
    Ok((only_shortest(&arrivals, &steps), longest))
}

fn only_shortest(arrivals: &[(usize, usize)], steps: &[Step]) -> Result<String> {
    let (length, path) = arrivals[0];
    let shortest = spelled(path, steps);
    match arrivals.get(1) {
        Some(&(next_length, other)) if next_length == length => {
            bail!("two paths are the shortest: {shortest} and {}", spelled(other, steps))
        }
        _ => Ok(shortest),
    }
}

fn spelled(path: usize, steps: &[Step]) -> String {
    let backward = std::iter::successors(Some(path), |&path| steps[path].after);
    let letters: Vec<u8> = backward.map(|path| steps[path].letter).collect();
    letters.into_iter().rev().map(char::from).collect()
}
