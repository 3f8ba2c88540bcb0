//! Seeded properties. The cookbook also damages the sample of each of its patterns.

#![allow(clippy::needless_pass_by_value, reason = "quickcheck passes each case by value")]

use aoc_core::prelude::*;
use quickcheck::{Gen, QuickCheck, Testable};

use crate::support::{Reader, assert_survives_damage, assert_survives_saving};

/// Tries `property` on 300 seeded cases whose lists are shorter than `size`, and shrinks one that fails.
fn check(size: usize, property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(size, 1)).tests(300).quickcheck(property);
}

/// A text with one character of `alphabet` for each of `picks`.
fn spelled(picks: &[u8], alphabet: &str) -> String {
    let alphabet: Vec<char> = alphabet.chars().collect();
    picks.iter().map(|&pick| alphabet[usize::from(pick) % alphabet.len()]).collect()
}

fn joined<T>(items: &[T], separator: &str, write: impl FnMut(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(separator)
}

#[test]
fn numbers_read_back() {
    fn property(signed: i64, wide: u128, shift: u8, float: f64, byte: u8) {
        let (signed, wide) = (signed >> (shift % 64), wide >> (shift % 128));
        let float = if float.is_finite() { float } else { 0.0 };
        let text = format!("{signed},{wide},{wide:x},{byte:b},{float},{float:e}");
        let read = parse!(text, "{},{},{:hex},{:bin},{},{}").unwrap();
        assert_eq!((signed, wide, wide, byte, float, float), read);
    }
    check(100, property as fn(_, _, _, _, _));
}

/// Digits are read several at a time, so the text after them is tried too.
#[test]
fn an_integer_is_accepted_exactly_when_the_standard_library_accepts_it() {
    fn property(sign: u8, digits: Vec<u8>, after: Vec<u8>) {
        let number = spelled(&[sign], " +-") + &spelled(&digits, "0123456789");
        let text = number.clone() + &spelled(&after, "/:é°");
        let number = number.trim_start();
        assert_eq!(parse!(text, "{:i16}{_?}").ok(), number.parse().ok());
        assert_eq!(parse!(text, "{:i64}{_?}").ok(), number.parse().ok());
        assert_eq!(parse!(text, "{:u64}{_?}").ok(), number.parse().ok());
    }
    check(23, property as fn(_, _, _));
}

#[test]
fn ints_finds_the_numbers_of_each_line() {
    fn property(rows: Vec<Vec<(i64, u8, u8)>>) {
        let value = |&(number, shift, _): &(i64, u8, u8)| number >> (shift % 64);
        let text = joined(&rows, "\n", |row| {
            format!(
                "n {}",
                joined(row, "", |it| format!("{}{}", value(it), spelled(&[it.2], " ,é")))
            )
        });
        let expected: Vec<Vec<i64>> =
            rows.iter().map(|row| row.iter().map(value).collect()).collect();
        assert_eq!(parse!(text, lines(ints as Vec<i64>)).unwrap_or_default(), expected);
        assert_eq!(parse!(text, ints as Vec<i64>).unwrap(), expected.concat());
    }
    check(6, property as fn(_));
}

#[test]
fn words_of_any_length_read_back() {
    fn property(words: Vec<(u8, Vec<u8>)>) {
        let spell =
            |(first, rest): &(u8, Vec<u8>)| spelled(&[&[*first], &rest[..]].concat(), "azAZ09_");
        let words: Vec<String> = words.iter().take(3).map(spell).collect();
        for separator in "`{@[/:é".chars() {
            assert_eq!(parse!(words.join(&separator.to_string()), scan(String)).unwrap(), words);
        }
    }
    check(90, property as fn(_));
}

#[test]
fn records_read_back_however_they_are_spaced() {
    type Record = (u32, Option<u8>, Vec<i32>);
    fn read(text: &str) -> Result<Vec<Vec<Record>>> {
        parse!(text, sections(lines(" {} has{:age?} and owns [{, ...}]")), age = " age {}")
    }
    fn property(first: Record, mut sections: Vec<Vec<Record>>, blanks: Vec<Vec<u8>>) {
        sections.retain(|records| !records.is_empty());
        sections.push(vec![first]);
        let text = joined(&sections, "\n\n", |records| {
            joined(records, "\n", |(id, age, things)| {
                let age = age.map(|age| format!(" age {age}")).unwrap_or_default();
                format!(" {id} has{age} and owns [{}]", joined(things, ", ", i32::to_string))
            })
        });
        let mut gaps =
            blanks.iter().map(|it| spelled(it, "  \t")).filter(|it| !it.is_empty()).cycle();
        let respaced: String = text
            .split(' ')
            .map(|word| word.to_owned() + gaps.next().as_deref().unwrap_or(" "))
            .collect();
        assert_eq!(read(&text).unwrap(), sections);
        assert_eq!(read(&respaced).unwrap(), sections);
        assert_survives_saving(&text, |text| read(text).map(|value| format!("{value:?}")));
    }
    check(5, property as fn(_, _, _));
}

#[test]
fn trees_read_back() {
    /// Each pick is a leaf or the number of branches.
    fn tree(picks: &mut dyn Iterator<Item = u8>) -> String {
        match picks.next().unwrap_or(u8::MAX) {
            leaf @ 128.. => format!("n{leaf}"),
            branches => format!(
                "[{}]",
                (0..branches % 5).map(|_| tree(picks)).collect::<Vec<_>>().join(",")
            ),
        }
    }
    fn property(picks: Vec<u8>) {
        let text = tree(&mut picks.into_iter());
        let read = parse!(text, tree,
            tree: String = one_of(String, "[{trees:tree,...}]" => format!("[{}]", trees.join(","))));
        assert_eq!(read.unwrap(), text);
    }
    check(40, property as fn(_));
}

#[test]
fn grids_read_back() {
    fn property(width: u8, height: u8, picks: Vec<u8>) {
        let mut cells = picks.into_iter().cycle().map(|pick| b'0' + pick % 10);
        let (width, height) = (usize::from(width % 70) + 1, usize::from(height % 4) + 1);
        let grid = Grid::from_fn(width, height, |_| cells.next().unwrap_or(b'0'));
        let text = grid.to_string();
        assert_eq!(parse!(text, grid).unwrap(), grid);
        assert_eq!(parse!(text, drawing).unwrap(), grid);
        assert_eq!(parse!(text, grid(byte_of("0-9"))).unwrap(), grid);
        assert_eq!(parse!(text, grid(digit)).unwrap(), grid.map(|byte| byte - b'0'));
    }
    check(100, property as fn(_, _, _));
}

/// The dead ends that `any` remembers must not change what it finds.
#[test]
fn any_agrees_with_trying_every_split() {
    fn splits(text: &str, at: char) -> impl Iterator<Item = (&str, &str)> {
        let found = text.match_indices(at).filter(|(index, _)| *index > 0);
        found.map(|(index, _)| (&text[..index], &text[index + 1..]))
    }
    fn property(picks: Vec<u8>) {
        let text = spelled(&picks, "a-+é");
        let expected = splits(&text, '-').find_map(|(first, rest)| {
            let (second, rest) = splits(rest, '+').find(|(_, rest)| rest.starts_with('a'))?;
            (rest.len() > 1).then(|| (first, second, &rest[1..]))
        });
        assert_eq!(parse!(text, "{:any}-{:any}+a{:any}").ok(), expected);
    }
    check(14, property as fn(_));
}

/// Skipping alternatives for their first bytes must not change which one wins.
#[test]
fn one_of_agrees_with_trying_each_alternative() {
    macro_rules! compare {
        ($text:expr, $($template:literal => $index:literal),+) => {
            let alone = [$(parse!($text, $template => $index).ok()),+];
            assert_eq!(parse!($text, one_of($($template => $index),+)).ok(), alone.into_iter().flatten().next());
        };
    }
    fn property(picks: Vec<u8>) {
        let words = ["a", "a ", "a ", "b", "b ", " ", "\t", "7"];
        let text: String =
            picks.iter().map(|&pick| words[usize::from(pick) % words.len()]).collect();
        compare!(text, "a b a" => 0, "a b b" => 1, "a {_:u16}" => 2, "{_:u16}" => 3, "b" => 4, "b a" => 5, "7 b" => 6);
    }
    for size in 2..6 {
        check(size, property as fn(_));
    }
}

/// The constructs that the cookbook has little use for.
#[test]
fn no_text_makes_a_pattern_panic() {
    macro_rules! shown {
        ($type:ty, $($pattern:tt)+) => {
            |text| parse!(text, $($pattern)+).map(|value: $type| format!("{value:?}"))
        };
    }
    let samples: [(&str, Reader); 9] = [
        ("é -1 x\n2\n\n3", shown!(Vec<Vec<i8>>, sections(ints))),
        ("a: 1.5e3 ff 10", shown!((f64, u8, u8), "{_}: {} {:hex} {:bin}")),
        ("é<a>\n<b é>\n\nc", shown!(_, sections(scan(one_of("<{:any}>", "{:any}\n!"))))),
        ("é é\n→ a", shown!(_, grid(char))),
        ("1é\n 3", shown!(_, grid(one_of("{_:u8}", "{_}{_:char?}", " ", "{_:ints}")))),
        ("aé\nb", shown!(_, lines(many(nom(nom::character::complete::anychar))))),
        ("a é\n b;\n\nc d;", shown!(_, lines(wrapped("{:any ...};")))),
        ("é,b;c\nd", shown!(_, "\n{:any,...};{:any?}\n{_}\n")),
        ("ab\nc\n\n1 é", shown!(_, (drawing, "{:u8} {:char...}"))),
    ];
    for (sample, read) in samples {
        assert_survives_saving(sample, read);
        assert_survives_damage(sample, read);
    }
}
