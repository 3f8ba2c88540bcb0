//! The same inputs read several ways, into the same values.

use std::fmt::Debug;

use aoc_core::prelude::*;
use aoc_parse::{Parser, parser};

use crate::timing::{best, once};
use crate::{by_hand, with_nom};

#[derive(Debug, PartialEq)]
pub enum Packet {
    Integer(u32),
    List(Vec<Self>),
}

/// aoc-parse cannot borrow, so its names are `String`s.
#[derive(Debug, PartialEq)]
pub enum Job<Name> {
    Number(i64),
    Sum(Name, char, Name),
}

#[derive(Debug, PartialEq)]
pub enum Terminal<'t> {
    Leave,
    Enter(&'t str),
    Listing,
    Directory(&'t str),
    File(u64, &'t str),
}

pub fn calories(text: &str) -> Result<Vec<Vec<u32>>> {
    parse!(text, sections(lines(u32)))
}

pub fn assignments(text: &str) -> Result<Vec<(u32, u32, u32, u32)>> {
    parse!(text, lines("{}-{},{}-{}"))
}

pub fn packets(text: &str) -> Result<Vec<(Packet, Packet)>> {
    parse!(text, sections((packet, packet)),
        packet = one_of("{n}" => Packet::Integer(n), "[{items:packet,...}]" => Packet::List(items)))
}

pub fn cubes(text: &str) -> Result<Vec<Point3>> {
    parse!(text, lines(Point3))
}

pub fn jobs(text: &str) -> Result<Vec<(&str, Job<&str>)>> {
    parse!(text, lines("{}: {:job}"),
        job = one_of("{n}" => Job::Number(n), "{a} {operator} {b}" => Job::Sum(a, operator, b)))
}

fn terminal(text: &str) -> Result<Vec<Terminal<'_>>> {
    parse!(text, lines(one_of(
        "$ cd .." => Terminal::Leave,
        "$ cd {name:any}" => Terminal::Enter(name),
        "$ ls" => Terminal::Listing,
        "dir {name:any}" => Terminal::Directory(name),
        "{size} {name:any}" => Terminal::File(size, name),
    )))
}

fn signal(text: &str) -> Result<Vec<Option<i64>>> {
    parse!(text, lines(one_of("noop" => None, "addx {n}" => Some(n))))
}

/// Checks that the readers agree, then prints the time of the first, and how the others compare.
macro_rules! row {
    ($label:literal, $text:expr, $ours:expr, $by_hand:expr $(, $rival:ident = $reader:expr)*) => {{
        let text = &*$text;
        let values = [shown($ours, text), shown($by_hand, text) $(, shown($reader, text))*];
        assert!(values.iter().all(|value| *value == values[0]), "the readers of {} disagree", $label);
        let times = best(&[&|| once($ours, text), &|| once($by_hand, text) $(, &|| once($reader, text))*]);
        print_row($label, &times, &[$(stringify!($rival)),*]);
    }};
}

fn shown<'t, T: Debug, R: IntoIterator<Item = T>>(
    read: impl Fn(&'t str) -> R,
    text: &'t str,
) -> String {
    format!("{:?}", read(text).into_iter().next().expect("the text is read"))
}

fn print_row(label: &str, times: &[f64], rivals: &[&str]) {
    let (ours, by_hand) = (times[0], times[1]);
    let [nom, aoc_parse] = ["nom", "aoc_parse"].map(|name| {
        let index = rivals.iter().position(|&rival| rival == name);
        index.map(|index| format!("{:.1}", times[2 + index] / ours)).unwrap_or_default()
    });
    let (micros, by_hand_micros, ratio) = (ours / 1e3, by_hand / 1e3, ours / by_hand);
    println!(
        "{label:<28}{micros:>10.1}{by_hand_micros:>10.1}{ratio:>16.2}{nom:>14}{aoc_parse:>20}"
    );
}

pub fn compare(input: &dyn Fn(u8) -> String) {
    println!(
        "{:<28} parse! µs   loop µs   parse! / loop  nom / parse!  aoc-parse / parse!",
        "2022 day"
    );
    against_aoc_parse(input);
    row!(
        " 3 lines(word)",
        input(3),
        |text| parse!(text, lines(word)),
        by_hand::words,
        nom = with_nom::words
    );
    row!(" 7 one_of, with any", input(7), terminal, by_hand::terminal);
    row!("10 one_of", input(10), signal, by_hand::signal, nom = with_nom::signal);
    row!(
        "14 a list in each line",
        input(14),
        |text| parse!(text, lines("{:Point -> ...}")),
        by_hand::paths
    );
    row!(
        "15 lines(ints as [_; 4])",
        input(15),
        |text| parse!(text, lines(ints as [i64; 4])),
        by_hand::sensors
    );
    let digits = |text| by_hand::grid(text, b'0', b'9', b'0');
    row!(" 8 grid(digit)", input(8), |text| parse!(text, grid(digit)), digits);
    let bytes = |text| by_hand::grid(text, b' ', b'~', 0);
    row!("23 grid", input(23), |text| parse!(text, grid), bytes);
    row!(
        "23 grid(one_of(..))",
        input(23),
        |text| parse!(text, grid(one_of("#" => true, "." => false))),
        by_hand::elves
    );
    row!("17 many(Direction)", input(17), |text| parse!(text, many(Direction)), by_hand::jets);
}

/// aoc-parse's parsers are built outside the timer.
fn against_aoc_parse(input: &dyn Fn(u8) -> String) {
    use aoc_parse::prelude::{
        alpha, any_char, i64, line, lines, repeat_sep, sections, string, u32,
    };

    let rival = parser!(sections(lines(u32)));
    row!(
        " 1 sections(lines(u32))",
        input(1),
        calories,
        by_hand::calories,
        nom = with_nom::calories,
        aoc_parse = |text| rival.parse(text)
    );
    let rival = parser!(lines(u32 "-" u32 "," u32 "-" u32));
    row!(
        " 4 four numbers a line",
        input(4),
        assignments,
        by_hand::assignments,
        nom = with_nom::assignments,
        aoc_parse = |text| rival.parse(text)
    );
    let rival = parser!(
        rule packet: Packet = {
            n:u32 => Packet::Integer(n),
            "[" items:repeat_sep(packet, ",") "]" => Packet::List(items),
        };
        sections(line(packet) line(packet))
    );
    row!(
        "13 a recursive rule",
        input(13),
        packets,
        by_hand::packets,
        aoc_parse = |text| rival.parse(text)
    );
    let rival = parser!(lines(x:i64 "," y:i64 "," z:i64 => Point3::new(x, y, z)));
    row!(
        "18 lines(Point3)",
        input(18),
        cubes,
        by_hand::cubes,
        nom = with_nom::cubes,
        aoc_parse = |text| rival.parse(text)
    );
    let rival = parser!(lines(string(alpha+) ": " {
        n:i64 => Job::Number(n),
        a:string(alpha+) " " operator:any_char " " b:string(alpha+) => Job::Sum(a, operator, b),
    }));
    row!(
        "21 words and one_of",
        input(21),
        jobs,
        by_hand::jobs,
        aoc_parse = |text| rival.parse(text)
    );
}
