//! Sets of characters: `byte_of`, `word_of`, and a `one_of` of single characters.

use aoc_core::prelude::*;

use crate::support::{assert_survives_damage, assert_survives_saving, failure, grid_of};

#[test]
fn a_set_is_read_as_a_byte_a_run_a_word_or_a_grid() {
    assert_eq!(parse!("^", byte_of("#^")).unwrap(), b'^');
    assert_eq!(parse!("<><", many(byte_of("<>"))).unwrap(), b"<><");
    assert_eq!(parse!("#?.#a", "{:row}{:word}", row = word_of(".#?")).unwrap(), ("#?.#", "a"));
    assert_eq!(parse!("#.\n.#", grid(byte_of("#."))).unwrap(), grid_of(&["#.", ".#"]));
    assert_eq!(parse!("xab y b", scan(word_of("ab"))).unwrap(), ["ab", "b"]);
}

#[test]
fn a_hyphen_makes_a_range_only_within_digits_or_one_case() {
    let all: String = (' '..='~').collect();
    assert_eq!(parse!(all, scan(byte_of("a-c1-3-X"))).unwrap(), b"-123Xabc");
    assert_eq!(parse!(all, scan(byte_of("|-L#-.S-E"))).unwrap(), b"#-.ELS|");
}

#[test]
fn another_character_is_blamed_where_it_is() {
    let long = "ab".repeat(20);
    let text = format!("{long}é");
    let word = parse!(text, word_of("a-b"));
    assert_eq!(failure(word), r#"1:41 expected one of "a-b" or the end of the line"#);
    let cell = parse!(format!("{long}\n{}ac", &long[2..]), grid(byte_of("ab")));
    assert_eq!(failure(cell), r#"2:40 expected one of "ab""#);
    let tile = parse!("#.\n#x", grid(one_of("#" => 1, "." => 0)));
    assert_eq!(failure(tile), r##"2:2 expected "#" or ".""##);
}

#[test]
fn a_one_of_of_characters_runs_each_expression_once_in_order() {
    let mut depth = 0;
    let depths =
        parse!("(()", many(one_of("(" => { depth += 1; depth }, ")" => { depth -= 1; depth })));
    assert_eq!(depths.unwrap(), [1, 2, 1]);
    assert_eq!(parse!("a", one_of("a" => 1, "a" => 2)).unwrap(), 1);
    assert_eq!(parse!("ab", many(one_of("a", "b"))).unwrap().len(), 2);
}

#[test]
fn every_use_of_a_rule_of_characters_has_one_type() {
    let (first, row, cells): (u64, _, _) =
        parse!("#\n.#\n#.", (bit, many(bit), grid(bit)), bit = one_of("#" => 1 << 40, "." => 0))
            .unwrap();
    assert_eq!((row[1], cells.cells()[0]), (first, first));
}

#[test]
fn sets_survive_saving_and_damage() {
    fn read(text: &str) -> Result<String> {
        let read = parse!(text, (sections(grid(byte_of("#."))), lines(list(word_of("x-z"), ","))))?;
        Ok(format!("{read:?}"))
    }
    let sample = "#.#\n..#\n\n#\n.\n\nxyzzyxxyzzyxxyzzyx,z\ny";
    assert_survives_saving(sample, read);
    assert_survives_damage(sample, read);
}
