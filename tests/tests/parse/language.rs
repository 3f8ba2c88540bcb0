//! Each construct, and the corners of its rule.

use std::collections::HashSet;

use aoc_core::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;
use nom::bytes::complete::{take, take_while1};

use crate::support::{failure, grid_of};

/// What a pattern reads from a text that it has to accept.
macro_rules! reads {
    ($text:expr, $($pattern:tt)+) => {
        parse!($text, $($pattern)+).unwrap()
    };
}

#[test]
fn the_text_is_any_kind_of_string() {
    struct Holder {
        text: String,
    }
    fn outlives_its_reference<'t>(text: &&'t str) -> &'t str {
        reads!(text, word)
    }
    let holder = Holder { text: "owl".to_owned() };
    let borrowed: &String = &holder.text;
    assert_eq!([reads!(holder.text, word), reads!(borrowed, word)], ["owl"; 2]);
    assert_eq!(reads!(holder.text[1..], word), "wl");
    assert_eq!(reads!(holder.text.to_uppercase(), String), "OWL");
    assert_eq!(outlives_its_reference(&"owl"), "owl");
}

#[test]
fn holes_infer_every_readable_type() {
    let unsigned: (u8, u16, u32, u64, u128, usize) = reads!("1 2 3 4 5 +6", "{} {} {} {} {} {}");
    assert_eq!(unsigned, (1, 2, 3, 4, 5, 6));
    let signed: (i8, i16, i32, i64, i128, isize) = reads!("-1 2 3 4 -5 6", "{} {} {} {} {} {}");
    assert_eq!(signed, (-1, 2, 3, 4, -5, 6));
    let others: (f32, f64, char, &str, String) = reads!(".5 -2e3 é a_1 B", "{} {} {} {} {}");
    assert_eq!(others, (0.5, -2000.0, 'é', "a_1", "B".to_owned()));
    let places: (Direction, Point, Point3) = reads!("W 1,-2 3, 4, 5", "{} {} {}");
    assert_eq!(places, (Left, Point::new(1, -2), Point3::new(3, 4, 5)));
}

#[test]
fn integers_reach_their_limits_in_every_base() {
    assert_eq!(reads!("-128 127", "{:i8 ...}"), [i8::MIN, i8::MAX]);
    assert_eq!(reads!(u64::MAX.to_string(), u64), u64::MAX);
    assert_eq!(reads!(i128::MIN.to_string(), i128), i128::MIN);
    assert_eq!(reads!(u128::MAX.to_string(), u128), u128::MAX);
    assert_eq!(reads!(format!("{:0>99}", 7), u8), 7);
    let (wide, negative, bits): (u64, i16, u8) =
        reads!("FFFFffffFFFFffff -1f 101", "{:hex} {:hex} {:bin}");
    assert_eq!((wide, negative, bits), (u64::MAX, -31, 5));
    assert_eq!(reads!("ff 10 1 2 x", "{_:hex} {_:bin} {_:u8 ...} {:char}"), 'x');
}

#[test]
fn a_float_leaves_what_is_not_part_of_it() {
    assert_eq!(reads!("1..2.5.", "{:f64}..{:f64}."), (1.0, 2.5));
    assert_eq!(reads!("3east", "{:f64}{:word}"), (3.0, "east"));
}

#[test]
fn every_spelling_of_a_direction_is_read() {
    assert_eq!(reads!("UDLR^v<>NSWE", many(Direction)), [Up, Down, Left, Right].repeat(3));
}

#[test]
fn a_space_matches_blanks_or_the_edge_of_a_line() {
    let read = |text: &'static str| parse!(text, " to {:u8} and {:word} ").ok();
    assert_eq!(read("to 1 and a"), Some((1, "a")));
    assert_eq!(read(" \tto   1\tand  a "), Some((1, "a")));
    assert_eq!(read("to 1and a"), None);
    assert_eq!(read("to 1 and\na"), None);
    assert_eq!(reads!("a: | 3", "a: {:u8 ...} | {:u8 ...}"), (vec![], vec![3]));
}

