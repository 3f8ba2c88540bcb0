use std::collections::{BTreeSet, HashSet};

use super::{Regularities, Regularity, Verdict, reduce};
use crate::Rng;

/// `shows` gives `None` for a text that is no input. Also gives how many inputs were tried.
fn cut(text: &str, shows: impl Fn(&str) -> Option<bool>) -> (String, usize) {
    assert_eq!(shows(text), Some(true));
    let (mut seen, mut tries) = (HashSet::new(), 0);
    let best = reduce(text, &mut |text| {
        assert!(seen.insert(text.to_owned()), "{text:?} was judged twice");
        let verdict = shows(text);
        tries += usize::from(verdict.is_some());
        verdict.map_or(Verdict::Invalid, |shows| if shows { Verdict::Shows } else { Verdict::Lost })
    });
    (best, tries)
}

fn lines(count: usize, line: impl FnMut(usize) -> String) -> String {
    Vec::from_iter((0..count).map(line)).join("\n")
}

fn rows(text: &str) -> Option<Vec<&[u8]>> {
    let rows = Vec::from_iter(text.lines().map(str::as_bytes));
    rows.iter().all(|row| row.len() == rows[0].len()).then_some(rows)
}

#[test]
fn one_line_in_a_thousand_takes_few_tries() {
    let text = lines(1000, |at| if at == 377 { "abcdxyef".to_owned() } else { format!("abc{at}") });
    let (best, tries) = cut(&text, |text| Some(text.contains("xy")));
    assert_eq!(best, "xy");
    assert!(tries < 40, "{tries}");
}

#[test]
fn lines_that_come_in_threes_go_in_threes() {
    let text = lines(300, |at| ["a", "b", if at == 104 { "x" } else { "c" }][at % 3].to_owned());
    let is_valid = |text: &str| {
        let lines = Vec::from_iter(text.lines());
        lines.chunks(3).all(|three| matches!(three, ["a", "b", _]))
    };
    assert_eq!(cut(&text, |text| is_valid(text).then(|| text.contains('x'))).0, "a\nb\nx");
}

#[test]
fn numbered_lines_are_numbered_again() {
    let text = lines(99, |at| format!("Box {}: {}", at + 1, if at == 70 { "fig" } else { "nut" }));
    let is_valid = |text: &str| {
        (1..).zip(text.lines()).all(|(at, line)| line.starts_with(&format!("Box {at}: ")))
    };
    assert_eq!(cut(&text, |text| is_valid(text).then(|| text.contains("fig"))).0, "Box 1: fig");
}

#[test]
fn a_grid_keeps_its_wall_its_start_and_its_shape() {
    let cell = |y: usize, x: usize| match (y, x) {
        (0 | 40, _) | (_, 0 | 40) => '#',
        (3, 4) => 'S',
        (30, 20 | 21) => 'O',
        _ if (y * 7 + x * 3).is_multiple_of(5) => '#',
        _ => '.',
    };
    let text = lines(41, |y| (0..41).map(|x| cell(y, x)).collect());
    let (best, _) = cut(&text, |text| {
        let rows = rows(text).filter(|rows| rows.len() == rows[0].len())?;
        let ends = [rows[0], rows[rows.len() - 1]].concat();
        let sides = rows.iter().flat_map(|row| [row[0], row[row.len() - 1]]);
        let is_walled = sides.chain(ends).all(|cell| cell == b'#');
        (is_walled && text.matches('S').count() == 1).then(|| text.contains("OO"))
    });
    assert_eq!(best, "####\n#.S#\n#OO#\n####");
}

#[test]
fn a_tree_of_names_stays_linked() {
    let name = |at: usize| {
        format!("{}{}", char::from(b'a' + (at / 26) as u8), char::from(b'a' + (at % 26) as u8))
    };
    let text = lines(255, |at| match at {
        0..127 => format!("{}: {} {}", name(at), name(2 * at + 1), name(2 * at + 2)),
        _ => format!("{}: {}", name(at), if at == 200 { 7 } else { 1 }),
    });
    let (best, _) = cut(&text, |text| {
        let rules: Vec<(&str, &str)> =
            text.lines().map(|line| line.split_once(": ")).collect::<Option<_>>()?;
        let (mut pending, mut leaves) = (vec!["aa"], Vec::new());
        while let Some(next) = pending.pop().filter(|_| leaves.len() + pending.len() < 999) {
            let (_, body) = rules.iter().find(|(name, _)| *name == next)?;
            match body.split_once(' ') {
                Some((left, right)) => pending.extend([left, right]),
                None => leaves.push(body.parse::<u8>().ok()?),
            }
        }
        (leaves.len() == rules.len().div_ceil(2) && leaves.len() > 1).then(|| leaves.contains(&7))
    });
    assert_eq!(best.lines().count(), 3, "{best}");
}

