use aoc_core::Direction::{self, Down, Left, Right, Up};

#[derive(Debug, PartialEq)]
enum Event {
    Begins(u32),
    Sleeps,
    Wakes,
}

#[derive(Debug, PartialEq)]
enum Route {
    Go(Direction),
    Fork(Vec<Vec<Self>>),
}

#[derive(Debug, PartialEq)]
enum Trait<'a> {
    Weak(Vec<&'a str>),
    Immune(Vec<&'a str>),
}

use {Event::*, Route::*, Trait::*};

recipes! {
    claims for ["2018/03"] -> Vec<(u32, Point, u32, u32)> { lines("#{} @ {}: {}x{}") }
    "#58 @ 300,17: 12x9" => [(58, Point::new(300, 17), 12, 9)];

    guard_log for ["2018/04"] -> Vec<(u16, u8, u8, u8, u8, Event)> {
        lines("[{}-{}-{} {}:{}] {:event}"),
        event = one_of("Guard #{n} begins shift" => Begins(n), "falls asleep" => Sleeps, "wakes up" => Wakes)
    }
    "[1612-02-28 23:47] Guard #640 begins shift\n[1612-02-29 00:09] falls asleep"
    => [(1612, 2, 28, 23, 47, Begins(640)), (1612, 2, 29, 0, 9, Sleeps)];

    steps for ["2018/07"] -> Vec<(char, char)> { lines("Step {} must be finished before step {} can begin.") }
    "Step w must be finished before step k can begin." => [('w', 'k')];

    marbles for ["2018/09"] -> (u32, u32) { "{} players; last marble is worth {} points" }
    "58 players; last marble is worth 3306 points" => (58, 3306);

    stars for ["2018/10"] -> Vec<(Point, Point)> { lines("position=<{}> velocity=<{}>") }
    "position=< 410, -77> velocity=<-4,  6>" => [(Point::new(410, -77), Point::new(-4, 6))];

    pots for ["2018/12"] -> (Vec<bool>, Vec<(Vec<bool>, bool)>) {
        ("initial state: {:pot...}", lines("{:pot...} => {:pot}")),
        pot = one_of("#" => true, "." => false)
    }
    "initial state: .##\n\n#...# => ." => (vec![false, true, true], vec![(vec![true, false, false, false, true], false)]);

    samples for ["2018/16"] -> (Vec<(Vec<u32>, Vec<u32>, Vec<u32>)>, Vec<Vec<u32>>) {
        (sections("Before: [{, ...}]\n{ ...}\nAfter: [{, ...}]"), lines("{ ...}"))
    }
    "Before: [8, 5, 0, 7]\n14 0 1 2\nAfter:  [8, 5, 13, 7]\n\n\n\n6 7 0 3"
    => (vec![(vec![8, 5, 0, 7], vec![14, 0, 1, 2], vec![8, 5, 13, 7])], vec![vec![6, 7, 0, 3]]);

    clay for ["2018/17"] -> Vec<(char, u32, u32, u32)> { lines("{}={}, {_}={}..{}") }
    "y=64, x=212..230" => [('y', 64, 212, 230)];

    device for ["2018/19", "2018/21"] -> (u8, Vec<(&str, u64, u64, u8)>) { ("#ip {}", lines("{} {} {} {}")) }
    "#ip 7\nmuli 6 900 2" => (7, vec![("muli", 6, 900, 2)]);

    doors for ["2018/20"] -> Vec<Route> {
        "^{:route}$",
        route = many(one_of("{way}" => Go(way), "({routes:route|...})" => Fork(routes)))
    }
    "^S(|W(N|E))$"
    => [Go(Down), Fork(vec![vec![], vec![Go(Left), Fork(vec![vec![Go(Up)], vec![Go(Right)]])]])];

    cave for ["2018/22"] -> (u32, Point) { "depth: {}\ntarget: {}" }
    "depth: 2204\ntarget: 31,66" => (2204, Point::new(31, 66));

    nanobots for ["2018/23"] -> Vec<(Point3, i64)> { lines("pos=<{}>, r={}") }
    "pos=<-900,41,77>, r=615" => [(Point3::new(-900, 41, 77), 615)];

    armies for ["2018/24"] -> Vec<Vec<(u32, u32, Option<Vec<Trait<'_>>>, u32, &str, u32)>> {
        sections(("{_}:", lines(
            "{} units each with {} hit points {:traits?} with an attack that does {} {} damage at initiative {}"
        ))),
        traits = "({:kind; ...})",
        kind = one_of("weak to {kinds, ...}" => Weak(kinds), "immune to {kinds, ...}" => Immune(kinds))
    }
    "Snow Guard:
55 units each with 70 hit points (weak to salt, sun; immune to wind) with an attack that does 6 ice damage at initiative 31

Thaw:
9 units each with 400 hit points with an attack that does 81 sun damage at initiative 30"
    => [
        [(55, 70, Some(vec![Weak(vec!["salt", "sun"]), Immune(vec!["wind"])]), 6, "ice", 31)],
        [(9, 400, None, 81, "sun", 30)],
    ];

    constellations for ["2018/25"] -> Vec<[i32; 4]> { lines("{x},{y},{z},{t}" => [x, y, z, t]) }
    "14,-9,0,21" => [[14, -9, 0, 21]];
}
