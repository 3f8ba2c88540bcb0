//! Blizzard Basin: blizzards blow straight across a walled valley, and come in again at the other
//! side. Each minute we step or wait, and must never share a tile with one. How soon can we get
//! from the entrance to the exit? And there, back, and there again?
//!
//! Follow all the tiles where we *could* be, at once. Each minute that set spreads by a step, and
//! loses the tiles under a blizzard. This is a breadth-first search, a whole minute at a time.
//!
//! Blizzards may share a tile, but never two that blow the same way. So each way has a layer of its
//! own, with a `bool` for each tile, and a minute slides the whole layer along by one.
//!
//! Waiting in a gate is always safe. So the earliest arrival is also the best start for the next
//! trip. And when the blizzards are back where they were, we could be wherever we could be then.
//! If we can be nowhere else by now, we never will, and there is no path.
//!
//! Blizzards wrap between the walls, and never enter a gate. The limit is 4 billion tiles, counted
//! over all the minutes.

mod inputs;
mod plain;
mod show;

use std::mem::swap;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::lcm;

const MOST_TILES: u64 = 4_000_000_000;
/// Each row costs about as much as this many tiles do, so none counts as narrower.
const NARROWEST_ROW: usize = 16;

struct Valley {
    /// As it is at minute 0.
    map: Grid<u8>,
    /// The tiles between the walls.
    is_ground: Grid<bool>,
    /// After so many minutes, all blizzards are back where they were.
    period: u64,
    entrance: Point,
    exit: Point,
}

#[input]
fn valley(text: &str) -> Result<Valley> {
    let map = parse!(text, grid(byte_of("#.^>v<")))?;
    let ground = map.size() - Point::new(2, 2);
    ensure!(ground.x > 0 && ground.y > 0, "there is no ground between the walls");
    let gate = |y: i64| {
        let gates = (1..=ground.x).map(|x| Point::new(x, y)).filter(|&at| map[at] == b'.');
        gates.exactly_one().map_err(|_| "the top and the bottom wall need exactly one gate each")
    };
    let entrance = gate(0)?;
    let exit = gate(ground.y + 1)?;

    let inside = map.bounds().grow(-1);
    let hole = map.border().find(|&at| map[at] != b'#' && at != entrance && at != exit);
    let pillar = map.find_all(b'#').find(|&at| inside.contains(at));
    if let Some(at) = hole.or(pillar) {
        let line = text.trim_start().lines().nth(at.y as usize).unwrap_or(text);
        let rest = line.get(at.x as usize..).unwrap_or(line);
        return Err(Error::at(rest, "the wall must run all round the valley, and nowhere else"));
    }
    let is_ground = Grid::from_fn(map.width(), map.height(), |at| inside.contains(at));
    let period = lcm(ground.x, ground.y) as u64;
    Ok(Valley { map, is_ground, period, entrance, exit })
}

#[day(24, part = 1, answer = 243, with(trips = 1))]
#[example(answer = 14)]
#[day(24, part = 2, answer = 723, with(trips = 3))]
#[example(answer = 42)]
fn fewest_minutes(valley: &Valley, trips: usize) -> Result<u64> {
    let mut from = valley.entrance;
    let mut to = valley.exit;
    let mut blizzards = Blizzards::on(&valley.map);
    for _ in 0..trips {
        trip(valley, from, to, &mut blizzards, |_| {})?;
        swap(&mut from, &mut to);
    }
    Ok(blizzards.minute)
}

/// Lets the `blizzards` blow until one who sets out now from the gate `from` can be at the gate `to`.
/// `visit` sees where they could be at each minute before that.
fn trip(
    valley: &Valley,
    from: Point,
    to: Point,
    blizzards: &mut Blizzards,
    mut visit: impl FnMut(&Grid<bool>),
) -> Result<()> {
    let inward = if to == valley.entrance { Direction::Down } else { Direction::Up };
    let beside_goal = to + inward;
    let tiles_per_minute = (valley.map.width().max(NARROWEST_ROW) * valley.map.height()) as u64;

    // `spread` leaves the top and bottom walls alone, so the first gate stays in reach in both grids.
    let mut reach = valley.map.map(|_| false);
    reach[from] = true;
    let mut next = reach.clone();
    let mut a_period_ago = None;
    loop {
        visit(&reach);
        blizzards.blow();
        if reach[beside_goal] {
            return Ok(());
        }
        if blizzards.minute.is_multiple_of(valley.period) {
            let has_grown = a_period_ago.as_ref() != Some(&reach);
            ensure!(has_grown, "there is no path through the blizzards");
            a_period_ago = Some(reach.clone());
        }
        limit(blizzards.minute * tiles_per_minute, MOST_TILES, "tiles over all minutes")?;
        spread(valley, blizzards, &reach, &mut next);
        swap(&mut reach, &mut next);
    }
}

/// Writes to `next` the ground that is within a step of `reach`, and under no blizzard.
fn spread(valley: &Valley, blizzards: &Blizzards, reach: &Grid<bool>, next: &mut Grid<bool>) {
    // A grid's cells lie row after row, so all rows between the top and bottom walls are one slice.
    // The slice that starts one cell later has the eastern neighbour of each tile, and so on.
    let width = reach.width();
    let first = width;
    let count = reach.cells().len() - 2 * width;
    let here = &reach.cells()[first..][..count];
    let north = &reach.cells()[first - width..][..count];
    let south = &reach.cells()[first + width..][..count];
    let west = &reach.cells()[first - 1..][..count];
    let east = &reach.cells()[first + 1..][..count];
    let up = &blizzards.up.cells()[first..][..count];
    let down = &blizzards.down.cells()[first..][..count];
    let left = &blizzards.left.cells()[first..][..count];
    let right = &blizzards.right.cells()[first..][..count];
    let is_ground = &valley.is_ground.cells()[first..][..count];
    let next = &mut next.cells_mut()[first..][..count];

    // With slices of one length, and `|` in place of `||`, the compiler does many tiles at once.
    for tile in 0..count {
        let is_near = here[tile] | north[tile] | south[tile] | west[tile] | east[tile];
        let is_stormy = up[tile] | down[tile] | left[tile] | right[tile];
        next[tile] = is_near & is_ground[tile] & !is_stormy;
    }
}

/// For each way, the tiles of the map that are under a blizzard which blows that way.
struct Blizzards {
    minute: u64,
    up: Grid<bool>,
    down: Grid<bool>,
    left: Grid<bool>,
    right: Grid<bool>,
}

impl Blizzards {
    fn on(map: &Grid<u8>) -> Self {
        let layer = |symbol: u8| map.map(|&tile| tile == symbol);
        Self {
            minute: 0,
            up: layer(b'^'),
            down: layer(b'v'),
            left: layer(b'<'),
            right: layer(b'>'),
        }
    }

    fn blow(&mut self) {
        self.minute += 1;
        let width = self.up.width();
        let inner_rows = width..self.up.cells().len() - width;
        self.up.cells_mut()[inner_rows.clone()].rotate_left(width);
        self.down.cells_mut()[inner_rows].rotate_right(width);

        // These slide into a side wall, and are then put back at the far end of their row.
        self.left.cells_mut().rotate_left(1);
        for row in self.left.rows_mut() {
            row.swap(0, width - 2);
        }
        self.right.cells_mut().rotate_right(1);
        for row in self.right.rows_mut() {
            row.swap(width - 1, 1);
        }
    }
}
