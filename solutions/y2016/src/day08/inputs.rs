use aoc_core::{Unusual, scaled, unusual_inputs};

use super::*;

const WIDTH: usize = 50;
const HEIGHT: usize = 6;
const LETTER_WIDTH: usize = 5;
const LETTERS: &str = "\
.##..###...##..####.####..##..#..#...##.#..#.#.....##..###..###..#..#.####.
#..#.#..#.#..#.#....#....#..#.#..#....#.#.#..#....#..#.#..#.#..#.#..#....#.
#..#.###..#....###..###..#....####....#.##...#....#..#.#..#.#..#.#..#...#..
####.#..#.#....#....#....#.##.#..#....#.#.#..#....#..#.###..###..#..#..#...
#..#.#..#.#..#.#....#....#..#.#..#.#..#.#.#..#....#..#.#....#.#..#..#.#....
#..#.###...##..####.#.....###.#..#..##..#..#.####..##..#....#..#..##..####.";

/// Works backward from the letters: their pixels are rotated into the corner, and put out there.
#[generator(8, seed = 1)]
fn card(rng: &mut Rng, scale: f64) -> String {
    let mut card =
        Card { screen: random_letters(rng, scaled(10, scale.min(1.0), 1)), lines: vec![] };
    while card.screen.count(true) > 0 {
        for _ in 0..scaled(2, scale, 1) {
            card.undo_row_rotation(rng.range(0..HEIGHT), rng.range(1..WIDTH));
        }
        // A few neighbouring columns each bring a pixel to the top row.
        let leftmost = card.screen.find_all(true).map(|at| at.x as usize).min().unwrap_or(0);
        for x in leftmost..WIDTH.min(leftmost + rng.range(2..=12_usize)) {
            let highest = card.screen.column(x).position(|&is_lit| is_lit);
            card.undo_column_rotation(x, highest.unwrap_or(0));
        }
        card.undo_row_rotation(0, leftmost);
        card.undo_rectangle();
    }
    card.lines.into_iter().rev().collect()
}

fn random_letters(rng: &mut Rng, count: usize) -> Grid<bool> {
    let sheet = parse!(LETTERS, grid).expect("the letters are a grid").map(|&pixel| pixel == b'#');
    let corner = |index: usize| Point::new((index * LETTER_WIDTH) as i64, 0);
    let size = Point::new(LETTER_WIDTH as i64, HEIGHT as i64);
    let mut screen = Grid::new(WIDTH, HEIGHT, false);
    for place in 0..count {
        let letter = rng.range(0..sheet.width() / LETTER_WIDTH);
        screen.paste(corner(place), &sheet.crop(corner(letter), size));
    }
    screen
}

/// The last lines of a card, in reverse, and the screen as it must be before them.
struct Card {
    screen: Grid<bool>,
    lines: Vec<String>,
}

impl Card {
    fn undo_row_rotation(&mut self, y: usize, by: usize) {
        if by > 0 {
            let reverse = Operation::RotateRow { y, by: WIDTH - by };
            reverse.apply(&mut self.screen).expect("the row is on the screen");
            self.lines.push(format!("rotate row y={y} by {by}\n"));
        }
    }

    fn undo_column_rotation(&mut self, x: usize, by: usize) {
        if by > 0 {
            let reverse = Operation::RotateColumn { x, by: HEIGHT - by };
            reverse.apply(&mut self.screen).expect("the column is on the screen");
            self.lines.push(format!("rotate column x={x} by {by}\n"));
        }
    }

    fn undo_rectangle(&mut self) {
        let width = self.screen.row(0).iter().take_while(|&&is_lit| is_lit).count();
        let height = self.screen.rows().take_while(|row| !row[..width].contains(&false)).count();
        self.screen.paste(Point::ORIGIN, &Grid::new(width, height, false));
        self.lines.push(format!("rect {width}x{height}\n"));
    }
}

unusual_inputs!(
    8,
    [
        Unusual::new("rect 50x6\nrect 2x2").gives(1, 300).refused(2, "not all letters"),
        Unusual::new("rect 1x1\nrotate row y=0 by 5000\nrect 1x1").gives(1, 1),
        Unusual::new("rect 3x1\nrotate column x=2 by 3")
            .with("width", 3)
            .with("height", 2)
            .gives(1, 3),
        Unusual::new("rect 51x1").refused(1, "does not fit"),
        Unusual::new("rotate row y=6 by 1").refused(1, "no row 6"),
        Unusual::new("rotate column x=50 by 1").refused(1, "no column 50"),
    ]
);
