//! Mine Cart Madness. Carts run on a map of tracks, one step a tick, in reading order. At crossings each goes left,
//! straight on and right in turn. Part 1 is where the first crash happens. In part 2 carts that crash vanish at once,
//! and the answer is where the last one is at the end of the tick that leaves it alone.
//!
//! This is a simulation, and its difficulty is the order. Carts move one at a time, so two that are nose to tail may
//! crash, and one that has been hit does not move any more. Carts that never meet are refused by a limit on the moves.

mod inputs;

use aoc_core::{limit, prelude::*};

const MOST_MOVES: usize = 20_000_000;

#[derive(Clone, Copy)]
struct Cart {
    at: Point,
    way: Direction,
    crossings: u32,
    has_crashed: bool,
}

impl Cart {
    fn advance(&mut self, tracks: &Grid<u8>) -> Result<()> {
        self.at += self.way;
        let is_level = matches!(self.way, Direction::Left | Direction::Right);
        match (tracks.get(self.at), is_level) {
            (Some(b'-' | b'<' | b'>'), true) | (Some(b'|' | b'^' | b'v'), false) => {}
            (Some(b'/'), true) | (Some(b'\\'), false) => self.way = self.way.turn_left(),
            (Some(b'/'), false) | (Some(b'\\'), true) => self.way = self.way.turn_right(),
            (Some(b'+'), _) => {
                match self.crossings % 3 {
                    0 => self.way = self.way.turn_left(),
                    1 => {}
                    _ => self.way = self.way.turn_right(),
                }
                self.crossings += 1;
            }
            _ => {
                bail!("a cart leaves its track in row {}, column {}", self.at.y + 1, self.at.x + 1)
            }
        }
        Ok(())
    }
}

#[derive(Clone)]
struct Mine {
    /// The map as it was drawn. An arrow is a straight piece of track.
    tracks: Grid<u8>,
    is_taken: Grid<bool>,
    carts: Vec<Cart>,
    crashes: Vec<Point>,
    moves: usize,
}

#[input]
fn mine(text: &str) -> Result<Mine> {
    let tracks = parse!(text, drawing)?;
    let mut carts = Vec::new();
    let mut is_taken = tracks.map(|_| false);
    for (at, &symbol) in &tracks {
        let way = match symbol {
            b' ' | b'-' | b'|' | b'/' | b'\\' | b'+' => continue,
            b'^' => Direction::Up,
            b'v' => Direction::Down,
            b'<' => Direction::Left,
            b'>' => Direction::Right,
            _ => {
                let first = text.matches(char::from(symbol)).next().unwrap_or(text);
                return Err(Error::at(first, "this is neither track nor cart"));
            }
        };
        carts.push(Cart { at, way, crossings: 0, has_crashed: false });
        is_taken[at] = true;
    }
    ensure!(!carts.is_empty(), "there are no carts");
    Ok(Mine { tracks, is_taken, carts, crashes: Vec::new(), moves: 0 })
}

impl Mine {
    fn tick(&mut self) -> Result<()> {
        self.moves += self.carts.len();
        limit(self.moves, MOST_MOVES, "moves of carts")?;
        self.carts.sort_by_key(|cart| cart.at.reading_order());
        for index in 0..self.carts.len() {
            let cart = &mut self.carts[index];
            if cart.has_crashed {
                continue;
            }
            self.is_taken[cart.at] = false;
            cart.advance(&self.tracks)?;
            let at = cart.at;
            if self.is_taken[at] {
                self.crash(at);
            } else {
                self.is_taken[at] = true;
            }
        }
        self.carts.retain(|cart| !cart.has_crashed);
        Ok(())
    }

    fn crash(&mut self, at: Point) {
        self.crashes.push(at);
        self.is_taken[at] = false;
        for cart in self.carts.iter_mut().filter(|cart| cart.at == at) {
            cart.has_crashed = true;
        }
    }
}

fn written(at: Point) -> String {
    format!("{},{}", at.x, at.y)
}

#[day(13, part = 1, answer = "106,73")]
#[example(answer = "4,0")]
fn first_crash(mut mine: Mine) -> Result<String> {
    ensure!(mine.carts.len() > 1, "one cart alone never crashes");
    while mine.crashes.is_empty() {
        mine.tick()?;
    }
    Ok(written(mine.crashes[0]))
}

#[day(13, part = 2, answer = "133,48")]
#[example(answer = "1,3")]
fn last_cart(mut mine: Mine) -> Result<String> {
    ensure!(mine.carts.len() % 2 == 1, "of an even number of carts, none is left alone");
    loop {
        mine.tick()?;
        if let [last] = mine.carts[..] {
            return Ok(written(last.at));
        }
    }
}
