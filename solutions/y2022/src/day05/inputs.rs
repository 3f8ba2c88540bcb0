//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(5, seed = 1)]
fn procedure(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(81, scale, 9).isqrt().min(12);
    let lowest = count / 4 * 3 / 2;
    let tallest = count - 1;
    let mut heights: Vec<usize> = (0..count).map(|_| rng.range(lowest..=tallest)).collect();
    heights[rng.range(0..count)] = tallest;

    let mut text = String::new();
    for level in (0..tallest).rev() {
        let slot = |&height: &usize| match level < height {
            true => format!("[{}]", char::from(rng.range(b'A'..=b'Z'))),
            false => "   ".to_owned(),
        };
        text += &(heights.iter().map(slot).join(" ") + "\n");
    }
    let labels = (1..=count).map(|label| format!(" {label:<3}")).join("");
    text += &format!("{}\n\n", &labels[..4 * count - 1]);

    let mut moves = 0;
    // As in a real input, the moves go on until every stack has a crate to show.
    while moves < scaled(500, scale, 1) || (lowest > 0 && heights.contains(&0)) {
        let from = rng.range(0..count);
        let to = rng.range(0..count);
        if from != to && heights[from] > 0 {
            let crates = rng.range(1..=heights[from]);
            heights[from] -= crates;
            heights[to] += crates;
            text += &format!("move {crates} from {} to {}\n", from + 1, to + 1);
            moves += 1;
        }
    }
    text
}

unusual_inputs!(
    5,
    [
        Unusual::new("[A]\n 1   2\n\nmove 1 from 2 to 1").refused(1, "move 1: stack 2 is empty"),
        Unusual::new("[A]\n 1   2\n\nmove 2 from 1 to 2").refused(2, "move 1: stack 1 is empty"),
        Unusual::new("[A]\n 1   2\n\nmove 1 from 1 to 3").refused(1, "no stack 3"),
        Unusual::new("[ ]\n 1   2\n\nmove 1 from 1 to 2").refused(1, ":1:2"),
        Unusual::new("[A]\n 1   3\n\nmove 1 from 1 to 2").refused(1, "not numbered"),
        Unusual::new("[A]\n[B] [C]\n 1   2 \n\nmove 1 from 1 to 2").refused(1, "leading spaces"),
        Unusual::new("[A]\n    [C]\n 1   2\n\nmove 1 from 2 to 1").refused(1, "leading spaces"),
        Unusual::new("[A]\n[B] [C]\n1   2\n\nmove 1 from 1 to 2").refused(1, "leading spaces"),
        Unusual::new("[A]\n[B] [C]\n 1   2\n\nmove 1 from 1 to 2").gives(1, "BA"),
        // Read as it stands, this would have its crates on the second stack.
        Unusual::new("    [A]\n    [B]\n     1   2\n\n    move 0 from 1 to 2")
            .refused(1, "is indented"),
        Unusual::new("\t[A]\n\t 1   2\n\n\tmove 1 from 1 to 2").refused(1, "is indented"),
        Unusual::new("[A]\n[B]\n 1   2\n\nmove 2 from 1 to 1").gives(1, "A"),
        Unusual::new("1\n".repeat(2_000_001)).refused(1, "expected").slow(),
    ]
);
