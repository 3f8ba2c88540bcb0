//! The vault, and how much of it each key opens.

use super::*;

/// A tile's colour is the round in which it is reached, when each round takes all the keys that it can.
#[show(18)]
fn rounds(vault: &Grid<u8>) -> Picture {
    let mut rounds: Grid<Option<f64>> = vault.map(|_| None);
    let mut open = vault.clone();
    for round in 0..=KEYS {
        let reach = open.distances(open.find_all(b'@'), |_, to| {
            open[to] != b'#' && !open[to].is_ascii_uppercase()
        });
        for at in vault.points().filter(|&at| reach[at].is_some()) {
            rounds[at].get_or_insert(round as f64);
            if open[at].is_ascii_lowercase() {
                vault.find_all(open[at].to_ascii_uppercase()).for_each(|door| open[door] = b'.');
                open[at] = b'.';
            }
        }
    }
    let where_is = |test: fn(&u8) -> bool| vault.points().filter(move |&at| test(&vault[at]));
    Picture::heat(&rounds, Gradient::VIRIDIS, |&round| round)
        .points(where_is(u8::is_ascii_lowercase), Colour::WHITE)
        .points(where_is(u8::is_ascii_uppercase), Colour::RED)
        .key(Gradient::VIRIDIS, "opened first to last")
        .key(Colour::WHITE, "key")
        .key(Colour::RED, "door")
}
