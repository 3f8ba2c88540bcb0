//! Holes that read a `FromStr` type, and the causes that errors keep.

use std::error::Error as _;
use std::num::ParseIntError;
use std::str::FromStr;

use aoc_core::prelude::*;

use crate::support::{assert_survives_damage, failure};

/// A type whose `from_str` is the given closure.
macro_rules! from_str {
    ($name:ident($inner:ty), $error:ty, $read:expr) => {
        #[derive(Debug, PartialEq)]
        struct $name($inner);

        impl FromStr for $name {
            type Err = $error;

            fn from_str(text: &str) -> Result<Self, $error> {
                let read: fn(&str) -> Result<$inner, $error> = $read;
                read(text).map(Self)
            }
        }
    };
}

from_str!(Id(u8), ParseIntError, |text| text.trim_start_matches('#').parse());
from_str!(Wall(bool), (), |text| " #".find(text).map(|index| index == 1).ok_or(()));
from_str!(Size((u8, u8)), Error, |text| parse!(text, "{}x{}"));
from_str!(Boxed(u8), Box<dyn std::error::Error>, |text| Ok(text.parse()?));

#[test]
fn a_hole_reads_a_type_that_is_inferred_or_named() {
    let ids: Vec<Id> = parse!("#1\r\n#2 ", lines("{}")).unwrap();
    assert_eq!(ids, [Id(1), Id(2)]);
    assert_eq!(parse!("#1", lines(Id)).unwrap(), [Id(1)]);
    assert_eq!(parse!("#7", "{id:Id}" => id.0).unwrap(), 7);
    assert_eq!(parse!("# #", grid(Wall)).unwrap().cells(), [true, false, true].map(Wall));
    let address: std::net::Ipv4Addr = parse!("at 127.0.0.1", "at {}").unwrap();
    assert!(address.is_loopback());
}

#[test]
fn a_generic_function_needs_only_from_str() {
    fn each_line<T: FromStr>(text: &str) -> Result<Vec<T>> {
        parse!(text, lines("{}"))
    }
    assert_eq!(each_line::<Id>("#3").unwrap(), [Id(3)]);
}

#[test]
fn the_type_is_given_the_text_up_to_what_comes_next() {
    let read: (Size, Vec<Id>) = parse!("2x3 holds [#1, #2]", "{} holds [{, ...}]").unwrap();
    assert_eq!(read, (Size((2, 3)), vec![Id(1), Id(2)]));
    let through_a_rule: (Id, Id) = parse!("=1;=2.", "{:id};{:id}.", id = "={}").unwrap();
    assert_eq!(through_a_rule, (Id(1), Id(2)));
    assert_eq!(parse!("#1#2", "{:2Id...}").unwrap(), [Id(1), Id(2)]);
    assert_eq!(parse!("x", one_of("{id:Id}" => id.0, "x" => 0)).unwrap(), 0);
}

#[test]
fn a_built_in_type_is_not_read_by_its_from_str() {
    let read: (u8, String, char, bool) = parse!(" 1ab.true", "{}{}{}{}").unwrap();
    assert_eq!(read, (1, "ab".to_owned(), '.', true));
    assert_eq!(parse!("false,true", list(bool, ",")).unwrap(), [false, true]);
    assert_eq!(failure(parse!("yes", bool)), r#"1:1 expected "true" or "false""#);
}

#[test]
fn a_refusal_is_placed_and_says_what_it_can() {
    let invalid = "invalid digit found in string";
    assert_eq!(
        failure(parse!("#1,#x", list(Id, ","))),
        format!(r##"1:4 "#x" is not a valid Id: {invalid}"##)
    );
    assert_eq!(
        failure(parse!("é", Boxed)),
        format!(r#"1:1 "\u{{e9}}" is not a valid Boxed: {invalid}"#)
    );
    assert_eq!(failure(parse!("?", Wall)), r#"1:1 "?" is not a valid Wall"#);
    assert_eq!(
        failure(parse!("1x2\n3y4", lines(Size))),
        r#"2:1 "3y4" is not a valid Size: expected "x""#
    );
    assert!(failure(parse!("?".repeat(9999), Wall)).len() < 100);
    assert_survives_damage("2x3: #1 #2", |text| {
        parse!(text, "{:Size}: {:Id ...}").map(|it| format!("{it:?}"))
    });
}

#[test]
fn an_error_keeps_its_cause() {
    let of_a_type = parse!("1\nx", lines(Id)).unwrap_err();
    let of_an_expression = parse!("1\nx", lines("{n:word}" => n.parse::<u8>()?)).unwrap_err();
    for error in [of_a_type, of_an_expression] {
        assert_eq!((error.line(), error.column()), (Some(2), Some(1)));
        assert!(error.source().unwrap().is::<ParseIntError>());
    }
}

#[test]
fn a_message_that_looks_like_a_place_still_gets_one() {
    let error = parse!("a", "a" => Err::<(), _>("two\n --> lines")?).unwrap_err();
    assert_eq!((error.message(), error.line()), ("two\n --> lines", Some(1)));
}

#[test]
fn an_expression_may_fail_with_an_error_that_borrows() {
    let digits = nom::character::complete::digit1::<_, nom::error::Error<&str>>;
    let read = parse!("x".to_owned(), "{word:word}" => {
        ensure!(word.len() < 9);
        digits(word)?.1.len()
    });
    assert!(failure(read).starts_with("1:1 Parsing Error"));
}
