//! Blizzard Basin: blizzards blow straight across a walled valley, and come in again at the other
//! side. Each minute we step or wait, and must never share a tile with one. How soon can we get
//! from the entrance to the exit? And there, back, and there again?
//!
//! Follow all the tiles where we *could* be, at once. Each minute that set spreads by a step, and
//! loses the tiles under a blizzard. This is a breadth-first search, a whole minute at a time.
//!
//! The blizzards never need to be moved. Those that blow one way keep their pattern, which only
//! slides along. So store the pattern twice over, and any minute is a window on it:
//!
//! ```text
//! minute 0    [. < < . .] . < < . .
//! minute 2     . < [< . . . <] < . .
//! ```
//!
//! Waiting in a gate is always safe. So the earliest arrival is also the best start for the next
//! trip. And when the blizzards are back where they were, we could be wherever we could be then.
//! If we can be nowhere else by now, we never will, and there is no path.
//!
//! Blizzards wrap between the walls, and never enter a gate. A trip may take at most a billion
//! tiles over all its minutes.

mod inputs;
mod plain;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::lcm;

const MOST_TILES: usize = 1_000_000_000;
/// Starting on a row takes about as long as this many tiles, so none counts as narrower.
const NARROWEST_ROW: usize = 64;
/// The top left tile between the walls.
const GROUND_CORNER: Point = Point::new(1, 1);

struct Valley {
    /// The whole map, as it is at minute 0.
    map: Grid<u8>,
    /// The size of the ground between the walls.
    ground: Point,
    entrance: Point,
    exit: Point,
    /// For each of `Direction::ALL`, the ground under its blizzards at minute 0, twice over along that way.
    blizzards: [Grid<bool>; 4],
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

    let hole = map.border().find(|&at| map[at] != b'#' && at != entrance && at != exit);
    let pillar = map.find_all(b'#').find(|&at| map.bounds().grow(-1).contains(at));
    if let Some(at) = hole.or(pillar) {
        let line = text.trim_start().lines().nth(at.y as usize).unwrap_or(text);
        let rest = line.get(at.x as usize..).unwrap_or(line);
        return Err(Error::at(rest, "the wall must run all round the valley, and nowhere else"));
    }
    let blizzards = Direction::ALL.map(|way| pattern_twice_over(&map, ground, way));
    Ok(Valley { map, ground, entrance, exit, blizzards })
}

fn pattern_twice_over(map: &Grid<u8>, ground: Point, way: Direction) -> Grid<bool> {
    let (symbol, lap) = match way {
        Direction::Up => (b'^', Point::new(0, ground.y)),
        Direction::Right => (b'>', Point::new(ground.x, 0)),
        Direction::Down => (b'v', Point::new(0, ground.y)),
        Direction::Left => (b'<', Point::new(ground.x, 0)),
    };
    let mut pattern = Grid::of_size(ground + lap, false);
    for at in map.find_all(symbol) {
        pattern[at - GROUND_CORNER] = true;
        pattern[at - GROUND_CORNER + lap] = true;
    }
    pattern
}

#[day(24, part = 1, answer = 243, with(trips = 1))]
#[example(answer = 14)]
#[day(24, part = 2, answer = 723, with(trips = 3))]
#[example(answer = 42)]
fn fewest_minutes(valley: &Valley, trips: usize) -> Result<i64> {
    let mut from = valley.entrance;
    let mut to = valley.exit;
    let mut minute = 0;
    for _ in 0..trips {
        minute = trip(valley, from, to, minute, |_| {})?;
        std::mem::swap(&mut from, &mut to);
    }
    Ok(minute)
}

/// The earliest minute at the gate `to`, for one who is at the gate `from` at minute `start`.
/// `visit` sees where they could be at each minute before that.
fn trip(
    valley: &Valley,
    from: Point,
    to: Point,
    start: i64,
    mut visit: impl FnMut(&Grid<bool>),
) -> Result<i64> {
    let beside_goal = Point::new(to.x, to.y.clamp(1, valley.ground.y));
    let period = lcm(valley.ground.x, valley.ground.y);
    let tiles_per_minute = valley.map.width().max(NARROWEST_ROW) * valley.map.height();

    // `spread` writes only between the walls, so the first gate stays in reach in both grids.
    let mut reach = valley.map.map(|_| false);
    reach[from] = true;
    let mut next = reach.clone();
    let mut a_period_ago = None;
    let mut elapsed = 0;
    loop {
        visit(&reach);
        if reach[beside_goal] {
            return Ok(start + elapsed + 1);
        }
        if elapsed % period == 0 {
            ensure!(
                a_period_ago.as_ref() != Some(&reach),
                "there is no path through the blizzards"
            );
            a_period_ago = Some(reach.clone());
        }
        elapsed += 1;
        limit(elapsed as usize * tiles_per_minute, MOST_TILES, "tiles over all minutes")?;
        spread(valley, &reach, start + elapsed, &mut next);
        std::mem::swap(&mut reach, &mut next);
    }
}

/// Writes to `next` the ground that is within a step of `reach`, and calm at `minute`.
fn spread(valley: &Valley, reach: &Grid<bool>, minute: i64, next: &mut Grid<bool>) {
    let width = valley.ground.x as usize;
    let height = valley.ground.y as usize;
    // A blizzard that is on a tile now started `minute` steps upwind, so the window moves upwind.
    let windows = Direction::ALL.map(|way| (way.reverse().step() * minute).wrap(valley.ground));

    for (y, next_row) in next.rows_mut().skip(1).take(height).enumerate() {
        let under_blizzards = |way: Direction| {
            let window = windows[way as usize];
            let row = valley.blizzards[way as usize].row(y + window.y as usize);
            &row[window.x as usize..][..width]
        };
        let up = under_blizzards(Direction::Up);
        let right = under_blizzards(Direction::Right);
        let down = under_blizzards(Direction::Down);
        let left = under_blizzards(Direction::Left);
        // `reach` includes the walls, so this row of ground is its row `y + 1`, from column 1.
        let north = &reach.row(y)[1..][..width];
        let west = &reach.row(y + 1)[..width];
        let here = &reach.row(y + 1)[1..][..width];
        let east = &reach.row(y + 1)[2..][..width];
        let south = &reach.row(y + 2)[1..][..width];
        let next_row = &mut next_row[1..][..width];

        // With slices of one length, and `|` in place of `||`, the compiler does many tiles at once.
        for x in 0..width {
            let is_near = here[x] | north[x] | south[x] | west[x] | east[x];
            let is_stormy = up[x] | right[x] | down[x] | left[x];
            next_row[x] = is_near & !is_stormy;
        }
    }
}
