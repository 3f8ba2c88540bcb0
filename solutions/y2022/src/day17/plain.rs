//! Pyroclastic Flow, cell by cell. Part 2 observes a period in a long record, and proves nothing.

use aoc_core::prelude::*;
use itertools::Itertools;

/// The cells of each rock, to the right and up from its bottom left corner.
const SHAPES: [&[(i64, i64)]; 5] = [
    &[(0, 0), (1, 0), (2, 0), (3, 0)],
    &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    &[(0, 0), (0, 1), (0, 2), (0, 3)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
];

/// How one rock came to rest.
#[derive(PartialEq)]
pub struct Landing {
    shape: usize,
    next_jet: usize,
    column: i64,
    /// How far below the top of the tower.
    pub fall: i64,
    /// The rows that it added.
    growth: u64,
}

pub fn landings(jets: &[u8]) -> impl Iterator<Item = Landing> {
    let mut rows: Vec<[bool; 7]> = Vec::new();
    let mut next_jet = 0;
    (0..SHAPES.len()).cycle().map(move |shape| {
        let cells = |x: i64, y: i64| SHAPES[shape].iter().map(move |(dx, dy)| (x + dx, y + dy));
        let is_free = |(x, y): (i64, i64)| {
            (0..7).contains(&x) && y >= 0 && rows.get(y as usize).is_none_or(|row| !row[x as usize])
        };
        let height = rows.len();
        let mut x = 2;
        let mut y = height as i64 + 3;
        loop {
            let push = if jets[next_jet] == b'<' { -1 } else { 1 };
            next_jet = (next_jet + 1) % jets.len();
            if cells(x + push, y).all(is_free) {
                x += push;
            }
            if !cells(x, y - 1).all(is_free) {
                break;
            }
            y -= 1;
        }
        for (x, y) in cells(x, y) {
            rows.resize(rows.len().max(y as usize + 1), [false; 7]);
            rows[y as usize][x as usize] = true;
        }
        let fall = height as i64 - y;
        let growth = (rows.len() - height) as u64;
        Landing { shape, next_jet, column: x, fall, growth }
    })
}

fn read(text: &str) -> Result<&[u8]> {
    let jets = text.trim().as_bytes();
    ensure!(!jets.is_empty() && jets.iter().all(|jet| b"<>".contains(jet)), "jets are < and >");
    Ok(jets)
}

#[day(17, part = 1, variant = "plain", with(rocks = 2022))]
fn height(text: &str, rocks: usize) -> Result<u64> {
    Ok(landings(read(text)?).take(rocks).map(|landing| landing.growth).sum())
}

/// Looks for a period that holds, at least four times over, in the later half of the record.
#[day(17, part = 2, variant = "plain", with(rocks = 1_000_000_000_000))]
fn extrapolated_height(text: &str, rocks: u64) -> Result<u64> {
    let jets = read(text)?;
    let growth = |part: &[Landing]| part.iter().map(|landing| landing.growth).sum::<u64>();
    for half in [1, 4, 16].map(|times| times * (2000 + jets.len())) {
        let record = landings(jets).take(2 * half).collect_vec();
        if rocks <= record.len() as u64 {
            return Ok(growth(&record[..rocks as usize]));
        }
        let (early, late) = record.split_at(half);
        if let Some(period) = (1..=half / 4).find(|&period| late.starts_with(&late[period..])) {
            let (laps, rest) = num_integer::div_rem(rocks - half as u64, period as u64);
            return Ok(growth(early)
                + laps * growth(&late[..period])
                + growth(&late[..rest as usize]));
        }
    }
    Err(Error::over_limit("no period shows within the limit of the record"))
}
