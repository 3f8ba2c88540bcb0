//! Amphipod: shuffled burrows that can be organised.

use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};

use super::{rows, unfolded};

#[generator(23, seed = 1)]
fn burrow(rng: &mut Rng, scale: f64) -> String {
    let mut kinds = *b"AABBCCDD";
    loop {
        rng.shuffle(&mut kinds);
        let text = diagram(&kinds);
        // In a real burrow, no amphipod starts at the bottom of its own room.
        let has_one_settled = kinds[4..].iter().zip(b"ABCD").any(|(kind, room)| kind == room);
        if has_one_settled && scale >= 1.0 {
            continue;
        }
        if rows(&text).and_then(|rows| unfolded(&rows)).is_ok() {
            return text;
        }
    }
}

/// The top row comes first.
fn diagram(kinds: &[u8; 8]) -> String {
    let [a, b, c, d, e, f, g, h] = kinds.map(char::from);
    format!(
        "#############\n#...........#\n###{a}#{b}#{c}#{d}###\n  #{e}#{f}#{g}#{h}#\n  #########\n"
    )
}

unusual_inputs!(
    23,
    [
        Unusual::new(diagram(b"BACDABCD")).gives(1, 46),
        Unusual::new(diagram(b"AAADABCD")).refused(1, "two amphipods of each"),
        Unusual::new(diagram(b"BACDABCD").replace("\n", "\n    ")).gives(1, 46),
    ]
);
