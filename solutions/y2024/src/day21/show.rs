//! A shortest sequence of presses at each keypad, read back from the tables of costs.

use itertools::Itertools;

use super::*;

/// Your presses for all the codes. Each robot more than doubles them.
const MAX_PRESSES: u128 = 1_000_000;

/// With `timed`, each press stands under the one of yours that causes it.
#[show(21, with(robots = 2, timed = false))]
#[show(21, name = "timeline", with(robots = 2, timed = true))]
fn presses(codes: &[(&str, u64)], robots: usize, timed: bool) -> Result<String> {
    let keypads = keypads(robots);
    let costs = codes.iter().map(|(code, _)| keypads[robots + 1].cost(code.chars()));
    let total = costs.fold(0, u128::saturating_add);
    ensure!(total <= MAX_PRESSES, "{total} presses pass the limit of {MAX_PRESSES} that are shown");

    let walkthrough = |&(code, number): &(&str, u64)| {
        let mut sequences = vec![code.to_owned()];
        for [controller, keypad] in keypads.array_windows().rev() {
            sequences.insert(0, controlling(controller, keypad, &sequences[0]));
        }
        if timed {
            for level in 1..sequences.len() {
                sequences[level] = under(&sequences[level - 1], &sequences[level]);
            }
        }
        let count = sequences[0].len();
        let typists = once("you".to_owned()).chain((1..).map(|robot| format!("robot {robot}")));
        let lines = typists.zip(sequences).map(|(typist, keys)| format!("{typist:>9}  {keys}"));
        let complexity = count as u128 * u128::from(number);
        format!("{code}: {count} presses x {number} = {complexity}\n{}", lines.format("\n"))
    };
    Ok(codes.iter().map(walkthrough).join("\n\n"))
}

/// The presses at the `controller` that type `sequence` at the `keypad`, at the least cost to you.
fn controlling(controller: &Keypad, keypad: &Keypad, sequence: &str) -> String {
    let places = once('A').chain(sequence.chars()).map(|key| place(keypad.keys, key));
    let cheapest = places.tuple_windows().filter_map(|(from, to)| {
        let routes = routes(keypad.keys, from, to).map(String::from_iter);
        routes.min_by_key(|route| controller.cost(route.chars()))
    });
    cheapest.collect()
}

/// The keys of `sequence`, each under an `A` of the line `above`.
fn under(above: &str, sequence: &str) -> String {
    let mut keys = sequence.chars();
    above
        .chars()
        .map(|press| keys.by_ref().take(usize::from(press == 'A')).next().unwrap_or(' '))
        .collect()
}
