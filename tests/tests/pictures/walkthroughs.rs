//! The bingo boards of 2021 day 4, and the key presses of 2024 day 21.

use aoc_core::{Colour, Direction, Grid};
use tests::{Program, Sandbox};

use crate::image::{self, cells, spelt};

/// The first board wins by its top row, and the second much later by its last column.
fn bingo() -> Sandbox {
    let board = |first: u32| {
        let row =
            |y: u32| Vec::from_iter((0..5).map(|x| (first + 5 * y + x).to_string())).join(" ");
        Vec::from_iter((0..5).map(row)).join("\n")
    };
    let sandbox = Sandbox::new(Program::Aoc);
    let draws = "1,2,35,3,13,4,5,31,40,45,50,55,32";
    sandbox.write("inputs/2021/04.txt", format!("{draws}\n\n{}\n\n{}", board(31), board(1)));
    sandbox
}

#[test]
fn the_winning_boards_have_the_marks_of_their_moment() {
    let expected = "\
First to win: 5 on draw 7 scores 1485

[ 1] [ 2] [ 3] [ 4] [ 5]
  6    7    8    9   10
 11   12  [13]  14   15
 16   17   18   19   20
 21   22   23   24   25

Last to win: 55 on draw 12 scores 45045

[31]  32   33   34  [35]
 36   37   38   39  [40]
 41   42   43   44  [45]
 46   47   48   49  [50]
 51   52   53   54  [55]
";
    assert_eq!(bingo().run("show 2021 4").exits(0).stdout, expected);
}

#[test]
fn the_cards_pick_out_the_winning_lines() {
    let sandbox = bingo();
    sandbox.run("show 2021 4 cards --size 660 --out a.png").exits(0);
    // Each square is sampled off its centre, where its number is.
    let thirds = cells(&image::png(&sandbox.path().join("a.png")), [33, 15], 20);
    let squares = Grid::from_fn(11, 5, |at| thirds[at * 3]);
    let shades = [(Colour::YELLOW, '#'), (Colour::hex(0x1f7a4d), 'x')];
    let shades =
        shades.map(|(colour, letter)| [(colour, letter), (colour.mix(Colour::BLACK, 0.1), letter)]);
    let expected = "#####.x...#\n..........#\n..x.......#\n..........#\n..........#";
    assert_eq!(spelt(&squares, shades.as_flattened()), expected);
}

/// What a robot types at a keypad, whose rows are three `keys` each, when it is sent these presses.
fn replay(presses: &str, keys: &str) -> String {
    let keypad = Grid::from_cells(3, keys.chars().collect());
    let (mut arm, mut typed) = (keypad.find('A').unwrap(), String::new());
    for press in presses.chars() {
        match "^>v<".find(press) {
            Some(way) => arm += Direction::ALL[way],
            None if press == 'A' => typed.push(keypad[arm]),
            None => panic!("there is no {press:?} to press"),
        }
        assert_ne!(keypad[arm], ' ', "{presses} passes over the gap");
    }
    typed
}

/// For each code, the line of each typist, without the typist's name.
fn sequences(walkthrough: &str) -> Vec<Vec<&str>> {
    let lines = |block| str::lines(block).skip(1).map(|line| &line[11..]).collect();
    walkthrough.split("\n\n").map(lines).collect()
}

#[test]
fn the_presses_type_each_code_when_replayed_and_are_the_fewest() {
    let codes = Vec::from_iter((1..1000).step_by(7).map(|number| format!("{number:03}A")));
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.write("inputs/2024/21.txt", codes.join("\n"));
    for robots in [0, 2, 3] {
        let walkthrough =
            sandbox.run(&format!("show 2024 21 --with robots={robots}")).exits(0).stdout;
        let (sequences, mut complexity) = (sequences(&walkthrough), 0);
        assert_eq!(sequences.len(), codes.len());
        for (code, lines) in codes.iter().zip(sequences) {
            assert_eq!(lines.len(), robots + 2);
            for level in 0..robots {
                assert_eq!(replay(lines[level], " ^A<v>"), lines[level + 1]);
            }
            assert_eq!([&replay(lines[robots], "789456123 0A"), lines[robots + 1]], [code; 2]);
            complexity += lines[0].len() * code[..3].parse::<usize>().unwrap();
        }
        // No sequence that works is shorter than the fewest presses, so equal sums mean that each is the fewest.
        let plain =
            sandbox.run(&format!("run 2024 21 1 --variant plain --with robots={robots} --json"));
        assert_eq!(plain.column("answer"), [complexity.to_string()]);
    }
}

#[test]
fn the_timeline_puts_each_press_under_its_cause() {
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.write("inputs/2024/21.txt", "3A");
    let timeline = sandbox.run("show 2024 21 timeline --with robots=1").exits(0).stdout;
    let lines = &sequences(&timeline)[0];
    let places = |line: &str, keys: &str| {
        Vec::from_iter(line.match_indices(|key| keys.contains(key)).map(|found| found.0))
    };
    assert_eq!(places(lines[0], "A"), places(lines[1], "^vA"));
    assert_eq!(places(lines[1], "A"), places(lines[2], "3A"));
    assert_eq!(lines[2].replace(' ', ""), "3A");
}

#[test]
fn presses_beyond_counting_are_refused() {
    Sandbox::new(Program::Aoc)
        .run("show 2024 21 --with robots=25")
        .exits(1)
        .says("limit of 1000000");
}
