use aoc_core::Direction::{Left, Right, Up};

#[derive(Debug, PartialEq)]
enum Module {
    FlipFlop,
    Conjunction,
    Broadcaster,
}

use Module::*;

recipes! {
    cubes for ["2023/02"] -> Vec<(u32, Vec<Vec<(u32, &str)>>)> {
        lines("Game {}: {:draw; ...}"), draw = list("{} {}", ", ")
    }
    "Game 140: 31 pink, 2 grey; 27 grey" => [(140, vec![vec![(31, "pink"), (2, "grey")], vec![(27, "grey")]])];

    scratchcards for ["2023/04"] -> Vec<(Vec<u32>, Vec<u32>)> { lines("Card {_:u32}: { ...} | { ...}") }
    "Card   300:  7 150 |  4 150 111" => [(vec![7, 150], vec![4, 150, 111])];

    almanac for ["2023/05"] -> (Vec<u64>, Vec<Vec<(u64, u64, u64)>>) {
        ("seeds: { ...}", sections(("{_} map:", lines("{} {} {}"))))
    }
    "seeds: 600 21\n\nbulb-to-pot map:\n5 610 30\n\npot-to-shed map:\n900 0 8"
    => (vec![600, 21], vec![vec![(5, 610, 30)], vec![(900, 0, 8)]]);

    races for ["2023/06"] -> (Vec<u64>, Vec<u64>) { "Time: { ...}\nDistance: { ...}" }
    "Time:      12   104\nDistance:  20  2500" => (vec![12, 104], vec![20, 2500]);

    hands for ["2023/07"] -> Vec<(Vec<char>, u32)> { lines("{...} {}") }
    "9A9Q4 1203" => [(vec!['9', 'A', '9', 'Q', '4'], 1203)];

    network for ["2023/08"] -> (Vec<Direction>, Vec<(&str, &str, &str)>) {
        (many(Direction), lines("{} = ({}, {})"))
    }
    "RRL\n\nELF = (HAT, 7UP)" => (vec![Right, Right, Left], vec![("ELF", "HAT", "7UP")]);

    springs for ["2023/12"] -> Vec<(&str, Vec<usize>)> { lines("{:any} {,...}") }
    "#?..??# 2,3" => [("#?..??#", vec![2, 3])];

    lenses for ["2023/15"] -> Vec<(&str, Option<u8>)> {
        list(one_of("{label}={n}" => (label, Some(n)), "{label}-" => (label, None)), ",")
    }
    "fog=8,dew-" => [("fog", Some(8)), ("dew", None)];

    dig_plan for ["2023/18"] -> Vec<(Direction, u32, u32)> { lines("{} {} (#{:hex})") }
    "U 44 (#0ff1ce)" => [(Up, 44, 0x0f_f1ce)];

    workflows for ["2023/19"] -> (Vec<(&str, Vec<(char, char, u32, &str)>, &str)>, Vec<[u32; 4]>) {
        (lines("{}{{{:test,...},{}}}"), lines("{{x={x},m={m},a={a},s={s}}}" => [x, m, a, s])),
        test = "{}{}{}:{}"
    }
    "sort{m>50:keep,s<6:R,same}\n\n{x=5,m=60,a=700,s=8}"
    => (vec![("sort", vec![('m', '>', 50, "keep"), ('s', '<', 6, "R")], "same")], vec![[5, 60, 700, 8]]);

    modules for ["2023/20"] -> Vec<(Module, &str, Vec<&str>)> {
        lines("{:kind}{} -> {, ...}"),
        kind = one_of("%" => FlipFlop, "&" => Conjunction, "" => Broadcaster)
    }
    "mast -> bell, horn\n&bell -> horn"
    => [(Broadcaster, "mast", vec!["bell", "horn"]), (Conjunction, "bell", vec!["horn"])];

    bricks for ["2023/22"] -> Vec<(Point3, Point3)> { lines("{}~{}") }
    "14,3,500~14,6,500" => [(Point3::new(14, 3, 500), Point3::new(14, 6, 500))];

    hailstones for ["2023/24"] -> Vec<(Point3, Point3)> { lines("{} @ {}") }
    "700, 81, 950 @ -14,  6, 33" => [(Point3::new(700, 81, 950), Point3::new(-14, 6, 33))];
}
