//! A pattern as a nom parser.

use aoc_core::{parse, pattern};
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::error::{Error, ErrorKind};
use nom::multi::many1;
use nom::sequence::terminated;
use nom::{IResult, Parser};

#[test]
fn a_pattern_goes_into_combinators_and_leaves_the_rest() {
    let step = alt((pattern!("up {n:i8}" => -n), pattern!("down {:i8}")));
    let mut steps = many1(terminated(step, tag(";")));
    assert_eq!(steps.parse("up 2;down  3; é\n"), Ok((" é\n", vec![-2, 3])));
}

#[test]
fn a_pattern_may_borrow_recurse_and_span_lines() {
    fn names(text: &str) -> IResult<&str, Vec<&str>> {
        pattern!(lines(name), name = one_of(word, "({:name})")).parse(text)
    }
    assert_eq!(names("((a))\nb\n\nc"), Ok(("\n\nc", vec!["a", "b"])));
}

#[test]
fn an_error_is_where_the_pattern_got_to() {
    let mut span = pattern!("{:u8}-{:u8}");
    assert_eq!(span("1-x"), Err(nom::Err::Error(Error::new("x", ErrorKind::Fail))));
    assert_eq!(span("1-300"), Err(nom::Err::Failure(Error::new("300", ErrorKind::Fail))));
}

#[test]
fn a_pattern_comes_back_into_a_pattern() {
    let sums = parse!("1+2+\n3+", lines(nom(many1(pattern!("{:u8}+")))));
    assert_eq!(sums.unwrap(), [vec![1, 2], vec![3]]);
}
