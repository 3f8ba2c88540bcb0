//! A Regular Map. A regular expression of the letters N, E, S and W, with options in brackets, describes routes through
//! the doors of a base. Part 1 is the most doors on a shortest way to any room, and part 2 counts the rooms that are at
//! least 1,000 doors away.
//!
//! After a group, the route goes on from the end of *every* option: `(N|S)E` has two doors to the east. So the
//! expression is read once, while keeping the set of rooms in which a route can be by now. Routes that meet are one from
//! then on, which is why their number does not matter.
//!
//! A door that is found late may shorten the way to a room that was found early. So distances are measured only when the
//! map is complete, by a breadth-first search.

mod inputs;
mod plain;

use std::collections::VecDeque;

use aoc_core::{limit, prelude::*};
use rustc_hash::FxHashMap;

const FAR: usize = 1000;
const MOST_ROOMS: usize = 2_000_000;
const MOST_STEPS: usize = 30_000_000;

struct Room {
    at: Point,
    /// The room behind the door in each direction.
    doors: [Option<u32>; 4],
}

/// Rooms are numbered as they are found, and the start is room 0.
struct Base {
    rooms: Vec<Room>,
    numbers: FxHashMap<Point, u32>,
}

impl Base {
    /// Goes through a door, and puts it on the map.
    fn go(&mut self, from: u32, way: Direction) -> u32 {
        let room = &self.rooms[from as usize];
        if let Some(known) = room.doors[way as usize] {
            return known;
        }
        let at = room.at + way;
        let to = *self.numbers.entry(at).or_insert_with(|| {
            self.rooms.push(Room { at, doors: [None; 4] });
            self.rooms.len() as u32 - 1
        });
        self.rooms[from as usize].doors[way as usize] = Some(to);
        self.rooms[to as usize].doors[way.reverse() as usize] = Some(from);
        to
    }

    /// For each room, the fewest doors from the start.
    fn distances(&self) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.rooms.len()];
        distances[0] = 0;
        let mut queue = VecDeque::from([0]);
        while let Some(room) = queue.pop_front() {
            for next in self.rooms[room].doors.into_iter().flatten().map(|next| next as usize) {
                if distances[next] == usize::MAX {
                    distances[next] = distances[room] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }
}

/// A group whose closing bracket is still to come.
struct Group<'a> {
    bracket: &'a str,
    starts: Vec<u32>,
    /// The rooms in which its options so far end.
    ends: Vec<u32>,
}

fn expression(text: &str) -> Result<&str> {
    let expression = parse!(text, "^{:[NESW(|)]+}$");
    expression.or_else(|error| parse!(text, "^$" => "").map_err(|_| error))
}

#[input]
fn distances(text: &str) -> Result<Vec<usize>> {
    let expression = expression(text)?;
    let start = Room { at: Point::ORIGIN, doors: [None; 4] };
    let mut base = Base { rooms: vec![start], numbers: FxHashMap::from_iter([(Point::ORIGIN, 0)]) };
    // The whole expression is a group too, as it may have options.
    let mut group = Group { bracket: "", starts: vec![0], ends: Vec::new() };
    let mut outer_groups = Vec::new();
    let mut here = vec![0];
    let mut steps = 0;
    for (index, symbol) in expression.bytes().enumerate() {
        let place = &expression[index..=index];
        match symbol {
            b'|' => {
                group.ends.append(&mut here);
                here.extend(&group.starts);
            }
            b')' => {
                let outer =
                    outer_groups.pop().ok_or_else(|| Error::at(place, "no group is open"))?;
                here.append(&mut std::mem::replace(&mut group, outer).ends);
                // The rooms are merged only if the route goes on, which it mostly does not.
                if !expression[index + 1..].starts_with([')', '|']) {
                    here.sort_unstable();
                    here.dedup();
                    steps += here.len();
                }
                continue;
            }
            b'(' => {
                let inner = Group { bracket: place, starts: here.clone(), ends: Vec::new() };
                outer_groups.push(std::mem::replace(&mut group, inner));
            }
            _ => {
                let way = Direction::from_char(symbol).ok_or("this is no direction")?;
                for room in &mut here {
                    *room = base.go(*room, way);
                }
            }
        }
        steps += here.len();
        limit(steps, MOST_STEPS, "steps along routes")?;
        limit(base.rooms.len(), MOST_ROOMS, "rooms")?;
    }
    if !outer_groups.is_empty() {
        return Err(Error::at(group.bracket, "this group is never closed"));
    }
    Ok(base.distances())
}

#[day(20, part = 1, answer = 3167)]
#[example(answer = 7)]
fn furthest(distances: &[usize]) -> Option<usize> {
    distances.iter().copied().max()
}

#[day(20, part = 2, answer = 6757)]
#[example(answer = 0)]
fn far_rooms(distances: &[usize]) -> usize {
    distances.iter().filter(|&&doors| doors >= FAR).count()
}
