//! Routing diagrams.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const BLANK: char = ' ';

/// As in real diagrams, lines keep a cell apart, there is a blank margin, and the line ends on a letter.
#[generator(19, seed = 1)]
fn diagram(rng: &mut Rng, scale: f64) -> String {
    let lanes = scaled(100, scale.sqrt(), 3);
    let route = wander(rng, lanes);

    let mut diagram = Grid::new(2 * lanes + 1, 2 * lanes + 1, BLANK);
    diagram[route[0]] = '|';
    for (place, pair) in route.windows(2).enumerate() {
        let step = pair[1] - pair[0];
        let turns = route.get(place + 2).is_some_and(|&next| next - pair[1] != step);
        if turns {
            diagram[pair[1]] = '+';
        } else if diagram[pair[1]] == BLANK || rng.chance(0.5) {
            diagram[pair[1]] = if step.x == 0 { '|' } else { '-' };
        }
    }

    let mut letters: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut letters);
    diagram[route[route.len() - 1]] = letters[0];
    // Every other cell of the route lies between two lanes, where nothing turns or crosses.
    let mut places = Vec::from_iter((2..route.len() - 1).step_by(2));
    // In a real diagram no letter is next to a corner.
    let is_by_corner =
        |place: usize| [place - 1, place + 1].iter().any(|&next| diagram[route[next]] == '+');
    places.retain(|&place| scale < 1.0 || !is_by_corner(place));
    rng.shuffle(&mut places);
    for (place, &letter) in places.into_iter().zip(&letters[1..lanes.min(10)]) {
        diagram[route[place]] = letter;
    }
    diagram.rows().map(|row| String::from_iter(row) + "\n").collect()
}

/// A route from the top edge, in runs that turn and cross only where both coordinates are odd.
fn wander(rng: &mut Rng, lanes: usize) -> Vec<Point> {
    let mut visits = Grid::new(2 * lanes + 1, 2 * lanes + 1, 0_u8);
    let entry = Point::new(2 * rng.range(0..lanes as i64) + 1, 0);
    let mut route: Vec<Point> = (0..4).map(|y| entry + Direction::Down * y).collect();
    for &at in &route {
        visits[at] += 1;
    }

    // The length of the route before each run, so that runs can be taken back.
    let mut run_starts = Vec::new();
    let mut failures = 0;
    for _ in 0..10 * lanes * lanes {
        let end = route[route.len() - 1];
        let heading = end - route[route.len() - 2];
        let step = if rng.chance(0.5) { heading.turn_left() } else { heading.turn_right() };
        let length = 2 * rng.range(1..=(lanes as i64 - 1).min(20));
        let is_free = |distance: i64| visits.get(end + step * distance) == Some(&0);
        if is_free(length) && (1..length).step_by(2).all(is_free) {
            run_starts.push(route.len());
            for distance in 1..=length {
                route.push(end + step * distance);
                visits[end + step * distance] += 1;
            }
            failures = 0;
        } else {
            failures += 1;
        }
        if route.len() > 3 * lanes * lanes / 2 {
            break;
        }
        if failures > 12 {
            let kept = run_starts.len().saturating_sub(rng.range(1..=4));
            let kept_length = run_starts.get(kept).copied().unwrap_or(route.len());
            for at in route.drain(kept_length..) {
                visits[at] -= 1;
            }
            run_starts.truncate(kept);
            failures = 0;
        }
    }
    route
}

unusual_inputs!(
    19,
    [
        Unusual::new("|\nA\n|").gives(1, "A").gives(2, 3),
        Unusual::new("|").refused(1, "no letter").gives(2, 1),
        // Two corners side by side, and a letter on a corner.
        Unusual::new("|\n++\n |\n A-B").gives(1, "AB").gives(2, 7),
        // A corner with a line running past it on the other side.
        Unusual::new("|\n|+-Z\n||\n++").gives(1, "Z").gives(2, 9),
        Unusual::new("  |\nA-+-B").refused(1, "forks"),
        // The first line has lost its two spaces.
        Unusual::new("|\n  A\n  +-B").refused(1, "indent").refused(2, "indent"),
        Unusual::new("| |\nA B").refused(1, "just one line"),
    ]
);
