use aoc_core::Direction::{Down, Left, Up};

#[derive(Debug, PartialEq)]
enum Shuffle {
    Reverse,
    Cut(i64),
    Deal(i64),
}

use Shuffle::*;

recipes! {
    wires for ["2019/03"] -> Vec<Vec<(Direction, u32)>> { lines(list("{}{}", ",")) }
    "D140,L9\nU61" => [vec![(Down, 140), (Left, 9)], vec![(Up, 61)]];

    password_range for ["2019/04"] -> (u32, u32) { "{}-{}" }
    "20500-31999" => (20500, 31999);

    orbits for ["2019/06"] -> Vec<(&str, &str)> { lines("{}){}") }
    "SUN)7QX\n7QX)Z" => [("SUN", "7QX"), ("7QX", "Z")];

    moons for ["2019/12"] -> Vec<Point3> { lines("<x={x}, y={y}, z={z}>" => Point3::new(x, y, z)) }
    "<x=33, y=-27, z=60>" => [Point3::new(33, -27, 60)];

    reactions for ["2019/14"] -> Vec<(Vec<(u64, &str)>, (u64, &str))> {
        lines("{:amount, ...} => {:amount}"), amount = "{} {}"
    }
    "12 SUGAR, 40 FLOUR => 6 BUN" => [(vec![(12, "SUGAR"), (40, "FLOUR")], (6, "BUN"))];

    shuffles for ["2019/22"] -> Vec<Shuffle> {
        lines(one_of("deal into new stack" => Reverse, "cut {n}" => Cut(n), "deal with increment {n}" => Deal(n)))
    }
    "cut -111\ndeal into new stack\ndeal with increment 101" => [Cut(-111), Reverse, Deal(101)];
}