#[test]
fn exact_text_and_braces_match_themselves() {
    let row = |text: &'static str| reads!(text, list(one_of("[{c:char}]" => Some(c), "{'   '}" => None), "{' '}"));
    assert_eq!(row("    [a]     [b]"), [None, Some('a'), None, Some('b')]);
    assert_eq!(reads!("{1} {}'", "{{{:u8}}} {'{}''}"), 1);
    assert_eq!(reads!("1 elf, 2 elfs", list("{:u8} elf{'s'?}", ", ")), [1, 2]);
}

#[test]
fn a_template_may_open_and_close_with_a_line_end() {
    let sizes = reads!(
        "wide 3\nhigh 4\n",
        "
        wide {:u8}
        high {:u8}
        "
    );
    assert_eq!(sizes, (3, 4));
    assert_eq!(reads!("1\n2\n\n3\n", sections(many("{:u8}\n"))), [vec![1, 2], vec![3]]);
    assert_eq!(reads!("1\n \n2", "{:u8}\n\n{:u8}"), (1, 2));
}

#[test]
fn optional_and_dropped_holes() {
    assert_eq!(reads!("a1\nb", lines("{:char}{:u8?}")), [('a', Some(1)), ('b', None)]);
    assert_eq!(reads!("no matter: 1 2", "{_}: {_:u8} {:u8}"), 2);
    let () = reads!("x 1", "x {_:u8}");
}

