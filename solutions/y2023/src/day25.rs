//! Snowverload
//!
//! Cutting the right three wires splits a network of components into two groups. The answer is the
//! product of their sizes.
//!
//! Three wires can part two components only if at most three routes between them share no wire, and
//! the reverse holds too (the max-flow min-cut theorem). `routes.rs` finds such routes one by one.
//! When it fails to find a fourth, its last search has filled one group and stopped at the cut.
//!
//! It is not known beforehand which components lie on opposite sides. So take them in turn, and count
//! the routes from each to any of those done before. The first that lies across the cut has three.
//! Every other has more, as it has a done component on its own side. The routes soon get short, so
//! it costs little to go on to the end, which proves that there is no second cut.

mod inputs;
mod plain;
mod routes;
mod wiring;

use aoc_core::prelude::*;

use routes::Routes;
use wiring::Wiring;

const CUT: usize = 3;

#[input]
fn wiring(text: &str) -> Result<Wiring> {
    wiring::read(text)
}

#[day(25, part = 1, answer = 561824)]
#[example(answer = 30)]
fn group_sizes(wiring: &Wiring) -> Result<usize> {
    let mut routes = Routes::new(wiring);
    let mut product = None;
    routes.mark_done(0);
    for component in 1..wiring.len() {
        // If all the components of a group have over three wires, it has at least five of them, and
        // the cut touches only three. So even if those next to a done one are skipped, each group
        // still gets its turn.
        if wiring[component].len() > CUT && routes.is_next_to_done(component) {
            continue;
        }
        let count = routes.take_up_to(CUT + 1, component);
        ensure!(count >= CUT, "fewer than three wires already split the components");
        if count == CUT {
            let size = routes.last_reached();
            // There may be a second cut right behind this one, round a larger group.
            let mut just_outside = routes.beyond_last_reached().into_iter();
            let is_only_cut = product.is_none() && just_outside.all(|next| routes.has_route(next));
            ensure!(is_only_cut, "several sets of three wires split the components");
            product = Some(size * (wiring.len() - size));
        }
        routes.mark_done(component);
    }
    Ok(product.ok_or("no three wires split the components")?)
}
