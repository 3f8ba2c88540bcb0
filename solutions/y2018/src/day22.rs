//! Mode Maze. Each region of an endless cave is rocky, wet or narrow, by a number that comes from the regions above it
//! and to its left. Part 1 adds up the types from the mouth to the target. Part 2 is the quickest way to the target:
//! a step takes a minute, each type rules out one of three tools, and a change of tool takes seven minutes.
//!
//! Part 2 is a cheapest-path search over a place and a tool. It is A*: states are taken in the order of their time so
//! far plus the least time that is still needed, so those that lead away from the target wait. The best way may stray
//! far beyond the target, and no fixed margin is safe. So the cave is worked out as the search comes to it.

mod inputs;
mod plain;

use aoc_core::{BucketQueue, limit, prelude::*};

const MODULUS: u64 = 20_183;
const X_FACTOR: u64 = 16_807;
const Y_FACTOR: u64 = 48_271;
const CHANGE_OF_TOOL: u32 = 7;
const MOST_REGIONS: usize = 3_000_000;
/// How many rows or columns are worked out at a time.
const STRIDE: usize = 8;

/// Rocky, wet and narrow are 0, 1 and 2. A tool has the number of the type that rules it out: neither, the torch and
/// the climbing gear.
const TORCH: usize = 1;

struct Scan {
    depth: u64,
    target_x: usize,
    target_y: usize,
}

#[input]
fn scan(text: &str) -> Result<Scan> {
    let scan = parse!(text, "depth: {depth}\ntarget: {target_x},{target_y}"
        => Scan { depth, target_x, target_y })?;
    let regions = scan.target_x.saturating_add(1).saturating_mul(scan.target_y.saturating_add(1));
    limit(regions, MOST_REGIONS, "regions")?;
    Ok(scan)
}

struct Region {
    erosion: u16,
    kind: u8,
    /// With each tool, the least time in which it has been reached.
    minutes: [u32; 3],
}

/// The regions that are known so far. No row is longer than the one above it.
struct Cave<'a> {
    scan: &'a Scan,
    rows: Vec<Vec<Region>>,
    regions: usize,
}

impl<'a> Cave<'a> {
    fn new(scan: &'a Scan) -> Self {
        Self { scan, rows: Vec::new(), regions: 0 }
    }

    /// Makes sure that the regions next to this one are known. It goes a little further, so as to do so seldom.
    fn look_around(&mut self, x: usize, y: usize) -> Result<()> {
        if self.rows.get(y + 1).is_none_or(|row| x + 1 >= row.len()) {
            self.explore((x + 1).next_multiple_of(STRIDE), (y + 1).next_multiple_of(STRIDE))?;
        }
        Ok(())
    }

    /// Works out all regions from the mouth to this one.
    fn explore(&mut self, last_x: usize, last_y: usize) -> Result<()> {
        self.rows.resize_with(self.rows.len().max(last_y + 1), Vec::new);
        let first_y = self.rows.partition_point(|row| row.len() > last_x);
        for y in first_y..=last_y {
            for x in self.rows[y].len()..=last_x {
                let index = self.geologic_index(x, y);
                let erosion = ((index + self.scan.depth % MODULUS) % MODULUS) as u16;
                let kind = (erosion % 3) as u8;
                self.rows[y].push(Region { erosion, kind, minutes: [u32::MAX; 3] });
                self.regions += 1;
            }
            limit(self.regions, MOST_REGIONS, "regions")?;
        }
        Ok(())
    }

    fn geologic_index(&self, x: usize, y: usize) -> u64 {
        match (x, y) {
            _ if x == self.scan.target_x && y == self.scan.target_y => 0,
            (_, 0) => x as u64 * X_FACTOR,
            (0, _) => y as u64 * Y_FACTOR,
            _ => u64::from(self.rows[y][x - 1].erosion) * u64::from(self.rows[y - 1][x].erosion),
        }
    }
}

#[day(22, part = 1, answer = 7883)]
#[example(answer = 116)]
fn risk(scan: &Scan) -> Result<u64> {
    let mut cave = Cave::new(scan);
    cave.explore(scan.target_x, scan.target_y)?;
    Ok(cave.rows.iter().flatten().map(|region| u64::from(region.kind)).sum())
}

#[derive(Clone, Copy)]
struct State {
    x: usize,
    y: usize,
    tool: usize,
}

impl State {
    fn least_time_left(self, scan: &Scan) -> usize {
        let steps = self.x.abs_diff(scan.target_x) + self.y.abs_diff(scan.target_y);
        if self.tool == TORCH { steps } else { steps + CHANGE_OF_TOOL as usize }
    }
}

#[day(22, part = 2, answer = 986)]
#[example(answer = 33)]
fn quickest_way(scan: &Scan) -> Result<u32> {
    let mut cave = Cave::new(scan);
    cave.look_around(0, 0)?;
    let mouth = &mut cave.rows[0][0];
    ensure!(
        usize::from(mouth.kind) != TORCH,
        "at this depth the mouth is wet, and allows no torch"
    );
    mouth.minutes[TORCH] = 0;
    let start = State { x: 0, y: 0, tool: TORCH };
    // The queue counts from the least time that the whole way could take.
    let least = start.least_time_left(scan);
    let mut queue = BucketQueue::new();
    queue.push(0, start);

    while let Some((delay, state)) = queue.pop() {
        let State { x, y, tool } = state;
        let region = &cave.rows[y][x];
        let minutes = region.minutes[tool];
        let time_left = state.least_time_left(scan);
        if time_left == 0 {
            return Ok(minutes);
        }
        if minutes as usize + time_left < least + delay {
            // It was queued again with a better time, and has had its turn.
            continue;
        }
        // The three numbers add up to 3.
        let other_tool = 3 - usize::from(region.kind) - tool;
        let moves = [
            (State { tool: other_tool, ..state }, CHANGE_OF_TOOL),
            (State { x: x + 1, ..state }, 1),
            (State { y: y + 1, ..state }, 1),
            // At the edge these stay in place, which is never an improvement.
            (State { x: x.saturating_sub(1), ..state }, 1),
            (State { y: y.saturating_sub(1), ..state }, 1),
        ];
        cave.look_around(x, y)?;
        for &(next, duration) in &moves {
            let arrival = minutes + duration;
            let region = &mut cave.rows[next.y][next.x];
            if usize::from(region.kind) != next.tool && arrival < region.minutes[next.tool] {
                region.minutes[next.tool] = arrival;
                queue.push(arrival as usize + next.least_time_left(scan) - least, next);
            }
        }
    }
    bail!("there is no way to the target")
}
