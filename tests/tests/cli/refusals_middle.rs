//! Inputs of 2022 days 11 and 14 to 19 that have no answer, pass a limit, or are easy to get wrong.

use tests::{Program, Sandbox};

/// Each row is the day and part with any flags, an input, and words of the error.
#[track_caller]
fn assert_refused(rows: &[(&str, &str, &str)]) {
    let sandbox = Sandbox::new(Program::Aoc);
    for (which, text, words) in rows {
        let outcome = &sandbox.solve(&format!("2022 {which}"), text)[0];
        assert_eq!(outcome["status"], "error", "{which} on {text}: {outcome}");
        assert!(outcome["error"].as_str().unwrap().contains(words), "no {words:?} in {outcome}");
    }
}

#[track_caller]
fn assert_answer(which: &str, text: &str, answer: &str) {
    let outcome = &Sandbox::new(Program::Aoc).solve(&format!("2022 {which}"), text)[0];
    assert_eq!(outcome["answer"], answer, "{outcome}");
}

fn monkey(number: u64, operation: &str, divisor: u64, target: u64) -> String {
    format!(
        "Monkey {number}:\n  Starting items: 40\n  Operation: new = old {operation}\n  \
         Test: divisible by {divisor}\n    If true: throw to monkey {target}\n    \
         If false: throw to monkey {target}\n\n"
    )
}

#[test]
fn monkeys() {
    let with_second = |second: String| monkey(0, "+ 1", 2, 1) + &second;
    let squaring = with_second(monkey(1, "* old", 3, 0));
    let ring = |count: u64| -> String {
        (0..count).map(|at| monkey(at, "+ 1", u64::MAX - at, (at + 1) % count)).collect()
    };
    assert_refused(&[
        ("11 1", &with_second(monkey(1, "+ 1", 0, 0)), "division by zero"),
        ("11 1", &with_second(monkey(1, "+ 1", 3, 1)), "throws to itself"),
        ("11 1", &with_second(monkey(1, "+ 1", 3, 2)), "missing monkey 2"),
        ("11 1", &with_second(monkey(5, "+ 1", 3, 0)), "where monkey 1 should"),
        ("11 1", &squaring, "limit of 128 bits"),
        ("11 2", &ring(17), "limit of 16 64-bit words"),
    ]);
    // Monkey 0 sees one item in the first round and both ever after. Monkey 1 always sees both.
    assert_answer("11 2", &squaring, &(19_999 * 20_000).to_string());
    assert_answer("11 2", &ring(6), &(60_000_u64 * 59_999).to_string());
}

#[test]
fn sand() {
    assert_refused(&[
        ("14 1", "490,3 -> 510,3", "blocks its source"),
        ("14 2", "499,0 -> 501,0", "covers the source"),
        ("14 2", "499,2 -> 501,4", "slanted"),
        ("14 2", "499,-2 -> 501,-2", "above the source"),
        ("14 2", "500,1000000000 -> 501,1000000000", "depth limit"),
    ]);
    assert_answer("14 2", "-4000000000,3 -> 4000000000,3", "9");
}

#[test]
fn beacons() {
    let centred = "Sensor at x=2, y=2: closest beacon is at x=2, y=5";
    assert_refused(&[
        ("15 2 --with limit=4", centred, "several gaps"),
        ("15 2 --with limit=-1", centred, "negative"),
        ("15 2 --with limit=2", &centred.replace("y=5", "y=6"), "no gap"),
        ("15 1", &centred.replace("y=5", "y=-9223372036854775808"), "passes the limit"),
    ]);
    assert_answer("15 2 --with limit=3", centred, "0");
}

#[test]
fn valves() {
    let valve = |name: &str, to: &str| {
        format!("Valve {name} has flow rate=3; tunnels lead to valves {to}\n")
    };
    let names: Vec<String> = (0..64).map(|number| format!("V{number}")).collect();
    let leaves: String = names.iter().map(|name| valve(name, "AA")).collect();
    assert_refused(&[
        ("16 1", &valve("QX", "QX"), "no valve AA"),
        ("16 1", &valve("AA", "QX"), "no valve is called QX"),
        ("16 1", &valve("AA", "AA").repeat(2), "described twice"),
        ("16 1", &(valve("AA", &names.join(", ")) + &leaves), "limit is 64 valves"),
    ]);
    // Tunnels may be one-way: only one of the two dead ends can be reached by each worker.
    let fork = valve("AA", "QX, RY") + &valve("QX", "QX") + &valve("RY", "RY");
    assert_answer("16 1", &fork, &(3 * (29 + 27)).to_string());
    assert_answer("16 2", &fork, &(3 * (25 + 23 + 24)).to_string());
}

#[test]
fn a_shaft_that_deepens_for_ever() {
    let jets = "<<>><><><>>>";
    assert_refused(&[("17 2", jets, "does not repeat within the limit")]);
    assert_answer("17 1", jets, "3774");
}

#[test]
fn cubes() {
    let diagonal: String = (0..2000).map(|at| format!("{at},{at},{at}\n")).collect();
    assert_refused(&[("18 2", &diagonal, "passes the limit")]);
    assert_answer("18 2", "-9223372036854775808,0,0\n9223372036854775807,7,7\n0,0,0\n0,0,1", "22");
}

#[test]
fn robots_that_are_free_or_beyond_all_means() {
    let blueprint = |ore: u64| {
        format!(
            "Blueprint 1: Each ore robot costs 0 ore. Each clay robot costs 0 ore. \
             Each obsidian robot costs 0 ore and 0 clay. \
             Each geode robot costs {ore} ore and 0 obsidian."
        )
    };
    assert_answer("19 1", &blueprint(0), &(1..24).sum::<u32>().to_string());
    assert_answer("19 2", &blueprint(u64::MAX), "0");
}
