//! The same formats in nom's own combinators. Like the loops, they accept only single spaces and LF.

use aoc_core::Point3;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{alphanumeric1, char, i64, u32};
use nom::combinator::all_consuming;
use nom::multi::separated_list1;
use nom::sequence::preceded;

fn separated<'t, T>(
    text: &'t str,
    separator: &str,
    item: impl Parser<&'t str, Output = T, Error = ()>,
) -> Option<Vec<T>> {
    Some(all_consuming(separated_list1(tag(separator), item)).parse(text).ok()?.1)
}

pub fn calories(text: &str) -> Option<Vec<Vec<u32>>> {
    separated(text, "\n\n", separated_list1(char('\n'), u32))
}

pub fn assignments(text: &str) -> Option<Vec<(u32, u32, u32, u32)>> {
    let after = |symbol| preceded(char(symbol), u32);
    separated(text, "\n", (u32, after('-'), after(','), after('-')))
}

pub fn cubes(text: &str) -> Option<Vec<Point3>> {
    let next = || preceded(char(','), i64);
    separated(text, "\n", (i64, next(), next()).map(|(x, y, z)| Point3::new(x, y, z)))
}

pub fn words(text: &str) -> Option<Vec<&str>> {
    separated(text, "\n", alphanumeric1)
}

pub fn signal(text: &str) -> Option<Vec<Option<i64>>> {
    separated(text, "\n", alt((tag("noop").map(|_| None), preceded(tag("addx "), i64).map(Some))))
}
