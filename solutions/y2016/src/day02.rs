//! Bathroom Security: each line moves a finger over a keypad, and ends on one button of the code.
//! The keypad is a square (part 1) or a diamond (part 2).
//!
//! Both keypads are small maps, and a move is made only if it lands on a button.

mod inputs;

use aoc_core::prelude::*;

const SQUARE: &str = "\
123
456
789";

const DIAMOND: &str = "\
..1..
.234.
56789
.ABC.
..D..";

#[input]
fn instructions(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word_of("UDLR")))
}

#[day(2, part = 1, answer = "48647", with(layout = SQUARE))]
#[example(answer = "3859")]
#[day(2, part = 2, answer = "5886A", with(layout = DIAMOND))]
#[example(answer = "3A7C")]
fn code(instructions: &[&str], layout: &str) -> Result<String> {
    let keypad = parse!(layout, grid)?;
    let mut finger = keypad.find_only(b'5')?;
    let mut code = String::new();
    for line in instructions {
        for way in line.bytes().filter_map(Direction::from_char) {
            if keypad.get(finger + way).is_some_and(|&button| button != b'.') {
                finger += way;
            }
        }
        code.push(char::from(keypad[finger]));
    }
    Ok(code)
}
