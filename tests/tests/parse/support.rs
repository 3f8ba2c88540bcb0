//! Checks that hold for any pattern.

use aoc_core::{Grid, Result};

/// A pattern, with its value as `Debug` shows it.
pub type Reader = fn(&str) -> Result<String>;

/// The grid with these rows.
pub fn grid_of(rows: &[&str]) -> Grid<u8> {
    Grid::from_cells(rows[0].len(), rows.concat().into_bytes())
}

/// An error as `line:column message`.
#[track_caller]
pub fn failure<T>(result: Result<T>) -> String {
    let Err(error) = result else { panic!("the text was accepted") };
    let shown = error.to_string();
    let (message, place) = shown.split_once("--> <text>:").expect("every error has a place");
    format!("{} {}", place.lines().next().unwrap(), message.trim_end())
}

/// The value is the same however an editor saved the text.
#[track_caller]
pub fn assert_survives_saving(text: &str, read: Reader) {
    let clean = read(text).unwrap();
    let text = text.replace("\r\n", "\n");
    let padded = format!("{text}\n").replace('\n', " \t \n");
    let versions = [
        ("no last line end", text.trim_end_matches('\n').to_owned()),
        ("CRLF", format!("{text}\n").replace('\n', "\r\n")),
        ("one trailing space", format!("{text}\n").replace('\n', " \n")),
        ("trailing blanks and CRLF", padded.replace('\n', "\r\n")),
        ("trailing blanks", padded),
        ("blank lines at the ends", format!("\u{feff}\n \r\n{text}\n\n\t\n")),
    ];
    for (change, version) in versions {
        let value = read(&version).unwrap_or_else(|error| panic!("with {change}: {error}"));
        assert!(value == clean, "the value is different with {change}");
    }
}

/// Every prefix of the text, and many mutations of it, give a value or a well-formed error.
pub fn assert_survives_damage(text: &str, read: Reader) {
    const SCRAPS: [&str; 16] = [
        "",
        " ",
        "\n",
        "\n\n",
        "\r",
        "\r\n",
        "\t",
        "é",
        "🎄",
        "\u{a0}",
        "\0",
        "-",
        ",",
        "7",
        "q",
        "9999999999999999999999999999999999999999",
    ];
    let check = |damaged: &str| {
        if let Err(error) = read(damaged) {
            let shown = error.to_string();
            let printable = shown.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~'));
            let says_what = !shown.starts_with("expected \n") && !shown.starts_with("expected ,");
            assert!(printable && says_what && shown.ends_with('^'), "{damaged:?} gave {shown}");
        }
    };
    text.char_indices().for_each(|(end, _)| check(&text[..end]));
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let mut damaged = text.to_owned();
        for _ in 0..random.usize(1..4) {
            let start = damaged.floor_char_boundary(random.usize(..=damaged.len()));
            let end = damaged.floor_char_boundary(start + random.usize(..3));
            let own = &text[text.floor_char_boundary(random.usize(..text.len()))..];
            let own = &own[..own.floor_char_boundary(random.usize(1..8))];
            let scrap = if random.bool() { own } else { SCRAPS[random.usize(..SCRAPS.len())] };
            damaged.replace_range(start..end, scrap);
        }
        check(&damaged);
    }
}
