//! `parse!` against hand-written loops, nom and aoc-parse, and on ever longer texts.
//!
//! `cargo bench -p slow` reads the stock inputs; `-- DIR` reads those of another input set.

mod by_hand;
mod formats;
mod growth;
mod timing;
mod with_nom;

use std::path::PathBuf;

fn main() {
    let set = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let folder =
        tests::workspace().join(set.map_or(PathBuf::from("solutions/data"), PathBuf::from));
    let input = |day: u8| {
        let path = folder.join(format!("2022/{day:02}.txt"));
        let text = std::fs::read_to_string(&path);
        text.unwrap_or_else(|error| panic!("{}: {error}", path.display())).trim_end().to_owned()
    };
    formats::compare(&input);
    println!();
    growth::measure(&input);
}
