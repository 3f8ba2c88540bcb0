//! What a hole can say with no rule beside it: a class, texts, `letters` and "one or more".

use aoc_core::prelude::*;

use crate::support::{assert_survives_damage, assert_survives_saving, failure};

#[test]
fn a_class_is_a_byte_and_with_a_plus_a_word() {
    assert_eq!(parse!("*#.#7", "{:[+*]}{:[.#]+}{:u8}").unwrap(), (b'*', "#.#", 7));
    assert_eq!(parse!("]{}[", "{:[][{}]...}").unwrap(), b"]{}[");
    assert_eq!(parse!("ab, c", "{:[a-c]+, ...}").unwrap(), ["ab", "c"]);
    assert_eq!(parse!("abc", "{:2[a-c]+}{:[v^]?}{_:[a-c]}").unwrap(), ("ab", None));
    assert_eq!(failure(parse!("=d", "={:[a-c]+}")), r#"1:2 expected one of "a-c""#);
}

#[test]
fn the_longest_of_some_texts_is_the_value() {
    let read = |text: &'static str| parse!(text, "go {:'n'|'ne'|'far out'}!");
    assert_eq!(read("go n!").unwrap(), "n");
    assert_eq!(read("go ne!").unwrap(), "ne");
    assert_eq!(read("go far out!").unwrap(), "far out");
    assert_eq!(failure(read("go s!")), r#"1:4 expected "far out", "ne" or "n""#);
    assert_eq!(parse!("a|}|a", "{:'a'|'}'|...}").unwrap(), ["a", "}", "a"]);
    assert_eq!(parse!("7", "{:u8}{:'cm'|'in'?}").unwrap(), (7, None));
    assert_eq!(parse!("1cm é 2in", scan("{:'in'|'é'}")).unwrap(), ["é", "in"]);
}

#[test]
fn texts_end_what_comes_before_them() {
    let read = parse!("a-bin", "{:name}{:'cm'|'in'}", name = any);
    assert_eq!(read.unwrap(), ("a-b", "in"));
}

#[test]
fn letters_stop_at_a_digit() {
    assert_eq!(parse!("Ab12", "{:letters}{:u8}").unwrap(), ("Ab", 12));
    assert_eq!(parse!("1a_Bc", scan(letters)).unwrap(), ["a", "Bc"]);
    assert_eq!(failure(parse!("_", letters)), "1:1 expected a letter");
}

#[test]
fn a_program_may_have_its_own_use_for_the_newer_names() {
    assert_eq!(parse!("12", letters, letters = many1, many1 = u8).unwrap(), 12);
    assert_eq!(parse!("a1", "{letters}" => str::len(letters)).unwrap(), 2);
}

#[test]
fn one_or_more_refuses_none() {
    let read = |text: &'static str| parse!(text, "[{:u8, ...+}]");
    assert_eq!(read("[1, 2]").unwrap(), [1, 2]);
    assert_eq!(failure(read("[]")), "1:2 expected at least one item");
    assert_eq!(failure(read("[x]")), "1:2 expected an integer");
    assert_eq!(failure(parse!("x", many1(digit))), "1:1 expected a digit");
    assert_eq!(failure(parse!("", list1(word, ","))), "1:1 expected a word, but the text ends");
    assert_eq!(parse!("1+2", "{:u8+...+ as [_; 2]}").unwrap(), [1, 2]);
    assert_eq!(parse!("a", "{:row?}a", row = many1(digit)).unwrap(), None);
}

#[test]
fn one_or_more_is_progress_for_a_rule_that_recurses() {
    let read = parse!("12-3", sum, sum: usize = one_of("-3" => 0, "{ones:digit...+}{more:sum}" => ones.len() + more));
    assert_eq!(read.unwrap(), 2);
}

#[test]
fn they_survive_saving_and_damage() {
    fn read(text: &str) -> Result<String> {
        let read = parse!(text, lines("{:'on'|'off'} {:[<>]}{:letters} {:[#.]+ ...+}"))?;
        Ok(format!("{read:?}"))
    }
    let sample = "on <ab #. ..\noff >C #";
    assert_survives_saving(sample, read);
    assert_survives_damage(sample, read);
}
