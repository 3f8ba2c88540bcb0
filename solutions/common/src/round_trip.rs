//! The travelling salesman's problem, by the method of Held and Karp.
//!
//! How a trip can go on depends on which places it has seen and where it stands, but not on the order so far. So only
//! the cheapest way to each such state is kept. That is about `n * 2^n` states, where there are `n!` orders.

use aoc_core::set_bits;

/// The least cost of visiting every place once and coming back. A move costs `costs[from][to]`, which may be negative.
///
/// Time and memory double with each place, so the caller must keep them to about twenty.
pub fn cheapest_round_trip(costs: &[Vec<i64>]) -> i64 {
    if costs.len() < 2 {
        return 0;
    }
    // A round trip may start anywhere, so let it start at the last place. A set of the others is a bit mask.
    let start = costs.len() - 1;
    let others = start;
    let everywhere: u64 = (1 << others) - 1;
    let state = |seen: u64, place: usize| seen as usize * others + place;

    let mut cheapest = vec![0; others << others];
    for seen in 1..=everywhere {
        for place in set_bits(seen) {
            let before = seen ^ (1 << place);
            let ways =
                set_bits(before).map(|from| cheapest[state(before, from)] + costs[from][place]);
            let cost = ways.min().unwrap_or(costs[start][place]);
            cheapest[state(seen, place)] = cost;
        }
    }
    let trips = (0..others).map(|last| cheapest[state(everywhere, last)] + costs[last][start]);
    trips.min().unwrap_or(0)
}
