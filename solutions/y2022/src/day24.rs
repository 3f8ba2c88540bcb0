//! Blizzard Basin: follow every place where the expedition could be at once, one bit a tile. Each
//! minute that set spreads by a step and loses the tiles under a blizzard. Blizzards are never moved:
//! each kind is stored twice over, end to end along its way, so that any minute is a window on the same bits.
//!
//! Waiting in a gate is always safe. So the earliest arrival is best for the next trip, and the set
//! can only grow from one period of the blizzards to the next: once it does not, there is no path.

mod reference;
mod show;

use std::mem::swap;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::lcm;

/// The ground between the walls, whose top left tile is the origin.
#[derive(Debug)]
struct Valley {
    size: Point,
    entrance: Point,
    exit: Point,
    /// At the start, by the way that they blow.
    blizzards: [Tiles; 4],
}

#[input]
fn valley(text: &str) -> Result<Valley> {
    let map = parse!(text, grid(byte_of("#.^>v<")))?;
    let (corner, size) = (Point::new(1, 1), map.size() - Point::new(2, 2));
    ensure!(size.x > 0 && size.y > 0, "there is no ground between the walls");
    limit(size.y, 1_000_000, "rows")?;
    let gate = |y: i64| {
        let gates = (1..=size.x).map(|x| Point::new(x, y)).filter(|&at| map[at] == b'.');
        gates.exactly_one().map_err(|_| "the top and the bottom wall need exactly one gate each")
    };
    let (entrance, exit) = (gate(0)?, gate(size.y + 1)?);
    let hole = map.border().find(|&at| map[at] != b'#' && at != entrance && at != exit);
    let pillar = map.find_all(b'#').find(|&at| map.bounds().grow(-1).contains(at));
    if let Some(at) = hole.or(pillar) {
        let line = text.trim_start().lines().nth(at.y as usize).unwrap_or(text);
        let rest = line.get(at.x as usize..).unwrap_or(line);
        return Err(Error::at(rest, "the wall must run all round the valley, and nowhere else"));
    }
    let blizzards = Direction::ALL.map(|way| {
        let lap = Point::new(way.step().x.abs() * size.x, way.step().y.abs() * size.y);
        let mut tiles = Tiles::new(size + lap);
        for at in map.find_all(b"^>v<"[way as usize]) {
            tiles.insert(at - corner);
            tiles.insert(at - corner + lap);
        }
        tiles
    });
    Ok(Valley { size, entrance: entrance - corner, exit: exit - corner, blizzards })
}

#[day(24, part = 1, answer = 243, with(trips = 1))]
#[example(answer = 14)]
#[day(24, part = 2, answer = 723, with(trips = 3))]
#[example(answer = 42)]
fn fewest_minutes(valley: &Valley, trips: usize) -> Result<i64> {
    let mut legs = [valley.entrance, valley.exit].into_iter().cycle().tuple_windows().take(trips);
    legs.try_fold(0, |minute, (from, to)| trip(valley, from, to, minute, |_| {}))
}

/// The earliest minute at the gate `to`, for one who is at the gate `from` at minute `start`.
/// `visit` sees where they could be at each minute before that.
fn trip(
    valley: &Valley,
    from: Point,
    to: Point,
    start: i64,
    mut visit: impl FnMut(&Tiles),
) -> Result<i64> {
    let threshold = Point::new(to.x, to.y.clamp(0, valley.size.y - 1));
    let (mut reach, mut period_ago) = (Tiles::new(valley.size), Tiles::new(valley.size));
    reach.insert(from);
    let (mut next, mut minute, mut next_check) = (reach.clone(), start, start);
    loop {
        visit(&reach);
        if reach.contains(threshold) {
            return Ok(minute + 1);
        }
        if minute == next_check {
            ensure!(reach != period_ago, "there is no path through the blizzards");
            (period_ago, next_check) = (reach.clone(), minute + lcm(valley.size.x, valley.size.y));
        }
        minute += 1;
        spread(valley, &reach, minute, &mut next);
        swap(&mut reach, &mut next);
    }
}

/// Writes to `next` the ground within a step of `reach` that is calm at `minute`.
fn spread(Valley { size, blizzards, .. }: &Valley, reach: &Tiles, minute: i64, next: &mut Tiles) {
    let (blown, rows) = (Point::new(minute % size.x, minute % size.y), size.y as usize);
    let [up, right, down, left] = blizzards;
    for x in (0..size.x).step_by(64) {
        let (up, down) = (up.strip(x, blown.y, rows), down.strip(x, size.y - blown.y, rows));
        let left = left.window(x + blown.x, rows);
        let right = right.window(x + size.x - blown.x, rows);
        let (north, south) = (reach.strip(x, -1, rows), reach.strip(x, 1, rows));
        let (west, east) = (reach.strip(x - 64, 0, rows), reach.strip(x + 64, 0, rows));
        let (here, ground) = (reach.strip(x, 0, rows), u64::MAX >> (x + 64 - size.x).max(0));
        let first = next.locate(Point::new(x, 0)).0;
        let next = &mut next.words[first..][..rows];
        for y in 0..rows {
            let sideways = here[y] << 1 | west[y] >> 63 | here[y] >> 1 | east[y] << 63;
            let calm = ground & !(up[y] | down[y] | left(y) | right(y));
            next[y] = calm & (here[y] | north[y] | south[y] | sideways);
        }
    }
}

/// A set of tiles, in upright strips of 64 columns. There are spare strips on both sides, and a row for each gate.
#[derive(Clone, Debug, PartialEq)]
struct Tiles {
    rows: usize,
    words: Vec<u64>,
}

impl Tiles {
    fn new(size: Point) -> Self {
        let rows = size.y as usize + 2;
        Self { rows, words: vec![0; (size.x as usize / 64 + 3) * rows] }
    }

    /// The tile's word, and its bit there.
    fn locate(&self, Point { x, y }: Point) -> (usize, usize) {
        let column = (x + 64) as usize;
        (column / 64 * self.rows + (y + 1) as usize, column % 64)
    }

    fn insert(&mut self, tile: Point) {
        let (word, bit) = self.locate(tile);
        self.words[word] |= 1 << bit;
    }

    fn contains(&self, tile: Point) -> bool {
        let (word, bit) = self.locate(tile);
        self.words[word] >> bit & 1 == 1
    }

    /// The `rows` from `y` down of the strip that holds column `x`.
    #[inline(always)]
    fn strip(&self, x: i64, y: i64, rows: usize) -> &[u64] {
        &self.words[self.locate(Point::new(x, y)).0..][..rows]
    }

    /// For each of the first `rows`, the 64 tiles from `x` on, which lie across two strips.
    #[inline(always)]
    fn window(&self, x: i64, rows: usize) -> impl Fn(usize) -> u64 {
        let (low, high, bit) = (self.strip(x, 0, rows), self.strip(x + 64, 0, rows), x & 63);
        // Two shifts, since one by 64 is not allowed.
        move |row| low[row] >> bit | high[row] << 1 << (63 - bit)
    }
}
