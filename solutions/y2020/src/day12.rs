//! Rain Risk: follow the instructions, and say how far the ship gets. `N`, `S`, `E` and `W` move the
//! ship itself (part 1), or the waypoint towards which it sails (part 2).
//!
//! A heading is just a waypoint one step away, so both parts turn and sail alike.
//!
//! Turns must be whole right angles.

mod inputs;

use aoc_core::prelude::*;

#[derive(Clone, Copy)]
enum Action {
    Shift(Point),
    /// By this many right angles.
    TurnRight(u32),
    Forward(i64),
}

#[input]
fn actions(text: &str) -> Result<Vec<Action>> {
    parse!(text, lines("{letter:[NSEWLRF]}{value:digits as u32}" => action(letter, value)?))
}

fn action(letter: u8, value: u32) -> Result<Action> {
    let is_turn = matches!(letter, b'L' | b'R');
    ensure!(!is_turn || value.is_multiple_of(90), "a turn must be a multiple of 90 degrees");
    let right_angles = value / 90 % 4;
    Ok(match letter {
        b'R' => Action::TurnRight(right_angles),
        b'L' => Action::TurnRight(4 - right_angles),
        b'F' => Action::Forward(value.into()),
        _ => Action::Shift(
            Direction::from_char(letter).ok_or("no such action")?.step() * value.into(),
        ),
    })
}

#[derive(Clone, Copy)]
enum Shifted {
    Ship,
    Waypoint,
}

#[day(12, part = 1, answer = 83, with(waypoint = Point::new(1, 0), shifted = Shifted::Ship))]
#[example(answer = 8)]
#[day(12, part = 2, answer = 54894, with(waypoint = Point::new(10, -1), shifted = Shifted::Waypoint))]
#[example(answer = 107)]
fn distance_sailed(actions: &[Action], waypoint: Point, shifted: Shifted) -> i64 {
    let mut ship = Point::ORIGIN;
    let mut waypoint = waypoint;
    for &action in actions {
        match (action, shifted) {
            (Action::Shift(step), Shifted::Ship) => ship += step,
            (Action::Shift(step), Shifted::Waypoint) => waypoint += step,
            (Action::Forward(times), _) => ship += waypoint * times,
            (Action::TurnRight(right_angles), _) => {
                for _ in 0..right_angles {
                    waypoint = waypoint.turn_right();
                }
            }
        }
    }
    ship.taxicab(Point::ORIGIN)
}