#[test]
fn an_expression_sees_holes_and_locals() {
    let (input, scanner, start, value) = (1, 2, 3, 4);
    assert_eq!(reads!("5", "{n:i32}" => n + input + scanner + start + value), 15);
    assert_eq!(reads!("3 1 2", "{v:u8 ...}" => { v.sort_unstable(); v }), [1, 2, 3]);
    assert_eq!(reads!("a 1", "{type:word} {n:u8}" => format!("{n}{}", r#type)), "1a");
    assert_eq!(reads!("1 2", "{None:u8} {n:u8}" => n), 2);
    assert_eq!(reads!("1,2", "{v:u8,...}" => v.iter().sum::<u8>()), 3);
}

#[test]
fn an_expression_may_change_locals() {
    let mut seen = HashSet::new();
    let names = parse!("a\nb\na", lines(name), name = "{name:word}" => {
        ensure!(seen.insert(name), "{name} is there twice");
    });
    assert_eq!(failure(names), "3:1 a is there twice");
}

#[test]
fn a_failing_question_mark_is_no_match() {
    let read = |text: &'static str| reads!(text, one_of("{n:u32}" => Ok(u8::try_from(n)?), "{n:u32}" => Err(n)));
    assert_eq!([read("7"), read("700")], [Ok(7), Err(700)]);
}

#[test]
fn a_rule_s_type_coerces_its_values() {
    let operations = reads!("+*", many(operation),
        operation: fn(u8, u8) -> u8 = one_of("+" => |a, b| a + b, "*" => u8::wrapping_mul));
    assert_eq!(operations.iter().map(|apply| apply(3, 4)).collect::<Vec<_>>(), [7, 12]);
}

#[test]
fn rules_come_in_any_order_and_hide_built_ins() {
    assert_eq!(reads!("<a-b>", outer, word = "{:char}-{:char}", outer = "<{:word}>",), ('a', 'b'));
    let depth = reads!("([()])", round,
        round: u8 = "({n:square?})" => n.unwrap_or(0) + 1,
        square: u8 = "[{n:round?}]" => n.unwrap_or(0) + 1);
    assert_eq!(depth, 3);
}

#[test]
fn any_is_the_shortest_piece_that_lets_its_template_match() {
    assert_eq!(reads!("a-b-1-c", "{:any}-{:u8}-{:any}"), ("a-b", 1, "c"));
    assert_eq!(reads!("--é-", "{:any}-{:any}"), ("-", "é-"));
    assert_eq!(reads!("ab12", "{:any}{:u8}"), ("ab", 12));
    assert_eq!(reads!("a b \nc", "{:any}\n{:any}"), ("a b", "c"));
}

#[test]
fn any_goes_on_until_a_template_that_must_end_its_line_does() {
    assert_eq!(reads!("room 1 has 4", lines("{:any} {:u8}")), [("room 1 has", 4)]);
    assert_eq!(reads!("cats, dog", list("{:any}{'s'?}", ", ")), ["cat", "dog"]);
}

#[test]
fn a_last_any_stops_at_what_comes_next() {
    assert_eq!(reads!("  a b  \nc", lines(any)), ["  a b", "c"]);
    assert_eq!(reads!("(a b,c)()", many("({:any,...})")), [vec!["a b", "c"], vec![]]);
    assert_eq!(reads!("a.b = c.d", "{:name} = {:name}", name = any), ("a.b", "c.d"));
    assert_eq!(reads!("#a b#c", many("#{:any}")), ["a b", "c"]);
}

#[test]
fn ints_reads_a_line_a_section_or_everything() {
    let text = "x=-1, 2-3 a-4\n--5\n\n+6 end";
    let everything: Vec<i8> = reads!(text, ints);
    assert_eq!(everything, [-1, 2, 3, 4, -5, 6]);
    let by_line: Vec<Vec<i8>> = reads!(text, lines(ints));
    assert_eq!(by_line, [vec![-1, 2, 3, 4], vec![-5], vec![6]]);
    let by_section: Vec<Vec<i8>> = reads!(text, sections(ints));
    assert_eq!(by_section, [vec![-1, 2, 3, 4, -5], vec![6]]);
    let headed: (Vec<u8>, Vec<u8>) = reads!("a 1 2\nb 3", "a{:ints}\nb{:ints}");
    assert_eq!(headed, (vec![1, 2], vec![3]));
}

#[test]
fn scan_finds_matches_among_other_text() {
    let text = "é<1><<2>\n<3\n\n<4>";
    assert_eq!(reads!(text, scan("<{:u8}>")), [1, 2, 4]);
    assert_eq!(reads!(text, lines(scan("<{:u8}>"))), [vec![1, 2], vec![], vec![4]]);
    assert_eq!(reads!(text, sections(scan(digit))), [vec![1, 2, 3], vec![4]]);
    assert_eq!(reads!("a1b", scan(many(digit))), [[1]]);
}

#[test]
fn lines_skips_blank_lines_only_as_the_whole_pattern() {
    assert_eq!(reads!("1\n\n \n2", lines(u8)), [1, 2]);
    assert_eq!(reads!("1\n\n2", rows, rows = lines(u8)), [1, 2]);
    assert_eq!(reads!("1\n\n2\n3", (lines(u8), lines(u8))), (vec![1], vec![2, 3]));
}

#[test]
fn lines_and_sections_stop_at_one_that_is_not_wholly_theirs() {
    assert_eq!(reads!("1\n2 b", (lines(u8), any)), (vec![1], "2 b"));
    assert_eq!(reads!("1\n\n\n2\n3", (sections(u8), lines(u8))), (vec![1], vec![2, 3]));
}

#[test]
fn nothing_inside_a_section_crosses_a_blank_line() {
    assert_eq!(failure(parse!("1\n\n2", sections((u8, u8)))), "2:1 expected another line");
    assert_eq!(reads!("1\n\n2", sections(list(many(digit), "\n"))), [[[1]], [[2]]]);
    assert_eq!(reads!("1\n 2\n\n3", sections(wrapped("{:u8 ...}"))), [vec![1, 2], vec![3]]);
    assert_eq!(reads!("1\n 2\n\n3", wrapped("{:u8 ...}")), [1, 2, 3]);
}

#[test]
fn a_tuple_leaves_out_parts_without_a_value() {
    let text = "top\n1\n\n\n--\n2";
    assert_eq!(reads!(text, ("top", u8, rule, u8), rule = one_of("--", "==")), (1, 2));
    assert_eq!(reads!("top\n1", ("{_}", u8)), 1);
}

#[test]
fn grids_keep_their_columns() {
    assert_eq!(reads!("\n a \nbc\t\r\n", grid), grid_of(&[" a", "bc"]));
    assert_eq!(reads!("map:\n a\nbcd  ", "map:\n{:drawing}"), grid_of(&[" a ", "bcd"]));
    assert_eq!(reads!("é x\n →y", grid(char)).cells(), ['é', ' ', 'x', ' ', '→', 'y']);
    assert_eq!(reads!("12\n34", grid(u32)).cells(), [1, 2, 3, 4]);
    assert_eq!(reads!(" #", grid(one_of(" " => 0, "#" => 1))).cells(), [0, 1]);
}

#[test]
fn repetition_gives_back_only_a_separator() {
    assert_eq!(reads!("1,2,x", "{:u8,...},{:char}"), (vec![1, 2], 'x'));
    assert!(parse!("123", "{:digit...}{:digit}").is_err());
    assert_eq!(reads!("", many(digit)), [0; 0]);
    assert_eq!(reads!("a 1\nb\nc 2\nd", list("{:char} {:u8}\n{:char}", "\n")).len(), 2);
}

#[test]
fn repetition_stops_for_the_text_after_its_hole() {
    assert_eq!(reads!("[a b][]", many("[{:char...}]")), [vec!['a', ' ', 'b'], vec![]]);
    assert_eq!(reads!("a b or c", "{:word ...} or {:word}"), (vec!["a", "b"], "c"));
    assert_eq!(reads!("a\nb\nend", "{:word\n...}\nend"), ["a", "b"]);
    assert_eq!(reads!(" 1, 2 a", "{:u8, ...} {:char}"), (vec![1, 2], 'a'));
}

#[test]
fn a_round_that_consumes_nothing_ends_a_repetition() {
    assert_eq!(reads!("12", many(many(digit))), [[1, 2]]);
    assert_eq!(reads!("|1|", list(many(digit), "|")), [vec![], vec![1], vec![]]);
    assert_eq!(reads!("x", "{:nothing...}x", nothing = ""), [(); 0]);
}

#[test]
fn trailing_blanks_are_never_an_item() {
    assert_eq!(reads!("1 2 \n3", lines(list(many(digit), " "))), [vec![[1], [2]], vec![[3]]]);
    assert_eq!(reads!("# # ", many(one_of("#" => 1, "{' '}" => 0))), [1, 0, 1]);
}

#[test]
fn one_of_takes_the_longest_and_then_the_first() {
    let read = |text: &'static str| reads!(text, one_of("go" => 0, "go up" => 1, "go  up by {_:u8}" => 2, "go upstairs" => 3, "{_}" => 4));
    let texts = ["go", "go up", "go\t up", "go up  by 2", "go upstairs", "go  upstairs", "gone"];
    assert_eq!(texts.map(read), [0, 1, 1, 2, 3, 3, 4]);
    assert_eq!(reads!("a\nb", one_of("a" => 1, "a\nb" => 2)), 2);
}

#[test]
fn a_nom_parser_sees_only_its_line() {
    let shouted =
        reads!("AB!\nC!", lines("{:shout}!"), shout = nom(take_while1(char::is_uppercase)));
    assert_eq!(shouted, ["AB", "C"]);
    assert_eq!(reads!("é\r\nb ", lines(nom(nom::combinator::rest))), ["é", "b"]);
    assert_eq!(reads!("a\nb", nom(take(3_usize))), "a\nb");
}
