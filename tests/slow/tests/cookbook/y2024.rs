use aoc_core::Direction::{Down, Left, Up};

use crate::support::grid_of;

#[derive(Debug, PartialEq)]
enum Instruction {
    Multiply(u32, u32),
    Enable,
    Disable,
}

use Instruction::*;

recipes! {
    two_lists for ["2024/01"] -> Vec<(u32, u32)> { lines("{} {}") }
    "520   17\n88   403" => [(520, 17), (88, 403)];

    corrupted_memory for ["2024/03"] -> Vec<Instruction> {
        scan(one_of("mul({a:1-3digits},{b:1-3digits})" => Multiply(a, b), "do()" => Enable, "don't()" => Disable))
    }
    "~mul(70,9)mul(1,don't()\n;mul( 5,5)do()" => [Multiply(70, 9), Disable, Enable];

    print_queue for ["2024/05"] -> (Vec<(u8, u8)>, Vec<Vec<u8>>) { (lines("{}|{}"), lines("{,...}")) }
    "104|8\n\n8,104,200" => (vec![(104, 8)], vec![vec![8, 104, 200]]);

    equations for ["2024/07"] -> Vec<(u64, Vec<u64>)> { lines("{}: { ...}") }
    "5555: 101 55" => [(5555, vec![101, 55])];

    claw_machines for ["2024/13"] -> Vec<(Point, Point, Point)> {
        sections("Button A: {:step}\nButton B: {:step}\nPrize: {:step}"),
        step = "X{'='?}{x}, Y{'='?}{y}" => Point::new(x, y)
    }
    "Button A: X+105, Y+3\nButton B: X+7, Y+120\nPrize: X=217, Y=126"
    => [(Point::new(105, 3), Point::new(7, 120), Point::new(217, 126))];

    robots for ["2024/14"] -> Vec<(Point, Point)> { lines("p={} v={}") }
    "p=140,33 v=-120,8" => [(Point::new(140, 33), Point::new(-120, 8))];

    warehouse for ["2024/15"] -> (Grid<u8>, Vec<Direction>) {
        (grid, "{rows:rows}" => rows.concat()), rows = lines(many(Direction))
    }
    "#@O\n#..\n\nv<\n^" => (grid_of(&["#@O", "#.."]), vec![Down, Left, Up]);

    computer for ["2024/17"] -> (Vec<u64>, Vec<u8>) { (lines("Register {_}: {}"), "Program: {,...}") }
    "Register A: 5150\nRegister B: 12\n\nProgram: 7,7,6,1" => (vec![5150, 12], vec![7, 7, 6, 1]);

    towels for ["2024/19"] -> (Vec<&str>, Vec<&str>) { ("{, ...}", lines(word)) }
    "uu, wgu\n\nwguuu" => (vec!["uu", "wgu"], vec!["wguuu"]);

    door_codes for ["2024/21"] -> Vec<Vec<u8>> { lines("{:digit...}A") }
    "0071A" => [[0, 0, 7, 1]];

    gates for ["2024/24"] -> (Vec<(&str, u8)>, Vec<(&str, &str, &str, &str)>) {
        (lines("{}: {}"), lines("{} {} {} -> {}"))
    }
    "x70: 1\n\nx70 XOR elk -> z70" => (vec![("x70", 1)], vec![("x70", "XOR", "elk", "z70")]);
}
