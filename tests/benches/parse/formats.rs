//! The same inputs read three ways, into the same values.

use aoc_core::prelude::*;
use aoc_parse::{Parser, parser};

use crate::by_hand;
use crate::timing::{best, once};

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

/// Checks that the readers agree, then prints their times. The last, aoc-parse's, is optional.
macro_rules! row {
    ($label:literal, $text:expr, $($reader:expr),+) => {{
        let text = &*$text;
        let values = [$(format!("{:?}", apply($reader, text).unwrap())),+];
        assert!(values.iter().all(|value| *value == values[0]), "the readers of {} disagree", $label);
        print_row($label, &best(&[$(&|| once($reader, text)),+]));
    }};
}

fn apply<'t, T>(read: impl Fn(&'t str) -> T, text: &'t str) -> T {
    read(text)
}

fn print_row(label: &str, times: &[f64]) {
    let (ours, by_hand) = (times[0], times[1]);
    let rival = times.get(2).map(|rival| format!("{:.1}", rival / ours)).unwrap_or_default();
    let (micros, by_hand_micros, ratio) = (ours / 1e3, by_hand / 1e3, ours / by_hand);
    println!("{label:<28}{micros:>10.1}{by_hand_micros:>10.1}{ratio:>16.2}{rival:>20}");
}

pub fn compare(input: &dyn Fn(u8) -> String) {
    println!("{:<28} parse! µs   loop µs   parse! / loop  aoc-parse / parse!", "2022 day");
    against_both(input);
    row!(" 3 lines(word)", input(3), |text| parse!(text, lines(word)), by_hand::words);
    row!(" 7 one_of, with any", input(7), terminal, by_hand::terminal);
    row!("10 one_of", input(10), signal, by_hand::signal);
    let digits = |text| by_hand::grid(text, b'0', b'9', b'0');
    row!(" 8 grid(digit)", input(8), |text| parse!(text, grid(digit)), digits);
    let bytes = |text| by_hand::grid(text, b' ', b'~', 0);
    row!("23 grid", input(23), |text| parse!(text, grid), bytes);
    row!("17 many(Direction)", input(17), |text| parse!(text, many(Direction)), by_hand::jets);
}

/// aoc-parse's parsers are built outside the timer.
fn against_both(input: &dyn Fn(u8) -> String) {
    use aoc_parse::prelude::{
        alpha, any_char, i64, line, lines, repeat_sep, sections, string, u32,
    };

    let rival = parser!(sections(lines(u32)));
    row!(" 1 sections(lines(u32))", input(1), calories, by_hand::calories, |text| rival
        .parse(text));
    let rival = parser!(lines(u32 "-" u32 "," u32 "-" u32));
    row!(" 4 four numbers a line", input(4), assignments, by_hand::assignments, |text| rival
        .parse(text));
    let rival = parser!(
        rule packet: Packet = {
            n:u32 => Packet::Integer(n),
            "[" items:repeat_sep(packet, ",") "]" => Packet::List(items),
        };
        sections(line(packet) line(packet))
    );
    row!("13 a recursive rule", input(13), packets, by_hand::packets, |text| rival.parse(text));
    let rival = parser!(lines(x:i64 "," y:i64 "," z:i64 => Point3::new(x, y, z)));
    row!("18 lines(Point3)", input(18), cubes, by_hand::cubes, |text| rival.parse(text));
    let rival = parser!(lines(string(alpha+) ": " {
        n:i64 => Job::Number(n),
        a:string(alpha+) " " operator:any_char " " b:string(alpha+) => Job::Sum(a, operator, b),
    }));
    row!("21 words and one_of", input(21), jobs, by_hand::jobs, |text| rival.parse(text));
}
