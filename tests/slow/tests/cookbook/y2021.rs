#[derive(Debug, PartialEq)]
enum Snailfish {
    Regular(u8),
    Pair(Box<[Self; 2]>),
}

use Snailfish::*;

recipes! {
    course for ["2021/02"] -> Vec<Point> {
        lines(one_of(
            "forward {n}" => Point::new(n, 0),
            "down {n}" => Point::new(0, n),
            "up {n:i64}" => Point::new(0, -n),
        ))
    }
    "up 14\nforward 60" => [Point::new(0, -14), Point::new(60, 0)];

    diagnostics for ["2021/03"] -> Vec<u16> { lines(bin) }
    "0010011\n1110000" => [19, 112];

    bingo for ["2021/04"] -> (Vec<u8>, Vec<Vec<Vec<u8>>>) { ("{,...}", sections(lines("{ ...}"))) }
    "40,3,99\n\n 3 40\n71  8\n\n99  5\n 6 62"
    => (vec![40, 3, 99], vec![vec![vec![3, 40], vec![71, 8]], vec![vec![99, 5], vec![6, 62]]]);

    vents for ["2021/05"] -> Vec<(Point, Point)> { lines("{} -> {}") }
    "40,12 -> 52,24" => [(Point::new(40, 12), Point::new(52, 24))];

    displays for ["2021/08"] -> Vec<(Vec<&str>, Vec<&str>)> { lines("{ ...} | { ...}") }
    "ga gad | dag ag" => [(vec!["ga", "gad"], vec!["dag", "ag"])];

    brackets for ["2021/10"] -> Vec<Vec<char>> { lines(many(char)) }
    "<{]\n(" => [vec!['<', '{', ']'], vec!['(']];

    origami for ["2021/13"] -> (Vec<Point>, Vec<(char, i64)>) { (lines(Point), lines("fold along {}={}")) }
    "44,21\n\nfold along x=30" => (vec![Point::new(44, 21)], vec![('x', 30)]);

    polymer for ["2021/14"] -> (&str, Vec<(char, char, char)>) { (word, lines("{}{} -> {}")) }
    "XYZZY\n\nZY -> X" => ("XYZZY", vec![('Z', 'Y', 'X')]);

    transmission for ["2021/16"] -> Vec<u32> {
        many("{c:char}" => c.to_digit(16).ok_or("expected a hexadecimal digit")?)
    }
    "7E0B" => [7, 14, 0, 11];

    target for ["2021/17"] -> (i32, i32, i32, i32) { "target area: x={}..{}, y={}..{}" }
    "target area: x=404..440, y=-33..-12" => (404, 440, -33, -12);

    snailfish for ["2021/18"] -> Vec<Snailfish> {
        lines(number),
        number = one_of("{n}" => Regular(n), "[{left:number},{right:number}]" => Pair(Box::new([left, right])))
    }
    "[17,[0,12]]" => [Pair(Box::new([Regular(17), Pair(Box::new([Regular(0), Regular(12)]))]))];

    scanners for ["2021/19"] -> Vec<Vec<Point3>> { sections(("--- scanner {_} ---", lines(Point3))) }
    "--- scanner 50 ---\n11,-22,33\n\n--- scanner 51 ---\n-7,0,70"
    => [[Point3::new(11, -22, 33)], [Point3::new(-7, 0, 70)]];

    image for ["2021/20"] -> (Vec<bool>, Grid<bool>) {
        (many(pixel), grid(pixel)), pixel = one_of("#" => true, "." => false)
    }
    "#..\n\n.#\n##" => (vec![true, false, false], Grid::from_cells(2, vec![false, true, true, true]));

    dice for ["2021/21"] -> Vec<u8> { lines("Player {_} starting position: {}") }
    "Player A starting position: 12\nPlayer B starting position: 15" => [12, 15];

    reboot for ["2021/22"] -> Vec<(bool, Vec<(i64, i64)>)> {
        lines("{:state} {:range,...}"),
        state = one_of("on" => true, "off" => false),
        range = "{_:char}={}..{}"
    }
    "off x=-3..70,y=61..62,z=-90..-80" => [(false, vec![(-3, 70), (61, 62), (-90, -80)])];
}
