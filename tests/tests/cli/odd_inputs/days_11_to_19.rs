//! 2022 days 11 to 19.

use super::{answers, gives, refuses};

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
    refuses(&[
        ("2022 11 1", &with_second(monkey(1, "+ 1", 0, 0)), "division by zero"),
        ("2022 11 1", &with_second(monkey(1, "+ 1", 3, 1)), "throws to itself"),
        ("2022 11 1", &with_second(monkey(1, "+ 1", 3, 2)), "missing monkey 2"),
        ("2022 11 1", &with_second(monkey(5, "+ 1", 3, 0)), "where monkey 1 should"),
        ("2022 11 1", &squaring, "limit of 128 bits"),
        ("2022 11 2", &ring(17), "limit of 16 64-bit words"),
    ]);
    // Monkey 0 sees one item in the first round and both ever after. Monkey 1 always sees both.
    gives("2022 11 2", &squaring, [Ok(&(19_999 * 20_000).to_string())]);
    gives("2022 11 2", &ring(6), [Ok(&(60_000_u64 * 59_999).to_string())]);
}

#[test]
fn hills() {
    refuses(&[
        ("2022 12 1", "SbdE", "no path"),
        ("2022 12 2", "SbdE", "no path"),
        ("2022 12 1", "SbSE", "exactly one S"),
        ("2022 12 1", "Sbc", "exactly one E"),
        ("2022 12 1", "Sb#E", "no elevation"),
    ]);
    answers(&[("2022 12 2", "SzabcdefghijklmnopqrstuvwxyE", "25")]);
}

#[test]
fn packets() {
    refuses(&[
        ("2022 13 1", "[[7],8]\n[7,[8]]", "ties with the one above"),
        ("2022 13 2", "[6]\n[7]", "ties with the divider [[6]]"),
        ("2022 13 1", "[[7]\n[7]", "given.txt:1:5"),
    ]);
    answers(&[("2022 13 1", "[1, 20]\n[1, 3]\n\n[6]\n[007]", "2")]);
}

#[test]
fn sand() {
    refuses(&[
        ("2022 14 1", "490,3 -> 510,3", "blocks its source"),
        ("2022 14 2", "499,0 -> 501,0", "covers the source"),
        ("2022 14 2", "499,2 -> 501,4", "slanted"),
        ("2022 14 2", "499,-2 -> 501,-2", "above the source"),
        ("2022 14 2", "500,1000000000 -> 501,1000000000", "depth limit"),
    ]);
    gives("2022 14 2", "-4000000000,3 -> 4000000000,3", [Ok("9")]);
}

#[test]
fn beacons() {
    let centred = "Sensor at x=2, y=2: closest beacon is at x=2, y=5";
    refuses(&[
        ("2022 15 2 --with limit=4", centred, "several gaps"),
        ("2022 15 2 --with limit=-1", centred, "negative"),
        ("2022 15 2 --with limit=2", &centred.replace("y=5", "y=6"), "no gap"),
        ("2022 15 1", &centred.replace("y=5", "y=-9223372036854775808"), "passes the limit"),
    ]);
    gives("2022 15 2 --with limit=3", centred, [Ok("0")]);
}

#[test]
fn valves() {
    let valve = |name: &str, to: &str| {
        format!("Valve {name} has flow rate=3; tunnels lead to valves {to}\n")
    };
    let names: Vec<String> = (0..64).map(|number| format!("V{number}")).collect();
    let leaves: String = names.iter().map(|name| valve(name, "AA")).collect();
    refuses(&[
        ("2022 16 1", &valve("QX", "QX"), "no valve AA"),
        ("2022 16 1", &valve("AA", "QX"), "no valve is called QX"),
        ("2022 16 1", &valve("AA", "AA").repeat(2), "described twice"),
        ("2022 16 1", &(valve("AA", &names.join(", ")) + &leaves), "limit is 64 valves"),
    ]);
    // Tunnels may be one-way: only one of the two dead ends can be reached by each worker.
    let fork = valve("AA", "QX, RY") + &valve("QX", "QX") + &valve("RY", "RY");
    gives("2022 16 1", &fork, [Ok(&(3 * (29 + 27)).to_string())]);
    gives("2022 16 2", &fork, [Ok(&(3 * (25 + 23 + 24)).to_string())]);
}

#[test]
fn twenty_valves_that_are_all_close_together() {
    // The rate and the tunnels of each room, from A on. Trying every set of valves gives the answer.
    let rooms = "3657:CEHJMSV 738:FHJNQR 1508:AMNOPS 2304:JKLMOS 434:AKLMPU 1689:BHJOR 1915:HJKLOPRTV \
        2006:ABFGOPUV 276:LNOPQV 3058:ABDFGPQ 4529:DEGLNSV 4265:DEGIKRSU 1005:ACDEQR 355:BCIKU \
        0:CDFGHIRUV 4417:CEGHIJU 713:BIJMTV 662:BFGLMOV 1295:ACDKL 4711:GQV 0:EHLNOP \
        715:AGHIKOQRT";
    let line = |(letter, room): (char, &str)| {
        let (rate, to) = room.split_once(':').unwrap();
        let to = to.chars().map(|exit| format!("A{exit}")).collect::<Vec<_>>().join(", ");
        format!("Valve A{letter} has flow rate={rate}; tunnels lead to valves {to}\n")
    };
    let scan: String = ('A'..).zip(rooms.split(' ')).map(line).collect();
    gives("2022 16 2", &scan, [Ok("751497")]);
}

#[test]
fn a_shaft_that_deepens_for_ever() {
    let jets = "<<>><><><>>>";
    refuses(&[("2022 17 2", jets, "does not repeat within the limit")]);
    gives("2022 17 1", jets, [Ok("3774")]);
}

#[test]
fn cubes() {
    let diagonal: String = (0..2000).map(|at| format!("{at},{at},{at}\n")).collect();
    refuses(&[("2022 18 2", &diagonal, "passes the limit")]);
    gives(
        "2022 18 2",
        "-9223372036854775808,0,0\n9223372036854775807,7,7\n0,0,0\n0,0,1",
        [Ok("22")],
    );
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
    gives("2022 19 1", &blueprint(0), [Ok(&(1..24).sum::<u32>().to_string())]);
    gives("2022 19 2", &blueprint(u64::MAX), [Ok("0")]);
}
