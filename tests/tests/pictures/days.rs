//! What each day of 2022 draws agrees with its input and its answers.

use std::collections::HashSet;

use aoc_core::{Colour, Gradient, Grid, Point, read_letters};
use tests::{Program, Sandbox};

use crate::image::{self, Image, cells, spelt};

/// The cells of the picture that `call` draws, which must be `size` cells, at `zoom` pixels to each.
fn drawn(call: &str, text: &str, size: [usize; 2], zoom: usize) -> Image {
    cells(&saved(call, text, zoom * size[0].max(size[1])), size, zoom)
}

fn saved(call: &str, text: &str, pixels: usize) -> Image {
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.write("given.txt", text);
    sandbox
        .run(&format!("show 2022 {call} --input given.txt --size {pixels} --out a.png"))
        .exits(0);
    image::png(&sandbox.path().join("a.png"))
}

fn printed(call: &str, text: &str) -> String {
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox
        .write("given.txt", text)
        .run(&format!("show 2022 {call} --input given.txt"))
        .exits(0)
        .stdout
}

fn stock(day: u8) -> String {
    std::fs::read_to_string(tests::workspace().join(format!("solutions/data/2022/{day:02}.txt")))
        .unwrap()
}

fn answers(day: u8, text: &str) -> Vec<String> {
    let lines = Sandbox::new(Program::Aoc).solve(&format!("2022 {day}"), text);
    lines.iter().map(|line| line["answer"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn day08_shades_the_trees_and_marks_the_best() {
    let forest = "00000\n01230\n01910\n00000";
    let heights = printed("8 heights", forest);
    assert!(
        heights.starts_with("\n :=*\n :O:\n\nThe tree at 2,2 has the best score, 8\n"),
        "{heights}"
    );
    // Row 1 scores 1, 4 and 6, against the best tree's 8.
    let scenic = drawn("8 scenic", forest, [5, 4], 20);
    assert_eq!(scenic[Point::new(2, 2)], Colour::WHITE);
    assert_eq!(scenic[Point::new(3, 1)], Gradient::INFERNO.at(6_f64.ln_1p() / 8_f64.ln_1p()));
    assert_eq!(scenic[Point::ORIGIN], Gradient::INFERNO.at(0.0));
}

#[test]
fn day09_draws_the_trail_of_the_last_knot() {
    let trail = |knots: usize| {
        let drawing = printed(&format!("9 --with knots={knots}"), "R 5\nD 4");
        let rows = drawing.lines().take_while(|line| !line.starts_with("The tail"));
        Vec::from_iter(rows.map(|row| row.replace(|shade| !" O".contains(shade), "#"))).join("\n")
    };
    assert_eq!(trail(2), "O####\n     #\n     #\n     #");
    assert_eq!(trail(3), "O###\n    #\n     #");
}

#[test]
fn day10_spells_the_answer() {
    let screen = drawn("10", &stock(10), [40, 6], 1);
    assert_eq!(read_letters(screen.find_all(Colour::GREEN)).unwrap(), answers(10, &stock(10))[1]);
}

#[test]
fn day12_draws_a_path_that_can_be_climbed() {
    // The square under S is nearer to the end, but too high to step on.
    let hill = "Sabcdefghijklm\ncdefghijklmnon\nEyxwvutsrqpppo";
    let drawn = drawn("12", hill, [14, 3], 10);
    let path = spelt(&drawn, &[(Colour::WHITE, '#'), (Colour::RED, 'E')]);
    assert_eq!(path.matches('#').count().to_string(), answers(12, hill)[0]);
    assert!(path.starts_with("###") && path.contains("\n..") && path.contains("\nE####"), "{path}");
    assert_eq!(drawn[Point::new(0, 1)], Gradient::VIRIDIS.at(2.0 / 25.0));
}

#[test]
fn day14_draws_each_grain() {
    let cave = |image: Image| {
        let kinds = image.map(|&cell| match cell {
            Colour::BACKGROUND => '.',
            _ if cell == Colour::hex(0x5a6ea8) => '#',
            _ => 'o',
        });
        kinds.to_string()
    };
    let ledge = "498,3 -> 502,3";
    assert_eq!(cave(drawn("14 abyss", ledge, [5, 4], 1)), ".....\n..o..\n.ooo.\n#####");
    let piled = ".....o.....\n....ooo....\n...ooooo...\n..o#####o..\n.ooo...ooo.\n###########";
    assert_eq!(cave(drawn("14 floor", ledge, [11, 6], 1)), piled);
}

#[test]
fn day15_marks_the_gap_among_the_diamonds() {
    let frequency: i64 = answers(15, &stock(15))[1].parse().unwrap();
    let gap = Point::new(frequency / 4_000_000, frequency % 4_000_000);
    // With its border, the search area is 5,600,000 cells across, here at 20,000 to a pixel.
    let map = drawn("15 diamonds", &stock(15), [280, 280], 1);
    let pixel = |at: Point| Point::new(at.x / 20_000 + 40, at.y / 20_000 + 40);
    assert!(map.find_all(Colour::WHITE).count() > 0);
    assert!(map.find_all(Colour::WHITE).all(|ring| ring.chebyshev(pixel(gap)) <= 8));
    let blank = Vec::from_iter(map.find_all(Colour::BACKGROUND));
    assert!(!blank.is_empty() && blank.iter().all(|at| at.chebyshev(Point::new(140, 140)) > 100));

    let close_up = drawn("15 gap", &stock(15), [37, 37], 10);
    assert_eq!(close_up[Point::new(18, 18)], Colour::WHITE);
    assert_eq!(close_up.find(Colour::BACKGROUND), None);
}

#[test]
fn day15_is_drawn_even_without_an_answer() {
    let drawing = printed("15 --with limit=4", "Sensor at x=2, y=2: closest beacon is at x=2, y=4");
    assert!(drawing.starts_with("#####\n#") && drawing.contains("several gaps"), "{drawing}");
}

#[test]
fn day18_hides_a_pocket_until_it_is_cut_open() {
    let shell = "1,1,0\n1,1,2\n1,0,1\n1,2,1\n0,1,1\n2,1,1";
    assert_eq!(saved("18 droplet", shell, 100).find(Colour::BLUE), None);
    let cut = saved("18 pockets", shell, 100);
    assert!(cut.rows().take(100).flatten().filter(|&&pixel| pixel == Colour::BLUE).count() > 300);

    // A lone cube is a hexagon with three faces, each in its own shade.
    let cube = cells(&saved("18", "5,5,5", 160), [7, 8], 20);
    let faces = [(3, 1), (1, 4), (5, 4), (0, 0)].map(|(x, y)| cube[Point::new(x, y)]);
    assert_eq!((HashSet::from(faces).len(), faces[3]), (4, Colour::BACKGROUND));
}

#[test]
fn day20_stacks_the_repeats_on_the_distinct_numbers() {
    // Three bars: a 0, nothing, and four 2s. The plot is 200 pixels high, and ends at row 220.
    let chart = saved("20", "2\n0\n2\n2\n2", 445);
    let column = |x: i64| {
        let count = |colour| (0..220).filter(|&y| chart[Point::new(x, y)] == colour).count();
        [Colour::BLUE, Colour::ORANGE].map(|colour| (count(colour) + 5) / 50)
    };
    assert_eq!([100, 250, 400].map(column), [[1, 0], [0, 0], [1, 3]]);
}

#[test]
fn day22_wraps_round_the_board_or_over_the_cube() {
    let net =
        "   ...\n   ...\n   ...\n............\n............\n............\n   ...\n   ...\n   ...";
    let walk = |name: &str| {
        let drawn = drawn(&format!("22 {name}"), &format!("{net}\n\n0R1R2"), [14, 11], 20);
        let is_tile = |&(_, cell): &(Point, Colour)| {
            ![Colour::BACKGROUND, Colour::hex(0x23264a)].contains(&cell)
        };
        let crossed = drawn.points().map(|at| (at - Point::new(1, 1), drawn[at])).filter(is_tile);
        let end = drawn.find(Colour::WHITE).unwrap() - Point::new(1, 1);
        (Vec::from_iter(crossed.map(|(at, _)| at.to_string())).join(" "), end)
    };
    assert_eq!(walk("flat"), ("3,0 3,1 4,1 5,1".to_owned(), Point::new(4, 1)));
    assert_eq!(walk("cube"), ("3,0 3,1 1,3 1,4".to_owned(), Point::new(1, 4)));
}

#[test]
fn day23_moves_the_elves_round_by_round() {
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox
        .write("pair.txt", "##")
        .run("show 2022 23 --input pair.txt --size 4 --out a.gif")
        .exits(0);
    let colours = [(Colour::hex(0x23a862), '#'), (Colour::YELLOW, 'm')];
    let frames = image::gif(&sandbox.path().join("a.gif"));
    let frames = frames.iter().map(|(image, _)| spelt(&cells(image, [4, 2], 1), &colours));
    let expected = ["....\n.##.", ".mm.\n....", "....\n.mm.", "....\nm..m", "....\n#..#"];
    assert_eq!(Vec::from_iter(frames), expected);
}

#[test]
fn day24_draws_three_trips_from_gate_to_gate() {
    // The blizzard is in the way on the first trip, which waits for it at the gate.
    let valley = "#.###\n#.<.#\n#...#\n###.#";
    let drawing = printed("24", valley);
    let minutes =
        drawing.lines().last().unwrap().split(' ').filter_map(|word| word.parse::<u32>().ok());
    let minutes = Vec::from_iter(minutes);
    assert_eq!(
        [minutes[0], minutes.iter().sum()].map(|time| time.to_string())[..],
        answers(24, valley)
    );

    let panels = drawn("24 trips", valley, [5, 14], 10);
    for (top, colour) in [(0, Colour::YELLOW), (5, Colour::RED), (10, Colour::GREEN)] {
        let steps = panels.distances([Point::new(1, top)], |_, to| panels[to] == colour);
        assert_eq!(steps[Point::new(3, top + 3)], Some(5));
    }
}

#[test]
fn day24_counts_the_minutes_in_reach() {
    // In a calm corridor, each trip has three, two and one minutes for its tiles in turn.
    let heat = drawn("24 reachable", "#.###\n#...#\n###.#", [5, 3], 1);
    let expected = [7.0, 6.0, 5.0].map(|minutes| Gradient::INFERNO.at(minutes / 7.0));
    assert_eq!(Grid::from_fn(3, 1, |at| heat[at + Point::new(1, 1)]).cells(), expected);
}

#[test]
fn a_day_too_large_for_memory_is_refused() {
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.write("deep.txt", "499,5000 -> 501,5000");
    sandbox
        .run("show 2022 14 floor --input deep.txt")
        .exits(1)
        .says("10005 by 5003 cells passes the limit");
}
