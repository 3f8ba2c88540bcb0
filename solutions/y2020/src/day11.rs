//! Seating System: in each round people take the seats with no neighbour, and leave those with too
//! many. How many sit once nothing changes? Neighbours are the adjacent seats (part 1), or the first
//! seat in each of the eight directions (part 2).
//!
//! Each seat's neighbours are listed once, so that one simulation serves both parts. Each seat
//! also keeps its count of occupied neighbours, which needs work only when one of them changes.
//!
//! Some layouts never settle. As being neighbours is mutual, such a layout ends up alternating
//! between two states (a theorem of Goles and Olivos), so it is enough to watch for that.

mod inputs;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;

const FLOOR: u8 = b'.';
const OCCUPIED: u8 = b'#';
const MOST_STEPS: usize = 50_000_000;

#[derive(Clone, Copy)]
struct Rules {
    /// How many places far people look.
    sight: usize,
    /// How many neighbours make them leave.
    crowd: u8,
}

const ADJACENT: Rules = Rules { sight: 1, crowd: 4 };
const IN_SIGHT: Rules = Rules { sight: usize::MAX, crowd: 5 };

#[input]
fn layout(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of(".L#")))
}

/// Places are numbered as the layout's cells.
struct Room {
    neighbours: Vec<Vec<usize>>,
    is_occupied: Vec<bool>,
    occupied_neighbours: Vec<u8>,
}

impl Room {
    fn new(layout: &Grid<u8>, sight: usize) -> Self {
        let neighbours_of = |(at, &cell): (Point, &u8)| {
            let mut seats = Vec::with_capacity(Compass::ALL.len());
            if cell != FLOOR {
                for way in Compass::ALL {
                    let seen = layout.ray(at, way).take(sight).find(|&to| layout[to] != FLOOR);
                    seats.extend(seen.map(|seat| layout.index_of(seat)));
                }
            }
            seats
        };
        let places = layout.cells().len();
        let mut room = Self {
            neighbours: layout.iter().map(neighbours_of).collect(),
            is_occupied: vec![false; places],
            occupied_neighbours: vec![0; places],
        };
        for seat in layout.find_all(OCCUPIED) {
            room.change(layout.index_of(seat));
        }
        room
    }

    /// Someone sits down, or leaves.
    fn change(&mut self, seat: usize) {
        self.is_occupied[seat] = !self.is_occupied[seat];
        let gain = if self.is_occupied[seat] { 1 } else { -1 };
        let counts = self.occupied_neighbours.as_mut_slice();
        for &other in &self.neighbours[seat] {
            counts[other] = counts[other].wrapping_add_signed(gain);
        }
    }

    fn will_change(&self, seat: usize, crowd: u8) -> bool {
        match self.is_occupied[seat] {
            true => self.occupied_neighbours[seat] >= crowd,
            false => self.occupied_neighbours[seat] == 0,
        }
    }
}

/// The seats that are occupied in the end, or `None` if the room never settles. `watch` sees each round.
fn settle(
    layout: &Grid<u8>,
    rules: Rules,
    watch: &mut dyn FnMut(&[bool]),
) -> Result<Option<usize>> {
    let mut room = Room::new(layout, rules.sight);
    let seats = Vec::from_iter((0..layout.cells().len()).filter(|&at| layout.cells()[at] != FLOOR));
    let mut changed = Vec::new();
    let mut steps = 0;
    loop {
        watch(&room.is_occupied);
        let changing = seats.iter().copied().filter(|&seat| room.will_change(seat, rules.crowd));
        let changing = Vec::from_iter(changing);
        if changing.is_empty() {
            return Ok(Some(room.is_occupied.iter().filter(|&&is_occupied| is_occupied).count()));
        }
        // This round would only undo the last.
        if changing == changed {
            return Ok(None);
        }
        steps += seats.len();
        limit(steps, MOST_STEPS, "seats times rounds")?;
        for &seat in &changing {
            room.change(seat);
        }
        changed = changing;
    }
}

#[day(11, part = 1, answer = 2346, with(rules = ADJACENT))]
#[example(answer = 14)]
#[day(11, part = 2, answer = 2011, with(rules = IN_SIGHT))]
#[example(answer = 13)]
fn occupied_in_the_end(layout: &Grid<u8>, rules: Rules) -> Result<usize> {
    Ok(settle(layout, rules, &mut |_| {})?.ok_or("the seats never settle")?)
}
