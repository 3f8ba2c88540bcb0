use aoc_core::Compass::{East, NorthEast, NorthWest, SouthEast, SouthWest, West};

use crate::support::grid_of;

#[derive(Debug, PartialEq)]
enum Docking<'a> {
    Mask(&'a str),
    Write(u64, u64),
}

#[derive(Debug, PartialEq)]
enum Expression {
    Number(u64),
    Chain(Box<Self>, Vec<(char, Self)>),
}

#[derive(Debug, PartialEq)]
enum Rule {
    Letter(char),
    Either(Vec<Vec<u32>>),
}

use {Docking::*, Expression::*, Rule::*};

recipes! {
    passwords for ["2020/02"] -> Vec<(u8, u8, char, &str)> { lines("{}-{} {}: {}") }
    "4-11 s: mistletoes" => [(4, 11, 's', "mistletoes")];

    passports for ["2020/04"] -> Vec<Vec<(&str, &str)>> { sections(list("{}:{:any}", one_of(" ", "\n"))) }
    "hat:#0a0b0c age:912\nhgt:48cm\n\nage:77"
    => [vec![("hat", "#0a0b0c"), ("age", "912"), ("hgt", "48cm")], vec![("age", "77")]];

    seats for ["2020/05"] -> Vec<u32> {
        lines("{bits:bit...}" => bits.iter().fold(0, |seat, bit| seat << 1 | bit)),
        bit: u32 = one_of("F" => 0, "L" => 0, "B" => 1, "R" => 1)
    }
    "FFFFFBFLRR" => [0b1_0011];

    customs for ["2020/06"] -> Vec<Vec<&str>> { sections(lines(word)) }
    "qz\nzkq\n\nm" => [vec!["qz", "zkq"], vec!["m"]];

    bags for ["2020/07"] -> Vec<(&str, Vec<(u32, &str)>)> {
        lines("{:any} bags contain {:contents}."),
        contents = one_of("no other bags" => vec![], list("{} {:any} bag{'s'?}", ", "))
    }
    "icy mint bags contain 1 warm rust bag, 8 flat fawn bags.\nflat fawn bags contain no other bags."
    => [("icy mint", vec![(1, "warm rust"), (8, "flat fawn")]), ("flat fawn", vec![])];

    boot_code for ["2020/08"] -> Vec<(&str, i32)> { lines("{} {}") }
    "jmp +740\nacc -86" => [("jmp", 740), ("acc", -86)];

    buses for ["2020/13"] -> (u64, Vec<Option<u64>>) { (u64, list(one_of("x" => None, "{n}" => Some(n)), ",")) }
    "5150\n43,x,x,101" => (5150, vec![Some(43), None, None, Some(101)]);

    docking for ["2020/14"] -> Vec<Docking<'_>> {
        lines(one_of("mask = {bits}" => Mask(bits), "mem[{at}] = {value}" => Write(at, value)))
    }
    "mask = 10XX1\nmem[302] = 7755" => [Mask("10XX1"), Write(302, 7755)];

    tickets for ["2020/16"] -> (Vec<(&str, u32, u32, u32, u32)>, Vec<u32>, Vec<Vec<u32>>) {
        (lines("{:any}: {}-{} or {}-{}"), "your ticket:", "{,...}", "nearby tickets:", lines("{,...}"))
    }
    "sleigh bay: 20-31 or 60-72\n\nyour ticket:\n25,61\n\nnearby tickets:\n70,90"
    => (vec![("sleigh bay", 20, 31, 60, 72)], vec![25, 61], vec![vec![70, 90]]);

    homework for ["2020/18"] -> Vec<Expression> {
        lines(chain),
        chain = "{first:atom}{rest:operation...}" => Chain(Box::new(first), rest),
        operation = " {} {:atom}",
        atom = one_of("{n}" => Number(n), "({:chain})")
    }
    "(70 * 11) + 13"
    => [Chain(Box::new(Chain(Box::new(Number(70)), vec![('*', Number(11))])), vec![('+', Number(13))])];

    messages for ["2020/19"] -> (Vec<(u32, Rule)>, Vec<&str>) {
        (lines("{}: {:rule}"), lines(word)),
        rule = one_of("\"{c}\"" => Letter(c), "{choices:sequence | ...}" => Either(choices)),
        sequence = "{ ...}"
    }
    "200: 300 300 | 300\n300: \"z\"\n\nzz"
    => (vec![(200, Either(vec![vec![300, 300], vec![300]])), (300, Letter('z'))], vec!["zz"]);

    tiles for ["2020/20"] -> Vec<(u32, Grid<u8>)> { sections(("Tile {}:", grid)) }
    "Tile 88:\n#.\n.#\n\nTile 41:\n##\n.." => [(88, grid_of(&["#.", ".#"])), (41, grid_of(&["##", ".."]))];

    foods for ["2020/21"] -> Vec<(Vec<&str>, Vec<&str>)> { lines("{ ...} (contains {, ...})") }
    "zorp blen (contains celery, lupin)" => [(vec!["zorp", "blen"], vec!["celery", "lupin"])];

    decks for ["2020/22"] -> Vec<Vec<u8>> { sections(("Player {_}:", lines(u8))) }
    "Player 1:\n71\n64\n\nPlayer 2:\n90" => [vec![71, 64], vec![90]];

    hex_paths for ["2020/24"] -> Vec<Vec<Compass>> {
        lines(many(one_of(
            "e" => East, "ne" => NorthEast, "se" => SouthEast,
            "w" => West, "nw" => NorthWest, "sw" => SouthWest,
        )))
    }
    "wswene" => [[West, SouthWest, East, NorthEast]];
}
