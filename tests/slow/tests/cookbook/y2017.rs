use std::cmp::Ordering::{self, Equal, Greater, Less};

use aoc_core::Compass::{North, NorthEast, NorthWest, South, SouthEast, SouthWest};
use aoc_core::Direction::{Left, Right};

#[derive(Debug, PartialEq)]
enum Stream {
    Group(Vec<Self>),
    Garbage(usize),
}

#[derive(Debug, PartialEq)]
enum Dance {
    Spin(u8),
    Exchange(u8, u8),
    Partner(char, char),
}

use {Dance::*, Stream::*};

recipes! {
    passphrases for ["2017/04"] -> Vec<Vec<&str>> { lines("{ ...}") }
    "mince pie mince\nfig" => [vec!["mince", "pie", "mince"], vec!["fig"]];

    tower for ["2017/07"] -> Vec<(&str, u32, Vec<&str>)> {
        lines("{name} ({weight}){above:above?}" => (name, weight, above.unwrap_or_default())),
        above = " -> {, ...}"
    }
    "trunk (480) -> bough, twig\ntwig (3)" => [("trunk", 480, vec!["bough", "twig"]), ("twig", 3, vec![])];

    registers for ["2017/08"] -> Vec<(&str, i32, &str, &'static [Ordering], i32)> {
        lines("{} {:change} if {} {:test} {}"),
        change = one_of("inc {}", "dec {n:i32}" => -n),
        test: &[Ordering] = one_of(
            "<" => &[Less], "<=" => &[Less, Equal], "==" => &[Equal],
            ">" => &[Greater], ">=" => &[Greater, Equal], "!=" => &[Less, Greater],
        )
    }
    "zed dec -64 if yak <= 208" => [("zed", 64, "yak", &[Less, Equal][..], 208)];

    stream for ["2017/09"] -> Stream {
        thing,
        thing = one_of(
            "{{{things:thing,...}}}" => Group(things),
            "<{sizes:junk...}>" => Garbage(sizes.iter().sum()),
        ),
        junk = one_of("!{_:char}" => 0, "{_:char}" => 1)
    }
    "{<zz!>},>,{{}}}" => Group(vec![Garbage(4), Group(vec![Group(vec![])])]);

    hex_steps for ["2017/11"] -> Vec<Compass> {
        list(one_of(
            "n" => North, "ne" => NorthEast, "nw" => NorthWest,
            "s" => South, "se" => SouthEast, "sw" => SouthWest,
        ), ",")
    }
    "nw,n,se,s" => [NorthWest, North, SouthEast, South];

    pipes for ["2017/12"] -> Vec<(u32, Vec<u32>)> { lines("{} <-> {, ...}") }
    "70 <-> 71, 95\n71 <-> 70" => [(70, vec![71, 95]), (71, vec![70])];

    firewall for ["2017/13"] -> Vec<(u32, u32)> { lines("{}: {}") }
    "3: 19\n27: 5" => [(3, 19), (27, 5)];

    generators for ["2017/15"] -> Vec<u64> { lines("Generator {_} starts with {}") }
    "Generator P starts with 1207\nGenerator Q starts with 44" => [1207, 44];

    dance for ["2017/16"] -> Vec<Dance> {
        list(one_of("s{n}" => Spin(n), "x{a}/{b}" => Exchange(a, b), "p{a}/{b}" => Partner(a, b)), ",")
    }
    "pp/k,s13,x10/2" => [Partner('p', 'k'), Spin(13), Exchange(10, 2)];

    particles for ["2017/20"] -> Vec<(Point3, Point3, Point3)> { lines("p=<{}>, v=<{}>, a=<{}>") }
    "p=<51,-8,7>, v=< 6,6,-9>, a=<0,12,1>"
    => [(Point3::new(51, -8, 7), Point3::new(6, 6, -9), Point3::new(0, 12, 1))];

    fractal for ["2017/21"] -> Vec<(Vec<&str>, Vec<&str>)> { lines("{:any/...} => {:any/...}") }
    ".#/## => #.#/###/..#" => [(vec![".#", "##"], vec!["#.#", "###", "..#"])];

    components for ["2017/24"] -> Vec<(u32, u32)> { lines("{}/{}") }
    "61/7\n7/58" => [(61, 7), (7, 58)];

    turing_machine for ["2017/25"] -> (char, u32, Vec<(char, Vec<(u8, Direction, char)>)>) {
        (
            "Begin in state {}.",
            "Perform a diagnostic checksum after {} steps.",
            sections(("In state {}:", list(case, "\n"))),
        ),
        case = " If the current value is {_}:
                 - Write the value {}.
                 - Move one slot to the {:side}.
                 - Continue with state {}.",
        side = one_of("left" => Left, "right" => Right)
    }
    "Begin in state Q.\nPerform a diagnostic checksum after 75 steps.\n\nIn state Q:
  If the current value is 0:\n    - Write the value 0.\n    - Move one slot to the left.
    - Continue with state Z.
  If the current value is 1:\n    - Write the value 1.\n    - Move one slot to the right.
    - Continue with state Q."
    => ('Q', 75, vec![('Q', vec![(0, Left, 'Z'), (1, Right, 'Q')])]);
}
