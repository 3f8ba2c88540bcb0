//! A shortest sequence of presses at each keypad, read back from the tables of costs.

use aoc_core::limit;
use itertools::Itertools;

use super::*;

/// Your presses for all the codes. Each robot more than doubles them.
const MOST_PRESSES: u128 = 1_000_000;

/// With `timed`, each press stands under the one of yours that causes it.
#[show(21, with(robots = 2, timed = false))]
#[show(21, name = "timeline", with(robots = 2, timed = true))]
fn presses(codes: &[Code], robots: usize, timed: bool) -> Result<String> {
    let keypads = keypads(robots);
    let door = &keypads[keypads.len() - 1];
    let total =
        codes.iter().map(|code| door.cost_of_typing(code.keys)).fold(0, u128::saturating_add);
    limit(total, MOST_PRESSES, "presses that are shown")?;
    Ok(codes.iter().map(|code| walkthrough(code, &keypads, timed)).join("\n\n"))
}

fn walkthrough(code: &Code, keypads: &[Keypad], timed: bool) -> String {
    // Work from the door back to you, so that yours ends up first.
    let mut sequences = vec![code.keys.to_owned()];
    for [controller, keypad] in keypads.array_windows().rev() {
        sequences.insert(0, controlling(controller, keypad, &sequences[0]));
    }
    if timed {
        for level in 1..sequences.len() {
            sequences[level] = under(&sequences[level - 1], &sequences[level]);
        }
    }

    let count = sequences[0].len();
    let complexity = count as u128 * u128::from(code.number);
    let mut text = format!("{}: {count} presses x {} = {complexity}", code.keys, code.number);
    for (level, keys) in sequences.iter().enumerate() {
        let typist = if level == 0 { "you".to_owned() } else { format!("robot {level}") };
        text += &format!("\n{typist:>9}  {keys}");
    }
    text
}

/// The presses at the `controller` that type `sequence` at the `keypad`, at the least cost to you.
fn controlling(controller: &Keypad, keypad: &Keypad, sequence: &str) -> String {
    let places = "A".bytes().chain(sequence.bytes()).map(|key| place_of(keypad.layout, key));
    let moves = places.tuple_windows();
    moves.map(|(from, to)| controller.best_route(keypad.layout, from, to)).collect()
}

/// The keys of `sequence`, each under an `A` of the line `above`.
fn under(above: &str, sequence: &str) -> String {
    let mut keys = sequence.chars();
    let below = |press: char| if press == 'A' { keys.next().unwrap_or(' ') } else { ' ' };
    above.chars().map(below).collect()
}
