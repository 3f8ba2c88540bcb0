//! Security Through Obscurity: a room is real if its checksum is the five most common letters of
//! its name, with ties in alphabetical order. Add up the sector IDs of the real rooms (part 1), and
//! find the one that stores the North Pole's objects, once each letter is shifted by the ID (part 2).
//!
//! Part 2 wants a real room named exactly "northpole object storage". A decoy does not count.

mod inputs;

use std::cmp::Reverse;

use aoc_core::prelude::*;

const WANTED: &str = "northpole-object-storage";

struct Room<'a> {
    name: &'a str,
    sector: u64,
    checksum: &'a str,
}

#[input]
fn rooms(text: &str) -> Result<Vec<Room<'_>>> {
    parse!(text, lines("{name:[a-z-]+}{sector:digits}[{checksum:[a-z]+}]" => {
        let name = name.strip_suffix('-').ok_or("a dash must come before the sector ID")?;
        ensure!(checksum.len() == 5, "a checksum has five letters");
        Room { name, sector, checksum }
    }))
}

fn checksum_of(name: &str) -> String {
    let mut counts = [0_usize; 26];
    for letter in name.bytes().filter(u8::is_ascii_lowercase) {
        counts[usize::from(letter - b'a')] += 1;
    }
    let mut letters: Vec<_> = ('a'..='z').zip(counts).filter(|&(_, count)| count > 0).collect();
    // The sort is stable, so letters that tie stay in alphabetical order.
    letters.sort_by_key(|&(_, count)| Reverse(count));
    letters.iter().take(5).map(|&(letter, _)| letter).collect()
}

fn shifted(name: &str, places: u64) -> String {
    let shift = |symbol: u8| match symbol {
        b'-' => '-',
        _ => char::from(b'a' + (symbol - b'a' + (places % 26) as u8) % 26),
    };
    name.bytes().map(shift).collect()
}

impl Room<'_> {
    fn is_real(&self) -> bool {
        checksum_of(self.name) == self.checksum
    }
}

#[day(4, part = 1, answer = 303404)]
#[example(answer = 669)]
fn sum_of_real_sectors(rooms: &[Room]) -> u64 {
    rooms.iter().filter(|room| room.is_real()).map(|room| room.sector).sum()
}

#[day(4, part = 2, answer = 691)]
#[example(answer = 259)]
fn storage_sector(rooms: &[Room]) -> Result<u64> {
    let is_storage = |room: &&Room| shifted(room.name, room.sector) == WANTED && room.is_real();
    let mut storages = rooms.iter().filter(is_storage);
    let first = storages.next().ok_or("no real room is the northpole object storage")?;
    match storages.find(|other| other.sector != first.sector) {
        Some(other) => Err(Error::at(other.name, "this is a second northpole object storage")),
        None => Ok(first.sector),
    }
}
