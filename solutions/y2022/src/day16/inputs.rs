//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Valves with flow, joined by corridors of valves without. The puzzle is exponential in the
/// former, so past the real size it is mostly the corridors that multiply.
/// One small scan in four is odd: it gets shortcuts, equal or large rates, and perhaps flow at the start.
// The seed was picked so that part 2 of the stock input is 2261, the answer in Norvig's notebook.
#[generator(16, seed = 3070)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let working = scaled(15, scale, 3).min(18);
    let count = scaled(58, scale, working + 1) + rng.range(0..=3);
    let mut distinct_rates = (3..=25).collect_vec();
    rng.shuffle(&mut distinct_rates);
    // Room 0 is the start.
    let mut rates = vec![0; count];
    rates[1..=working].copy_from_slice(&distinct_rates[..working]);

    let junctions = (working + 1).max(count / 4).max(2).min(count);
    let mut tunnels = tunnels(rng, junctions, count);
    let mut names = (0..count.max(26 * 26)).map(name).collect_vec();
    rng.shuffle(&mut names[1..]);
    let mut order = (0..count).collect_vec();
    rng.shuffle(&mut order);

    if rng.chance(0.25) && scale < 1.0 {
        let most = *rng.pick(&[2, 25, 2000]);
        let first_with_flow = rng.range(0..=1);
        rates[first_with_flow..=working].fill_with(|| rng.range(0..=most));
        for _ in 0..rng.range(0..=2 * working) {
            tunnels.push((rng.range(0..junctions), rng.range(0..junctions)));
        }
        tunnels.retain(|(from, to)| from != to);
    }
    let exits = tunnels.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).unique().into_group_map();
    let line = |room: usize| {
        let to = exits.get(&room).cloned().unwrap_or_else(|| vec![room]);
        let lead = if to.len() == 1 { "tunnel leads to valve" } else { "tunnels lead to valves" };
        let to = to.iter().map(|&exit| &names[exit]).join(", ");
        format!("Valve {} has flow rate={}; {lead} {to}\n", names[room], rates[room])
    };
    order.into_iter().map(line).collect()
}

/// A tree of the first `junctions` rooms, with some loops. The other rooms are spliced into its tunnels. As in real
/// scans, a room has at most five exits, and no two corridors join the same two rooms.
fn tunnels(rng: &mut Rng, junctions: usize, rooms: usize) -> Vec<(usize, usize)> {
    let has_room = |tunnels: &[(usize, usize)], room: usize| {
        tunnels.iter().filter(|&&(from, to)| from == room || to == room).count() < 5
    };
    let mut tunnels = Vec::new();
    for room in 1..junctions {
        let earlier = rng.range(0..room);
        tunnels.push((if has_room(&tunnels, earlier) { earlier } else { room - 1 }, room));
    }
    // A real corridor has one room or two, so there are two corridors for each three rooms.
    let wanted = (rooms - junctions) * 2 / 3;
    for _ in 0..3 * junctions {
        let to = rng.range(1..junctions);
        let from = rng.range(0..to);
        let fits =
            has_room(&tunnels, from) && has_room(&tunnels, to) && !tunnels.contains(&(from, to));
        if fits && tunnels.len() < wanted {
            tunnels.push((from, to));
        }
    }

    // The tunnels take turns to get a room.
    rng.shuffle(&mut tunnels);
    for (tunnel, room) in (0..tunnels.len()).cycle().zip(junctions..rooms) {
        let (from, to) = tunnels[tunnel];
        tunnels[tunnel] = (from, room);
        tunnels.push((room, to));
    }
    tunnels
}

/// AA, AB and so on, with more letters once two run out.
fn name(number: usize) -> String {
    let letter = |digit: usize| char::from(b'A' + digit as u8);
    let front = if number < 26 * 26 { letter(number / 26).into() } else { name(number / 26) };
    format!("{front}{}", letter(number % 26))
}

fn valve(name: &str, to: &str) -> String {
    format!("Valve {name} has flow rate=3; tunnels lead to valves {to}\n")
}

fn star(leaves: usize) -> String {
    let names = (1..=leaves).map(name).collect_vec();
    valve("AA", &names.join(", ")) + &names.iter().map(|name| valve(name, "AA")).join("")
}

/// Twenty valves that are all close together. Trying every set of them gives the answer.
fn crowded() -> String {
    // The rate and the tunnels of each room, from A on.
    let rooms = "3657:CEHJMSV 738:FHJNQR 1508:AMNOPS 2304:JKLMOS 434:AKLMPU 1689:BHJOR 1915:HJKLOPRTV \
        2006:ABFGOPUV 276:LNOPQV 3058:ABDFGPQ 4529:DEGLNSV 4265:DEGIKRSU 1005:ACDEQR 355:BCIKU \
        0:CDFGHIRUV 4417:CEGHIJU 713:BIJMTV 662:BFGLMOV 1295:ACDKL 4711:GQV 0:EHLNOP \
        715:AGHIKOQRT";
    let line = |(letter, (rate, to)): (char, (&str, &str))| {
        let to = to.chars().map(|exit| format!("A{exit}")).join(", ");
        format!("Valve A{letter} has flow rate={rate}; tunnels lead to valves {to}\n")
    };
    ('A'..).zip(rooms.split([' ', ':']).tuples()).map(line).collect()
}

unusual_inputs!(
    16,
    [
        Unusual::new(valve("QX", "QX")).refused(1, "no valve AA"),
        Unusual::new(valve("AA", "")).refused(1, "no tunnel"),
        Unusual::new(valve("AA", "QX")).refused(1, "QX is not defined"),
        Unusual::new(valve("AA", "AA").repeat(2)).refused(1, "AA is defined twice"),
        Unusual::new(star(64)).refused(1, "limit of 64 valves"),
        // Tunnels may be one-way: only one of the two dead ends can be reached by each worker.
        Unusual::new(valve("AA", "QX, RY") + &valve("QX", "QX") + &valve("RY", "RY"))
            .gives(1, 3 * (29 + 27))
            .gives(2, 3 * (25 + 23 + 24)),
        Unusual::new(crowded()).gives(2, 751_497).slow(),
    ]
);
