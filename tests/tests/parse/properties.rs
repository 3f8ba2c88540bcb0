//! Seeded properties. The cookbook also damages the sample of each of its patterns.

use aoc_core::prelude::*;
use fastrand::Rng;

use crate::support::{Reader, assert_survives_damage, assert_survives_saving};

fn cases() -> impl Iterator<Item = Rng> {
    (0..300).map(Rng::with_seed)
}

fn several<T>(random: &mut Rng, least: usize, mut make: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    (0..random.usize(least..5)).map(|_| make(random)).collect()
}

fn word(random: &mut Rng) -> String {
    several(random, 1, Rng::alphanumeric).into_iter().collect()
}

fn blanks(random: &mut Rng) -> String {
    several(random, 1, |random| if random.bool() { " " } else { "\t" }).concat()
}

fn joined<T>(items: &[T], separator: &str, write: impl FnMut(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(separator)
}

#[test]
fn numbers_read_back() {
    for mut random in cases() {
        let shift = random.u32(..64);
        let (signed, wide) = (random.i64(..) >> shift, random.u128(..) >> (2 * shift));
        let (float, byte) = ((random.f64() - 0.5) * 2_f64.powi(random.i32(-99..99)), random.u8(..));
        let text = format!("{signed},{wide},{wide:x},{byte:b},{float},{float:e}");
        let read = parse!(text, "{},{},{:hex},{:bin},{},{}").unwrap();
        assert_eq!((signed, wide, wide, byte, float, float), read);
    }
}

#[test]
fn an_integer_is_accepted_exactly_when_the_standard_library_accepts_it() {
    for mut random in cases() {
        let sign = ["", "+", "-"][random.usize(..3)];
        let digits: String = (0..random.usize(..23)).map(|_| random.digit(10)).collect();
        let text = format!("{sign}{digits}");
        assert_eq!(parse!(text, i16).ok(), text.parse().ok(), "{text}");
        assert_eq!(parse!(text, i64).ok(), text.parse().ok(), "{text}");
        assert_eq!(parse!(text, u64).ok(), text.parse().ok(), "{text}");
    }
}

#[test]
fn records_read_back_however_they_are_spaced() {
    type Record = (String, Option<u8>, Vec<i32>);
    fn read(text: &str) -> Result<Vec<Vec<Record>>> {
        parse!(text, sections(lines(" {} has{:age?} and owns [{, ...}]")), age = " age {}")
    }
    for mut random in cases() {
        let record = |random: &mut Rng| -> Record {
            (
                word(random),
                random.bool().then(|| random.u8(..)),
                several(random, 0, |it| it.i32(..)),
            )
        };
        let sections = several(&mut random, 1, |random| several(random, 1, record));
        let text = joined(&sections, "\n\n", |records| {
            joined(records, "\n", |(name, age, things)| {
                let age = age.map(|age| format!(" age {age}")).unwrap_or_default();
                format!(" {name} has{age} and owns [{}]", joined(things, ", ", i32::to_string))
            })
        });
        let respaced: String =
            text.split(' ').map(|it| it.to_owned() + &blanks(&mut random)).collect();
        assert_eq!(read(&text).unwrap(), sections);
        assert_eq!(read(&respaced).unwrap(), sections);
        assert_survives_saving(&text, |text| read(text).map(|value| format!("{value:?}")));
    }
}

#[test]
fn trees_read_back() {
    fn tree(random: &mut Rng, depth: usize) -> String {
        if depth == 0 || random.u8(..3) == 0 {
            return word(random);
        }
        format!("[{}]", several(random, 0, |random| tree(random, depth - 1)).join(","))
    }
    for mut random in cases() {
        let text = tree(&mut random, 4);
        let read = parse!(text, tree,
            tree: String = one_of(String, "[{trees:tree,...}]" => format!("[{}]", trees.join(","))));
        assert_eq!(read.unwrap(), text);
    }
}

#[test]
fn grids_read_back() {
    for mut random in cases() {
        let (width, height) = (random.usize(1..70), random.usize(1..5));
        let grid = Grid::from_fn(width, height, |_| random.u8(b'0'..=b'9'));
        let text = grid.to_string();
        assert_eq!(parse!(text, grid).unwrap(), grid);
        assert_eq!(parse!(text, drawing).unwrap(), grid);
        assert_eq!(parse!(text, grid(digit)).unwrap(), grid.map(|byte| byte - b'0'));
    }
}

/// The dead ends that `any` remembers must not change what it finds.
#[test]
fn any_agrees_with_trying_every_split() {
    for mut random in cases() {
        let text: String =
            (0..random.usize(..14)).map(|_| ['a', '-', '+', 'é'][random.usize(..4)]).collect();
        let splits = |text: &str, at: &str| -> Vec<(String, String)> {
            let found = text.match_indices(at).filter(|(index, _)| *index > 0);
            found
                .map(|(index, _)| (text[..index].to_owned(), text[index + 1..].to_owned()))
                .collect()
        };
        let expected = splits(&text, "-").into_iter().find_map(|(first, rest)| {
            let (second, rest) =
                splits(&rest, "+").into_iter().find(|(_, rest)| rest.starts_with('a'))?;
            (rest.len() > 1).then(|| [first, second, rest[1..].to_owned()])
        });
        let read = parse!(text, "{a:any}-{b:any}+a{c:any}" => [a, b, c].map(str::to_owned));
        assert_eq!(read.ok(), expected, "{text}");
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
