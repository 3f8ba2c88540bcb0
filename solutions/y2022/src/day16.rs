//! Proboscidea Volcanium: rooms with a valve each are joined by tunnels. A tunnel takes a minute,
//! and so does opening a valve, which then releases pressure in every minute that is left. What is
//! the most that you can release in 30 minutes? And in 26, with an elephant that opens valves too?
//!
//! Three steps make the problem smaller.
//!
//! 1. Most valves have no flow, and their rooms are only passed through. So keep just the others,
//!    with the minutes from each to each. A route is then an order in which to open valves.
//! 2. A valve's whole yield is known when it is opened: its rate times the minutes left. With 30
//!    minutes, a valve of rate 10 that is three tunnels away yields 10 * (30 - 3 - 1).
//! 3. You and the elephant never hinder each other. So a plan for two is your route, and then,
//!    with the clock set back, the elephant's route among the valves that you left closed.
//!
//! If you are stuck, read [`plain`] first. It finds the most pressure for each set of valves that
//! one worker can open, and then the best two sets with no valve in common. The rest is for speed.
//!
//! The fifteen valves of a real input can be opened in very many orders. [`search`] tries only those
//! that might beat the best plan so far, which is called branch and bound. A plan's *bound* is the
//! most that it could release under looser rules, which are chosen to make that easy to work out:
//!
//! | module | looser rule | close to the truth when |
//! |---|---|---|
//! | [`hops`] | every valve is as near as the nearest | the valves are close together |
//! | [`walks`] | a valve may be opened again | they are far apart |
//! | [`tolls`] | the same, but each opening has a price | the other two are not; real inputs do without |
//!
//! A plan is dropped if even its bound does not beat the best. Looser rules can only overrate a
//! plan, so the best one is never dropped.
//!
//! A tunnel leads only the way that it is listed. The limits are 64 valves with flow within reach,
//! and 30 million plans.

mod hops;
mod inputs;
mod plain;
mod search;
mod tolls;
mod volcano;
mod walks;

use aoc_core::prelude::*;
use search::most_pressure;
use volcano::{Room, Volcano};

const MINUTES_ALONE: usize = 30;
const MINUTES_TOGETHER: usize = 26;

#[input]
fn volcano(text: &str) -> Result<Volcano> {
    let rooms = parse!(text,
        lines("Valve {name} has flow rate={rate}; tunnel{'s'?} lead{'s'?} to valve{'s'?} {exits, ...}"
            => Room { name, rate, exits }))?;
    Volcano::new(&rooms, MINUTES_ALONE)
}

#[day(16, part = 1, answer = 1828)]
#[example(answer = 1386)]
fn alone(volcano: &Volcano) -> Result<u64> {
    most_pressure(volcano, volcano.outset(MINUTES_ALONE))
}

// The stock input was picked so that this answer is 2261, as in the project's best-known example.
#[day(16, part = 2, answer = 2261)]
#[example(answer = 1330)]
fn with_the_elephant(volcano: &Volcano) -> Result<u64> {
    most_pressure(volcano, volcano.outset(MINUTES_TOGETHER).with_elephant())
}
