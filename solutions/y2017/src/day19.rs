//! A Series of Tubes. A packet enters a diagram at the top and follows its line, straight over every crossing.
//! Part 1 asks for the letters that it passes, and part 2 for the number of its steps.
//!
//! In a real diagram it is enough to go straight on, and at a `+` to turn to the side that is not blank. Where
//! lines lie close together, that side may hold a line that only runs past:
//!
//! ```text
//! |+--      Coming up to this corner, the packet turns right. The `|` on its left does not lead away from it.
//! ||
//! ```
//!
//! So each way out is graded by how plainly it leads on, and the best is taken. A letter on a crossing is read
//! twice, and the line may go on after its last letter. It is an error if a part of the diagram is never
//! reached, as happens when its lines have lost their leading spaces.

mod inputs;
mod show;

use aoc_core::prelude::*;

const BLANK: u8 = b' ';
const CORNER: u8 = b'+';

#[input]
fn diagram(text: &str) -> Result<Grid<u8>> {
    let diagram = parse!(text, drawing)?;
    let is_known =
        |byte| matches!(byte, b'|' | b'-' | CORNER | BLANK | b'A'..=b'Z' | b'\r' | b'\n');
    if let Some(place) = text.bytes().position(|byte| !is_known(byte)) {
        return Err(Error::at(&text[place..], "expected a line, a corner or a capital letter"));
    }
    Ok(diagram)
}

#[day(19, answer = ("LSOAURPYQW", 15010))]
#[example(answer = ("ONEL", 32))]
fn letters_and_steps(diagram: &Grid<u8>) -> Result<(Result<String>, usize)> {
    let route = route(diagram)?;
    let symbols = route.iter().map(|&at| char::from(diagram[at]));
    let letters: String = symbols.filter(char::is_ascii_uppercase).collect();
    if letters.is_empty() {
        return Ok((Err(Error::new("the packet passes no letter")), route.len()));
    }
    Ok((Ok(letters), route.len()))
}

fn route(diagram: &Grid<u8>) -> Result<Vec<Point>> {
    let top_row = (0..diagram.size().x).map(|x| Point::new(x, 0));
    let entries: Vec<Point> = top_row.filter(|&at| diagram[at] == b'|').collect();
    let [mut at] = entries[..] else { bail!("just one line must enter at the top") };

    let mut way = Direction::Down;
    let mut route = vec![at];
    let mut unreached = diagram.map(|&symbol| symbol != BLANK);
    unreached[at] = false;
    while let Some(next_way) = way_on(diagram, at, way)? {
        way = next_way;
        at += way;
        route.push(at);
        unreached[at] = false;
        // No cell can be entered in more than four ways.
        ensure!(route.len() <= 4 * diagram.cells().len(), "the packet goes round in a loop");
    }
    if let Some(missed) = unreached.find(true) {
        bail!("the line ends at {at} and never reaches {missed}: has the diagram lost its indent?");
    }
    Ok(route)
}

/// How plainly a line leads on from a cell, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lead {
    Nowhere,
    /// It goes on beyond one or more lines that cross it.
    UnderCrossing,
    /// To a letter or a corner, which do not show a direction.
    ToMark,
    ToLine,
}

fn line_for(way: Direction) -> u8 {
    match way {
        Direction::Up | Direction::Down => b'|',
        Direction::Left | Direction::Right => b'-',
    }
}

fn lead(diagram: &Grid<u8>, from: Point, way: Direction) -> Lead {
    let along = line_for(way);
    let across = line_for(way.turn_left());
    let next = from + way;
    let mut beyond = next;
    while diagram.get(beyond) == Some(&across) {
        beyond += way;
    }
    match diagram.get(beyond) {
        None | Some(&BLANK) => Lead::Nowhere,
        Some(_) if beyond != next => Lead::UnderCrossing,
        Some(&symbol) if symbol == along => Lead::ToLine,
        Some(_) => Lead::ToMark,
    }
}

/// The way in which the packet leaves a cell, or `None` at the end of the line.
fn way_on(diagram: &Grid<u8>, at: Point, way: Direction) -> Result<Option<Direction>> {
    let symbol = diagram[at];
    // The packet only goes under a crossing if its line goes on beyond.
    if symbol == line_for(way.turn_left()) {
        return Ok(Some(way));
    }
    let ahead = lead(diagram, at, way);
    if symbol != CORNER && ahead != Lead::Nowhere {
        return Ok(Some(way));
    }
    let left = lead(diagram, at, way.turn_left());
    let right = lead(diagram, at, way.turn_right());
    let side = left.max(right);
    // A letter may stand on a corner too, but only a line that plainly starts there shows that it does.
    let can_turn = symbol == CORNER || (symbol.is_ascii_uppercase() && side == Lead::ToLine);
    if can_turn && side > ahead {
        ensure!(left != right, "the line forks at {at}");
        return Ok(Some(if left > right { way.turn_left() } else { way.turn_right() }));
    }
    Ok(if ahead == Lead::Nowhere { None } else { Some(way) })
}
