use aoc_core::Direction::{Down, Left};

use crate::support::grid_of;

#[derive(Debug, PartialEq)]
enum Terminal<'a> {
    Root,
    Leave,
    Enter(&'a str),
    Listing,
    Directory(&'a str),
    File(u64, &'a str),
}

#[derive(Debug, PartialEq)]
enum Operation {
    Square,
    Times(u64),
    Plus(u64),
}

#[derive(Debug, PartialEq)]
struct Monkey {
    items: Vec<u64>,
    operation: Operation,
    divisor: u64,
    targets: [usize; 2],
}

#[derive(Debug, PartialEq)]
enum Packet {
    Integer(u8),
    List(Vec<Self>),
}

#[derive(Debug, PartialEq)]
struct Valve<'a> {
    name: &'a str,
    rate: u32,
    to: Vec<&'a str>,
}

#[derive(Debug, PartialEq)]
enum Job<'a> {
    Number(i64),
    Sum(&'a str, char, &'a str),
}

#[derive(Debug, PartialEq)]
enum Move {
    TurnLeft,
    TurnRight,
    Forward(u32),
}

use {Job::*, Move::*, Operation::*, Packet::*, Terminal::*};

recipes! {
    calories for ["2022/01"] -> Vec<Vec<u32>> { sections(lines(u32)) }
    "615\n72\n\n9480" => [vec![615, 72], vec![9480]];

    rounds for ["2022/02"] -> Vec<(char, char)> { lines("{} {}") }
    "C X\nC Y" => [('C', 'X'), ('C', 'Y')];

    assignments for ["2022/04"] -> Vec<[std::ops::RangeInclusive<u32>; 2]> {
        lines("{a}-{b},{c}-{d}" => [a..=b, c..=d])
    }
    "110-140,125-126" => [[110..=140, 125..=126]];

    crates for ["2022/05"] -> (Grid<u8>, Vec<(u8, u8, u8)>) { (drawing, lines("move {} from {} to {}")) }
    "    [K]\n[W] [E]\n 1   2\n\nmove 2 from 2 to 1"
    => (grid_of(&["    [K]", "[W] [E]", " 1   2 "]), vec![(2, 2, 1)]);

    terminal for ["2022/07"] -> Vec<Terminal<'_>> {
        lines(one_of(
            "$ cd /" => Root,
            "$ cd .." => Leave,
            "$ cd {name:any}" => Enter(name),
            "$ ls" => Listing,
            "dir {name:any}" => Directory(name),
            "{size} {name:any}" => File(size, name),
        ))
    }
    "$ cd ..toys\n$ ls\n512 top.map\ndir kites\n$ cd ..\n$ cd /"
    => [Enter("..toys"), Listing, File(512, "top.map"), Directory("kites"), Leave, Root];

    rope for ["2022/09"] -> Vec<(Direction, u32)> { lines("{} {}") }
    "L 40\nD 27" => [(Left, 40), (Down, 27)];

    signal for ["2022/10"] -> Vec<Option<i32>> { lines(one_of("noop" => None, "addx {n}" => Some(n))) }
    "addx -70\nnoop" => [Some(-70), None];

    monkeys for ["2022/11"] -> Vec<Monkey> {
        sections(
            "Monkey {_}:
               Starting items: {items, ...}
               Operation: new = old {operation:operation}
               Test: divisible by {divisor}
                 If true: throw to monkey {yes}
                 If false: throw to monkey {no}" => Monkey { items, operation, divisor, targets: [yes, no] }
        ),
        operation = one_of("* old" => Square, "* {n}" => Times(n), "+ {n}" => Plus(n))
    }
    "Monkey 20:\n  Starting items: 140, 12\n  Operation: new = old * 41\n  Test: divisible by 37
    If true: throw to monkey 21\n    If false: throw to monkey 22

Monkey 21:\n  Starting items:\n  Operation: new = old * old\n  Test: divisible by 43
    If true: throw to monkey 22\n    If false: throw to monkey 20"
    => [
        Monkey { items: vec![140, 12], operation: Times(41), divisor: 37, targets: [21, 22] },
        Monkey { items: vec![], operation: Square, divisor: 43, targets: [22, 20] },
    ];

    packets for ["2022/13"] -> Vec<(Packet, Packet)> {
        sections((packet, packet)),
        packet = one_of("{n}" => Integer(n), "[{items:packet,...}]" => List(items))
    }
    "[30,[]]\n[[12]]" => [(List(vec![Integer(30), List(vec![])]), List(vec![List(vec![Integer(12)])]))];

    rock_paths for ["2022/14"] -> Vec<Vec<Point>> { lines("{ -> ...}") }
    "310,40 -> 310,47" => [[Point::new(310, 40), Point::new(310, 47)]];

    sensors for ["2022/15"] -> Vec<(Point, Point)> {
        lines("Sensor at {:place}: closest beacon is at {:place}"),
        place = "x={x}, y={y}" => Point::new(x, y)
    }
    "Sensor at x=71, y=-40: closest beacon is at x=-66, y=93" => [(Point::new(71, -40), Point::new(-66, 93))];

    valves for ["2022/16"] -> Vec<Valve<'_>> {
        lines("Valve {name} has flow rate={rate}; tunnel{'s'?} lead{'s'?} to valve{'s'?} {to, ...}"
            => Valve { name, rate, to })
    }
    "Valve Qx has flow rate=47; tunnels lead to valves Ry, Sz\nValve Ry has flow rate=0; tunnel leads to valve Qx"
    => [Valve { name: "Qx", rate: 47, to: vec!["Ry", "Sz"] }, Valve { name: "Ry", rate: 0, to: vec!["Qx"] }];

    blueprints for ["2022/19"] -> Vec<(u32, Vec<(&str, Vec<(u32, &str)>)>)> {
        lines(wrapped("Blueprint {}: {:robot ...}")),
        robot = "Each {} robot costs {:costs}.",
        costs = list("{} {}", " and ")
    }
    "Blueprint 77: Each tin robot costs 31 tin.\n\nBlueprint 78:\n  Each tin robot costs 9 tin.
  Each jade robot costs 6 tin and 40 salt."
    => [
        (77, vec![("tin", vec![(31, "tin")])]),
        (78, vec![("tin", vec![(9, "tin")]), ("jade", vec![(6, "tin"), (40, "salt")])]),
    ];

    riddle for ["2022/21"] -> Vec<(&str, Job<'_>)> {
        lines("{}: {:job}"), job = one_of("{n}" => Number(n), "{a} {op} {b}" => Sum(a, op, b))
    }
    "plum: pear / lime\nlime: 640" => [("plum", Sum("pear", '/', "lime")), ("lime", Number(640))];

    board for ["2022/22"] -> (Grid<u8>, Vec<Move>) {
        (drawing, many(one_of("L" => TurnLeft, "R" => TurnRight, "{n}" => Forward(n))))
    }
    "  .#\n..\n\n61L7R" => (grid_of(&["  .#", "..  "]), vec![Forward(61), TurnLeft, Forward(7), TurnRight]);

    snafu for ["2022/25"] -> Vec<Vec<i8>> {
        lines(many(one_of("=" => -2, "-" => -1, "0" => 0, "1" => 1, "2" => 2)))
    }
    "2-0==" => [[2, -1, 0, -2, -2]];
}