#[test]
fn numbers_keep_their_order_and_gain_no_leading_zero() {
    let (best, _) = cut("50020 70115 70114 90003", |text| {
        assert!(!text.split(' ').any(|word| word.len() > 1 && word.starts_with('0')), "{text}");
        let numbers: Vec<u32> =
            text.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
        Some(numbers.array_windows().any(|&[a, b]| a == b + 1 && b > 0))
    });
    assert_eq!(best, "2 1");
}

#[test]
fn brackets_stay_balanced() {
    let (best, _) = cut("[[1,[2,[]]],[[4,[[5,9],6]],[7]],3]", |text| {
        let value = serde_json::from_str::<serde_json::Value>(text).ok()?;
        value.is_array().then(|| text.contains('9'))
    });
    assert_eq!(best, "[9]");
}

#[test]
fn any_text_is_cut_without_a_panic_and_a_stop_is_final() {
    let alphabet =
        ["\n", "\n", " ", "  ", ",", "#", ".", "S", "ab", "c", "0", "1", "-7", ": ", "[", "]", "é"];
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let alphabet = Vec::from_iter((0..rng.range(2..9)).map(|_| *rng.pick(&alphabet)));
        let text = String::from_iter((0..rng.range(1..40)).map(|_| *rng.pick(&alphabet)));
        let (regularities, mut left, mut last) =
            (Regularities::of(&text), 150, text.trim_matches('\n').to_owned());
        assert!(regularities.broken_by(&text).is_empty(), "{text:?}");
        let best = reduce(&text, &mut |text| {
            assert!(left > 0);
            left -= 1;
            regularities.broken_by(text);
            match rng.range(0..12) {
                _ if left == 0 => Verdict::Stop,
                0 => {
                    text.clone_into(&mut last);
                    Verdict::Shows
                }
                1..4 => Verdict::Lost,
                _ => Verdict::Invalid,
            }
        });
        assert_eq!(best, last);
    }
}

#[test]
fn regularities_are_what_an_input_never_goes_below() {
    let broken = |input: &str, text: &str| Vec::from_iter(Regularities::of(input).broken_by(text));
    let spans = "10-20\n31-47\n15-99\n22-23";
    assert_eq!(broken(spans, "12-500"), []);
    assert_eq!(broken(spans, "12-30\n30-45"), [Regularity::Unique]);
    assert_eq!(broken(spans, "2-30"), [Regularity::NumberWidths]);
    assert_eq!(broken(spans, "30-30\n30-30"), [Regularity::Order, Regularity::Unique]);
    assert_eq!(
        broken("ab 1 2\ncd 3 1\nef 2 2", "a 0"),
        [Regularity::WordLengths, Regularity::Counts, Regularity::Signs]
    );
    assert_eq!(broken("a1b\n27cc\nd93", "a10"), [Regularity::Signs]);
    assert_eq!(broken("a b | b c\nd e | e f", "a a | b c"), [Regularity::Unique]);
    let bars = "1,2,3~1,2,9\n4,1,2~6,1,2\n5,0,7~5,3,7";
    assert_eq!(broken(bars, "4,1,2~4,1,5"), []);
    assert_eq!(broken(bars, "4,1,5~4,1,2"), [Regularity::Order]);
    assert_eq!(broken("12345", "1234"), [Regularity::Parity]);
    assert_eq!(broken("10345", "120"), [Regularity::Parity]);
    assert_eq!(broken("up\n1 a\nup\n2 b", "up\n1 a\nup\n1 a"), [Regularity::Unique]);
    let rules = "a|b\nb|c\na|c\n\nc,a,b";
    assert_eq!(broken(rules, "a|b\nb|c\nd|a\n\nc,a,b"), [Regularity::Pairs]);
    let maze = "#####\n#...#\n#.#.#\n#S..#\n#####";
    assert_eq!(broken(maze, "####\n#..#\n#S.#\n####"), []);
    assert_eq!(broken(maze, "####\n#.S#\n#..#\n####"), [Regularity::Markers]);
    assert_eq!(
        Regularities::of(maze).broken_by("#S."),
        BTreeSet::from([Regularity::Square, Regularity::Edges, Regularity::Markers])
    );
}

#[test]
fn what_holds_once_in_a_long_line_is_chance() {
    let signs = BTreeSet::from([Regularity::Signs]);
    assert!(Regularities::of(&"A7B0".repeat(40)).broken_by("A0B7").is_disjoint(&signs));
    assert!(Regularities::of(&"R7, L2, ".repeat(40)).broken_by("R0, L2").is_superset(&signs));
    assert!(Regularities::of("x=3, y=-4").broken_by("x=3, y=4").is_superset(&signs));
}
