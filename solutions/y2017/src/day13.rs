//! Packet Scanners. A packet crosses a firewall, one layer a picosecond. In each layer a scanner moves up and
//! down, and catches the packet if it is at the top when the packet arrives. Part 1 adds depth × range for the
//! layers that catch it. Part 2 asks for the shortest delay with which none does.
//!
//! A scanner of range r is at the top every 2(r − 1) picoseconds, so nothing has to be simulated. One of range 1
//! never leaves the top.
//!
//! Trying every delay works, but a sieve is far quicker. The delays that pass some scanners repeat with the
//! least common multiple of their periods. So keep just those within one such lap, and add one scanner at a time:
//!
//! ```text
//! depth 1, period 2:   lap 2    0
//! depth 0, period 4:   lap 4    2         0 is caught
//! depth 2, period 6:   lap 12   2  6      10 is caught
//! ```
//!
//! In real inputs few delays survive. If many do, the sieve stops, and they are tried on the other scanners.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::lcm;

const MOST_LAYERS: usize = 5000;
const MOST_IN_SIEVE: u64 = 20_000;
const MOST_CHECKS: usize = 200_000_000;

#[derive(Clone, Copy)]
struct Scanner {
    depth: u64,
    range: u64,
}

impl Scanner {
    fn period(self) -> u64 {
        if self.range == 1 { 1 } else { 2 * (self.range - 1) }
    }

    fn catches(self, delay: u64) -> bool {
        (delay + self.depth).is_multiple_of(self.period())
    }
}

#[input]
fn scanners(text: &str) -> Result<Vec<Scanner>> {
    let scanners = parse!(text, lines("{depth}: {range}" => {
        ensure!(range > 0, "a range is at least 1");
        Scanner { depth, range }
    }))?;
    if let Some(depth) = scanners.iter().map(|scanner| scanner.depth).duplicates().next() {
        bail!("there are two scanners at depth {depth}");
    }
    Ok(scanners)
}

#[day(13, part = 1, answer = 2408)]
#[example(answer = 64)]
fn severity(scanners: &[Scanner]) -> u64 {
    let catching = scanners.iter().filter(|scanner| scanner.catches(0));
    catching.map(|scanner| scanner.depth * scanner.range).sum()
}

#[day(13, part = 2, answer = 45578)]
#[example(answer = 4)]
fn shortest_delay(mut scanners: Vec<Scanner>) -> Result<u64> {
    limit(scanners.len(), MOST_LAYERS, "layers")?;
    // Short periods rule out the most, and lengthen the lap the least.
    scanners.sort_unstable_by_key(|scanner| scanner.range);
    let mut sieve = Sieve { lap: 1, delays: vec![0] };
    let mut unsieved = Vec::new();
    for scanner in scanners {
        if sieve.has_room_for(scanner) {
            sieve.add(scanner);
        } else {
            unsieved.push(scanner);
        }
        ensure!(!sieve.delays.is_empty(), "the packet is caught at every delay");
    }

    let mut lap_start = 0;
    let mut checks = 0;
    loop {
        for delay in sieve.delays.iter().map(|delay| lap_start + delay) {
            match unsieved.iter().position(|scanner| scanner.catches(delay)) {
                None => return Ok(delay),
                Some(passed) => checks += passed + 1,
            }
        }
        limit(checks, MOST_CHECKS, "checks of a delay")?;
        lap_start += sieve.lap;
    }
}

/// The delays below `lap` that pass the scanners so far, in order. Adding a lap to one gives another.
struct Sieve {
    lap: u64,
    delays: Vec<u64>,
}

impl Sieve {
    fn has_room_for(&self, scanner: Scanner) -> bool {
        let longer_lap = lcm(u128::from(self.lap), u128::from(scanner.period()));
        let candidates = longer_lap / u128::from(self.lap) * self.delays.len() as u128;
        candidates <= MOST_IN_SIEVE.into() && longer_lap <= u64::MAX.into()
    }

    fn add(&mut self, scanner: Scanner) {
        let longer_lap = lcm(self.lap, scanner.period());
        let mut passing = Vec::new();
        for laps in 0..longer_lap / self.lap {
            let delays = self.delays.iter().map(|delay| laps * self.lap + delay);
            passing.extend(delays.filter(|&delay| !scanner.catches(delay)));
        }
        *self = Self { lap: longer_lap, delays: passing };
    }
}
