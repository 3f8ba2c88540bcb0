use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const COLUMNS: usize = 8;

/// In each column all letters are equally common, but for one that has gained a place from another.
#[generator(6, seed = 1)]
fn messages(rng: &mut Rng, scale: f64) -> String {
    let rows = scaled(598, scale, 6);
    let letters_used = (rows / 3).min(26);
    let repeats = rows / letters_used;
    let mut column = |_| {
        let mut alphabet = Vec::from_iter('a'..='z');
        rng.shuffle(&mut alphabet);
        let mut column = alphabet[..letters_used].repeat(repeats);
        column[0] = column[1];
        rng.shuffle(&mut column);
        column
    };
    let columns = Vec::from_iter((0..COLUMNS).map(&mut column));
    let mut text = String::new();
    for row in 0..letters_used * repeats {
        text.extend(columns.iter().map(|column| column[row]));
        text.push('\n');
    }
    text
}

unusual_inputs!(
    6,
    [
        Unusual::new("sleigh").gives(1, "sleigh").gives(2, "sleigh"),
        Unusual::new("a\na\nb\nc").gives(1, "a").refused(2, "tie in column 1"),
        Unusual::new("abc\nab").refused(1, "row"),
    ]
);
