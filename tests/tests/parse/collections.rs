//! `as Type` after a repetition.

use std::collections::{BTreeSet, HashMap, VecDeque};

use aoc_core::prelude::*;

use crate::support::failure;

#[test]
fn a_repetition_fills_whatever_collect_can() {
    let ages: HashMap<&str, u8> = parse!("ann: 3\nbo: 4\nann: 5", lines("{}: {}") as _).unwrap();
    assert_eq!(ages, HashMap::from([("ann", 5), ("bo", 4)]));
    assert_eq!(parse!("3\n\n1\n\n3", sections(u8) as BTreeSet<_>).unwrap(), [1, 3].into());
    assert_eq!(parse!("a1b2", ints as VecDeque<u8>).unwrap(), [1, 2]);
    assert_eq!(parse!("<a>x<b>", scan("<{:char}>") as String).unwrap(), "ab");
    assert_eq!(parse!("[a,b]", "[{:char,... as String}]").unwrap(), "ab");
}

#[test]
fn an_array_takes_its_length_and_items_from_its_type() {
    let rows: Vec<[i8; 3]> = parse!("1, 2 @ -3\n4 5 6", lines(ints as _)).unwrap();
    assert_eq!(rows, [[1, 2, -3], [4, 5, 6]]);
    assert_eq!(parse!("123", many(digit) as [_; 3]).unwrap(), [1, 2, 3]);
    assert_eq!(parse!("a b | 1", "{:String ... as [_; 2]} | {_:u8}").unwrap(), ["a", "b"]);
    assert_eq!(parse!("2,3", "{sides,... as [u8; 2]}" => sides[0] * sides[1]).unwrap(), 6);
    assert_eq!(parse!("()", "({:u8,... as [_; 0]})").unwrap(), [0; 0]);
}

#[test]
fn a_wrong_count_is_placed_at_its_list() {
    let read = |text: &'static str| failure(parse!(text, lines("= {:u8,... as [_; 2]}")));
    assert_eq!(read("= 1,2\n= 1"), "2:3 expected 2 items here, but found 1");
    assert_eq!(read("= 1,2,3 \n= 1,2"), "1:3 expected 2 items here, but found 3");
    assert_eq!(read("= 1,x"), "1:5 expected an integer");
    let above = parse!("1\n2\nend", (lines(u8) as [_; 1], "end"));
    assert_eq!(failure(above), "1:1 expected 1 item here, but found 2");
}

#[test]
fn a_wrong_count_leaves_other_alternatives_open() {
    let read = |text: &'static str| parse!(text, one_of("{_:u8 ... as [_; 2]}" => 2, "{_}" => 0));
    assert_eq!([read("1 2").unwrap(), read("1 2 3").unwrap()], [2, 0]);
}

#[test]
fn a_separator_may_still_say_as() {
    assert_eq!(parse!("1 as 2", "{:u8 as ...}").unwrap(), [1, 2]);
    assert_eq!(parse!("1 as 2", "{:u8 as ... as [_; 2]}").unwrap(), [1, 2]);
}
