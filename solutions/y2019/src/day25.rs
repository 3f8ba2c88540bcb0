//! Cryostasis: play a text adventure. Carry just the right weight of items onto a floor that weighs you, and be told
//! a password.
//!
//! The droid explores depth first and picks up what it finds. Some items end the game, so it tries each on a copy of
//! the machine first: an item is safe if the game answers, and the droid can still leave the room.
//!
//! The floor is the room that throws the droid back out, and says if it was too light or too heavy. Whatever is part
//! of a light load is light too, and whatever holds a heavy one is heavy, so few loads have to be tried.

use aoc_common::intcode::{self, Machine, Reply};
use aoc_core::prelude::*;
use aoc_core::{limit, set_bits};

mod inputs;

const MOST_ROOMS: usize = 1_000;
const MOST_ITEMS: usize = 14;
/// Taking an item is far less work than starting the game. One that takes this many times as much never ends.
const PATIENCE: u64 = 3;

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    intcode::parse(text)
}

struct Room {
    name: String,
    doors: Vec<Door>,
    items: Vec<String>,
}

#[derive(Clone, Copy)]
struct Door {
    there: &'static str,
    back: &'static str,
}

impl Room {
    /// The rooms that a reply describes. There are two if the droid is thrown out of the first.
    fn all_in(reply: &Reply) -> Vec<Self> {
        let mut rooms = Vec::new();
        for line in reply.text.lines() {
            if line.starts_with("== ") {
                rooms.push(Self { name: line.to_owned(), doors: Vec::new(), items: Vec::new() });
            } else if let (Some(entry), Some(room)) = (line.strip_prefix("- "), rooms.last_mut()) {
                match entry {
                    "north" => room.doors.push(Door { there: "north", back: "south" }),
                    "south" => room.doors.push(Door { there: "south", back: "north" }),
                    "east" => room.doors.push(Door { there: "east", back: "west" }),
                    "west" => room.doors.push(Door { there: "west", back: "east" }),
                    item => room.items.push(item.to_owned()),
                }
            }
        }
        rooms
    }
}

fn command(game: &mut Machine, line: &str) -> Result<Reply> {
    game.send_line(line);
    game.reply()
}

struct Droid {
    game: Machine,
    /// The steps that taking an item may cost.
    patience: u64,
    visited: Vec<String>,
    carried: Vec<String>,
    /// The doors from the start to where the droid is.
    trail: Vec<&'static str>,
    /// The doors from the start onto the floor.
    to_floor: Option<Vec<&'static str>>,
}

impl Droid {
    /// Explores all that lies beyond this room, and comes back to it.
    fn explore(&mut self, room: &Room, way_out: Option<&str>) -> Result<()> {
        self.visited.push(room.name.clone());
        limit(self.visited.len(), MOST_ROOMS, "rooms")?;
        for item in &room.items {
            if self.is_safe(item, room) {
                command(&mut self.game, &format!("take {item}"))?;
                self.carried.push(item.clone());
                limit(self.carried.len(), MOST_ITEMS, "items")?;
            }
        }
        for door in room.doors.iter().filter(|door| Some(door.there) != way_out) {
            let saved_game = self.game.clone();
            let load = self.carried.len();
            self.trail.push(door.there);
            let reply = command(&mut self.game, door.there)?;
            match &Room::all_in(&reply)[..] {
                [next] if !reply.has_halted => {
                    if !self.visited.contains(&next.name) {
                        self.explore(next, Some(door.back))?;
                    }
                }
                [] => bail!("the door {} of {} leads to no room", door.there, room.name),
                _ => self.to_floor = Some(self.trail.clone()),
            }
            self.trail.pop();
            // Loading the saved game is quicker than walking back, if nothing was picked up since.
            if self.carried.len() == load {
                self.game = saved_game;
            } else {
                command(&mut self.game, door.back)?;
            }
        }
        Ok(())
    }

    fn is_safe(&self, item: &str, room: &Room) -> bool {
        let mut trial = self.game.clone();
        trial.stop_after(self.patience);
        let Some(door) = room.doors.first() else { return false };
        let survives =
            command(&mut trial, &format!("take {item}")).is_ok_and(|reply| !reply.has_halted);
        trial.send_line(door.there);
        survives && starts_a_room(&mut trial)
    }
}

/// Whether the next thing that the game says is a room's heading.
fn starts_a_room(game: &mut Machine) -> bool {
    let mut outputs = std::iter::from_fn(|| game.output().ok());
    outputs.find(|&output| output != i64::from(b'\n')) == Some(i64::from(b'='))
}

#[day(25, part = 1, answer = 1155061808)]
#[example(answer = 749719031)]
fn password(program: &[i64]) -> Result<String> {
    let mut game = Machine::new(program);
    let start = Room::all_in(&game.reply()?).pop().ok_or("the game describes no room")?;
    let patience = PATIENCE * game.steps() + 10_000;
    let mut droid = Droid {
        game,
        patience,
        visited: Vec::new(),
        carried: Vec::new(),
        trail: Vec::new(),
        to_floor: None,
    };
    droid.explore(&start, None)?;

    let mut doors = droid.to_floor.ok_or("no room weighs the droid")?;
    let onto_floor = doors.pop().ok_or("no door leads to the floor")?;
    for door in doors {
        command(&mut droid.game, door)?;
    }
    let welcome = pass_the_floor(&mut droid.game, &droid.carried, onto_floor)?;
    let mut numbers =
        welcome.split(|symbol: char| !symbol.is_ascii_digit()).filter(|number| !number.is_empty());
    Ok(numbers.next_back().ok_or("the game ends without a password")?.to_owned())
}

/// Tries loads until one has the right weight, and gives what the game says then. A load has a bit for each item.
fn pass_the_floor(game: &mut Machine, items: &[String], onto_floor: &str) -> Result<String> {
    let everything: u64 = (1 << items.len()) - 1;
    let mut carried = everything;
    let mut loads: Vec<u64> = (0..=everything).collect();
    // The next load is the one that takes the fewest commands.
    while let Some(&load) = loads.iter().min_by_key(|&load| (load ^ carried).count_ones()) {
        for item in set_bits(load ^ carried) {
            let verb = if load & (1 << item) == 0 { "drop" } else { "take" };
            command(game, &format!("{verb} {}", items[item]))?;
        }
        carried = load;
        let reply = command(game, onto_floor)?;
        if reply.has_halted {
            return Ok(reply.text);
        }
        // The game says how the other droids compare with ours.
        if reply.text.contains("heavier") {
            loads.retain(|other| other & !load != 0);
        } else if reply.text.contains("lighter") {
            loads.retain(|other| load & !other != 0);
        } else {
            loads.retain(|&other| other != load);
        }
    }
    bail!("no choice of the {} safe items has the right weight", items.len())
}
