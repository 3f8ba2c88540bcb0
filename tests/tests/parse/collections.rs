//! `as Type` after a repetition.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::hash::{BuildHasherDefault, DefaultHasher};

use aoc_core::prelude::*;

use crate::support::{failure, grid_of};

#[test]
fn a_repetition_fills_whatever_collect_can() {
    let ages: HashMap<&str, u8> = parse!("ann: 3\nbo: 4", lines("{}: {}") as _).unwrap();
    assert_eq!(ages, HashMap::from([("ann", 3), ("bo", 4)]));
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

const REPEATED: &str = "this repeats an earlier key, and a map holds each key once";

#[test]
fn every_kind_of_map_refuses_a_repeated_key() {
    type Ages<'a> = HashMap<&'a str, u8, BuildHasherDefault<DefaultHasher>>;
    let text = String::from("ann: 3\nbo: 4\n\nann: 3\nbo: 5");
    let inferred: Result<HashMap<String, u8>> = parse!(text, lines("{}: {}") as _);
    let failures = [
        failure(inferred),
        failure(parse!(text, lines("{}: {}") as HashMap<&str, u8>)),
        failure(parse!(text, lines("{:word}: {:u8}") as BTreeMap)),
        failure(parse!(text, lines("{}: {}") as Ages)),
        failure(parse!(text, lines("{}: {}") as indexmap::IndexMap<&str, u8>)),
        failure(parse!(text, scan("{:letters}: {:u8}") as BTreeMap<_, _>)),
    ];
    assert_eq!(failures, [(); 6].map(|()| format!("4:1 {REPEATED}")));
}

#[test]
fn a_repeated_key_is_blamed_in_a_hole_and_in_a_section() {
    let text = "1: a=1\n2: a=1, b=2, a=3";
    let hole = parse!(text, lines("{:u8}: {:pair, ... as BTreeMap}"), pair = "{:char}={:u8}");
    assert_eq!(failure(hole), format!("2:14 {REPEATED}"));
    let section = parse!("a\n1\n\na\n2", sections((word, u8)) as BTreeMap);
    assert_eq!(failure(section), format!("4:1 {REPEATED}"));
}

#[test]
fn pairs_may_repeat_in_what_is_no_map() {
    let text = "a 1\na 1\na 2";
    assert_eq!(parse!(text, lines("{:char} {:u8}") as VecDeque).unwrap().len(), 3);
    assert_eq!(parse!(text, lines("{:char} {:u8}") as BTreeSet).unwrap().len(), 2);
}

#[test]
fn rows_make_a_grid() {
    let cards: Vec<Grid<u16>> = parse!("1 2\n3 400\n\n5", sections(lines(ints) as Grid)).unwrap();
    assert_eq!(cards, [Grid::from_cells(2, vec![1, 2, 3, 400]), Grid::from_cells(1, vec![5])]);
    let tile =
        |text: &'static str| parse!(text, "{:row/... as Grid<_>}", row = many(byte_of("#.")));
    assert_eq!(tile("#./.#").unwrap(), grid_of(&["#.", ".#"]));
    assert_eq!(failure(tile("#./.#/#")), "1:7 this row is 1 wide, but the first is 2");
}

#[test]
fn a_program_may_have_a_grid_of_its_own() {
    struct Grid(usize);
    impl FromIterator<u8> for Grid {
        fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
            Self(cells.into_iter().count())
        }
    }
    assert_eq!(parse!("1\n2", lines(u8) as Grid).unwrap().0, 2);
}
