//! What a failed parse says.

use aoc_core::prelude::*;
use nom::character::complete::alpha1;
use nom::combinator::cut;

use crate::support::failure;

#[test]
fn an_error_shows_the_line_with_a_caret() {
    let error = parse!("1-2\r\n25x25\r\n3-4", lines("{:u8}-{:u8}")).unwrap_err();
    let expected = "expected \"-\"\n --> <text>:2:3\n  |\n2 | 25x25\n  |   ^";
    assert_eq!(error.to_string(), expected);
    assert_eq!(format!("{error:?}"), expected);
}

#[test]
fn a_long_text_is_not_dumped() {
    let text = format!("{0}x,{0}", "1,".repeat(100_000));
    let error = parse!(text, "{:u8,...}").unwrap_err();
    assert!(error.to_string().contains(":1:200001"));
    assert!(format!("{error}{error:?}").len() < 600);
}

#[test]
fn invisible_characters_are_escaped() {
    let error = parse!("1\u{a0}2\t", "{:u8} {:u8}").unwrap_err().to_string();
    assert!(error.starts_with("expected a space") && error.contains(r"1\u{a0}2\t"), "{error}");
    assert_eq!(failure(parse!("a", "→")), r#"1:1 expected "\u{2192}""#);
}

#[test]
fn the_wrong_word_of_a_text_is_named() {
    let read = |text: &'static str| failure(parse!(text, "it has flow rate={:u8}"));
    assert_eq!(read("it has  flaw rate=1"), r#"1:9 expected "flow""#);
    assert_eq!(read("it hasflow rate=1"), "1:7 expected a space");
    assert_eq!(read("it has\n"), r#"1:7 expected "flow", but the text ends"#);
}

#[test]
fn every_alternative_is_listed_once() {
    let read = |text: &'static str| {
        failure(parse!(text, lines(one_of("turn on", "turn off", "stop", "{_:u8}"))))
    };
    assert_eq!(read("jump"), r#"1:1 expected an integer, "turn" or "stop""#);
    assert_eq!(read("turn over"), r#"1:6 expected "on" or "off""#);
    let names = parse!("a, ?", list(name, one_of(", and ", ", ")), name = one_of("a", "b"));
    assert_eq!(failure(names), r#"1:4 expected "and", "a" or "b""#);
    let sign = parse!("?", "{:sign}{:word}", sign = one_of("+", "-", ""));
    assert_eq!(failure(sign), r#"1:1 expected "+", "-" or a word"#);
    assert_eq!(failure(parse!("12x", many(digit))), "1:3 expected a digit or the end of the line");
    assert_eq!(failure(parse!("[1;2]", "[{:u8,...}]")), r#"1:3 expected "," or "]""#);
}

#[test]
fn a_word_that_meets_other_text_suggests_any() {
    let read = |text: &'static str| failure::<Vec<(u8, &str)>>(parse!(text, lines("{} {}")));
    assert!(read("1 ..?#").starts_with("1:3 expected a word; "));
    assert!(read("1 ..?#").ends_with("write `{:any}`"));
    assert_eq!(read("1\n2 b"), "1:2 expected a word");
}

#[test]
fn forty_alternatives_are_all_listed() {
    let message = failure(parse!(
        "?",
        one_of(
            "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q",
            "r", "s", "t", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N",
            "O", "P", "Q", "R", "S", "T",
        )
    ));
    assert_eq!(message.matches('"').count(), 80);
}

#[test]
fn left_over_text_is_an_error() {
    assert_eq!(failure(parse!("1 2", u8)), "1:3 expected the end of the line");
    assert_eq!(failure(parse!("1\n\n2", u8)), "3:1 expected the end of the text");
    assert_eq!(failure(parse!("1\n2", sections(u8))), "2:1 expected a blank line");
    assert_eq!(
        failure(parse!("1\n2\n\n3\nx", sections(lines(u8)))),
        "5:1 expected an integer or a blank line"
    );
}

#[test]
fn a_text_that_is_cut_short_says_so() {
    assert_eq!(failure(parse!("1\n", (u8, u8))), "1:2 expected another line, but the text ends");
    assert_eq!(
        failure(parse!("", lines(many(digit)))),
        "1:1 expected some text, but the text ends"
    );
}

#[test]
fn an_overflow_names_the_type_and_ends_the_parse() {
    assert_eq!(failure(parse!("1 256", "{:u8 ...}")), "1:3 this number does not fit in u8");
    assert_eq!(failure(parse!("-129", i8)), "1:1 this number does not fit in i8");
    assert_eq!(failure(parse!("18446744073709551616", u64)), "1:1 this number does not fit in u64");
    assert_eq!(failure(parse!("9".repeat(50), i128)), "1:1 this number does not fit in i128");
    assert_eq!(failure(parse!("1e999", f64)), "1:1 this number does not fit in f64");
    assert_eq!(
        failure(parse!("300", one_of("{_:u8}", "{_}"))),
        "1:1 this number does not fit in u8"
    );
    assert_eq!(failure::<Vec<u32>>(parse!("x=-5", ints)), "1:3 this number does not fit in u32");
    assert_eq!(failure(parse!("-5", u32)), "1:1 expected an integer that is not negative");
}

#[test]
fn a_grid_says_what_is_wrong_with_it() {
    let short = "2:2 this row is 1 wide, but the first is 2 (`drawing` pads short rows)";
    assert_eq!(failure(parse!("ab\nc", grid)), short);
    assert_eq!(failure(parse!("éé\né", grid(char))), short);
    assert!(failure(parse!("12\n345", grid(digit))).starts_with("2:3 this row is 3 wide"));
    assert_eq!(failure(parse!("12\n3x", grid(digit))), "2:2 expected a digit");
    assert!(
        failure(parse!("aé", grid)).starts_with("1:2 a grid of bytes holds only printable ASCII")
    );
    assert_eq!(
        failure(parse!("a\n\tb", drawing)),
        "2:1 a tab has no fixed width; draw with spaces"
    );
    assert_eq!(failure(parse!("a b", "a {:grid}")), "1:3 expected a grid that starts its own line");
}

#[test]
fn a_near_miss_after_any_is_blamed_where_it_went_wrong() {
    let read = |text: &'static str| failure(parse!(text, "{:any} weighs {:u8}kg"));
    assert_eq!(read("red hat weighs 3lb today"), r#"1:17 expected "kg""#);
    assert_eq!(read("red hat is 3kg\nmore"), r#"1:15 expected " weighs ""#);
}

#[test]
fn an_expression_s_message_is_shown_unless_something_gets_further() {
    let read = |text: &'static str| {
        failure(parse!(text, lines("= {:pair}"), pair = "{v:u8,...}" => {
            <[u8; 2]>::try_from(v).map_err(|v| format!("expected two numbers, not {}", v.len()))?
        }))
    };
    assert_eq!(read("= 1,2\n= 1,2,3 "), "2:3 expected two numbers, not 3");
    assert_eq!(read("= 1,2,3,x"), "1:9 expected an integer");
    let borrowed = parse!("owl", "{name:word}" => name.strip_prefix('x').ok_or(name)?);
    assert_eq!(failure(borrowed), "1:1 owl");
}

#[test]
fn a_parse_inside_an_expression_keeps_its_own_caret() {
    let nested = parse!("<1x>", "<{inner:any}>" => parse!(inner, u8)?);
    assert_eq!(nested.unwrap_err().to_string().matches('^').count(), 1);
}

#[test]
fn a_nom_parser_is_named() {
    assert_eq!(failure(parse!("1", nom(alpha1))), "1:1 expected what `alpha1` reads");
    assert!(parse!("1", one_of(nom(alpha1), any)).is_ok());
    assert!(parse!("1", one_of(nom(cut(alpha1)), any)).is_err());
}

#[test]
fn a_part_that_takes_any_line_does_not_hide_a_faulty_line_above_it() {
    let read = |text: &'static str| parse!(text, (lines("{:u8}: {:u8}"), lines(any)));
    assert_eq!(failure(read("1: 2\n3; 4\n5: 6\n\nab\ncd")), r#"2:2 expected ":""#);
    assert_eq!(failure(read("1: 2\nx: 4\n\nab")), "2:1 expected an integer or a blank line");
    assert_eq!(read("1: 2\nab\ncd").unwrap().1, ["ab", "cd"]);

    let three = |text: &'static str| failure(parse!(text, (("top", lines(u8)), grid, lines(u8))));
    assert_eq!(three("top\n1\n2x\n\n##\n\n3"), "3:2 expected the end of the line");
    assert_eq!(three("top\n1\n##\n\nx"), "5:1 expected an integer");
}

#[test]
fn an_indent_that_does_not_fit_is_named() {
    for text in ["  #.\n  .#", "#.\n\t#"] {
        let error = parse!(text, grid(one_of("#", "."))).unwrap_err();
        assert!(error.message().ends_with("but the line is indented"), "{error}");
    }
}
