//! Step Counter
//!
//! An elf walks among rocks from the plot `S`. The answer is the number of plots on which he can be
//! after exactly so many steps: 64 in part 1, and over 26 million in part 2, where copies of the map
//! go on for ever in all directions.
//!
//! He can waste steps two at a time, by going back and forth, and never one at a time. So a plot
//! counts if the steps that he has to spare, after the shortest way there, are even and not negative.
//! We call it a *last plot*.
//!
//! Part 2 rests on a structure that the puzzle does not mention: the map's border is free of rocks.
//! Many solutions also need a square map with clear lanes, but this one does not. The borders are
//! roads on which nothing hinders the way to a far copy. So every copy to the north-east is best
//! entered at its south-west corner, and has the same distances as the first one there, plus whole
//! widths and heights of the map.
//!
//! In this diagram each cell is a copy of a map of 11 by 11. Its number is how much further away its
//! plots are than the same plots in the nearest copy that is marked 0:
//!
//! ```text
//!   22 │ 11 │ 11 │ 11 │ 22      The copy with S and the eight round it are searched.
//!   11 │  0 │  0 │  0 │ 11      The four in line with S each stand for a row or a column of
//!   11 │  0 │  S │  0 │ 11      copies, and the four on the diagonals for a quarter of the
//!   11 │  0 │  0 │  0 │ 11      plane.
//!   22 │ 11 │ 11 │ 11 │ 22
//! ```
//!
//! A copy in line with `S` is entered all along one side, each plot of it at its own time. That
//! pattern of times may differ in the first few copies, so those are searched one by one. Once it
//! repeats, `copies.rs` counts all the rest by a formula.
//!
//! Without a free border the endless garden is really walked, up to a limit.

mod copies;
mod inputs;
mod plain;
mod search;
mod show;

use aoc_core::prelude::*;
use aoc_core::{breadth_first, limit};
use rayon::prelude::*;

use copies::{Copies, can_end_after};
use search::{Entry, Search};

/// The cells that are searched in one direction, in the copies before the pattern repeats.
const MOST_SEARCHED: usize = 50_000_000;
/// The plots that are walked in the endless garden, beyond the size of one map.
const MOST_WALKED: usize = 2_000_000;

struct Garden {
    is_plot: Grid<bool>,
    start: Point,
}

#[input]
fn garden(text: &str) -> Result<Garden> {
    let map = parse!(text, grid(byte_of(".#S")))?;
    let start = map.find_only(b'S')?;
    Ok(Garden { is_plot: map.map(|&cell| cell != b'#'), start })
}

#[day(21, part = 1, answer = 3692, with(steps = 64))]
#[example(answer = 18, with(steps = 5))]
fn on_one_map(Garden { is_plot, start }: &Garden, steps: u32) -> i128 {
    // With no plot beside the start, he cannot even go back and forth.
    let is_stuck = !is_plot.neighbours(*start).any(|at| is_plot[at]);
    if is_stuck && steps > 0 {
        return 0;
    }
    let search = Search::new(is_plot, vec![Entry { plot: *start, distance: 0 }]);
    Copies::One.last_plots(&search.rings, steps.into())
}

#[day(21, part = 2, answer = 620553276567374, with(steps = 26501365))]
#[example(answer = 8393, with(steps = 100))]
fn on_endless_maps(garden: &Garden, steps: i64) -> Result<i128> {
    ensure!(steps >= 0, "the steps cannot be negative");
    let Garden { is_plot, start } = garden;
    let centre = Search::new(is_plot, vec![Entry { plot: *start, distance: 0 }]);
    // The shortcut needs a border that has no rock, and that the elf can get to.
    if is_plot.border().any(|at| centre.distance(at).is_none()) {
        return walk(garden, steps);
    }
    let ways = Point::ORIGIN.neighbours8().into_par_iter();
    let outer: Vec<_> = ways.map(|way| last_plots_toward(way, is_plot, &centre, steps)).collect();
    let in_outer_copies = outer.into_iter().sum::<Result<i128>>()?;
    let in_centre = Copies::One.last_plots(&centre.rings, steps);
    Ok(in_centre + in_outer_copies)
}

/// Counts the last plots of all the copies in one direction. `way` is a step that way, straight or diagonal.
fn last_plots_toward(
    way: Point,
    is_plot: &Grid<bool>,
    centre: &Search,
    steps: i64,
) -> Result<i128> {
    // From a plot to the same plot of the next copy.
    let shift = Point::new(way.x * is_plot.size().x, way.y * is_plot.size().y);
    let stride = shift.taxicab(Point::ORIGIN);

    let mut entries = next_entries(is_plot, centre, way);
    let mut count = 0;
    let mut searched = 0;
    loop {
        let search = Search::new(is_plot, entries.clone());
        let next = next_entries(is_plot, &search, way);
        // If the next copy is entered just as this one was, only later, then so are all others.
        if entries.iter().zip(&next).all(|(this, next)| next.distance - this.distance == stride) {
            let copies = Copies::repeating(shift, search.rings.len())?;
            return Ok(count + copies.last_plots(&search.rings, steps));
        }
        count += Copies::One.last_plots(&search.rings, steps);
        entries = next;
        searched += is_plot.cells().len();
        limit(searched, MOST_SEARCHED, "cells to search before the copies repeat")?;
    }
}

/// Where and when the next copy that way is entered: all along a side, or at one corner.
fn next_entries(is_plot: &Grid<bool>, search: &Search, way: Point) -> Vec<Entry> {
    let mut entries = Vec::new();
    for exit in is_plot.border() {
        let beyond = exit + way;
        let plot = beyond.wrap(is_plot.size());
        // Wrapping moves a point by whole maps, and the direction of that tells which copy it is in.
        let is_in_next_copy = (beyond - plot).signum() == way;
        if is_in_next_copy && let Some(distance) = search.distance(exit) {
            // Crossing a side takes one step, and crossing a corner two.
            entries.push(Entry { plot, distance: distance + way.taxicab(Point::ORIGIN) });
        }
    }
    entries
}

/// Searches the endless garden plot by plot.
fn walk(Garden { is_plot, start }: &Garden, steps: i64) -> Result<i128> {
    let is_open = |at: &Point| is_plot[at.wrap(is_plot.size())];
    let moves = |at: &Point| at.neighbours().into_iter().filter(is_open);
    let is_stuck = moves(start).next().is_none();
    if is_stuck && steps > 0 {
        return Ok(0);
    }
    let most = is_plot.cells().len() + MOST_WALKED;
    let distances = breadth_first([*start], moves).map(|(_, distance)| distance as i64);
    let mut count = 0;
    for (walked, distance) in distances.take_while(|&distance| distance <= steps).enumerate() {
        limit(walked, most, "plots to walk; to go further, the border must be free of rocks")?;
        if can_end_after(steps - distance) {
            count += 1;
        }
    }
    Ok(count)
}
