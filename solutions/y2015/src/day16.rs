//! Aunt Sue: find the one aunt of whom all that you remember agrees with a machine's readings (part 1). In part 2 she
//! has more cats and trees than it reads, and fewer pomeranians and goldfish.

mod inputs;

use std::cmp::Ordering::{self, Equal, Greater, Less};

use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashSet;

struct Reading {
    thing: &'static str,
    count: u32,
    /// How the aunt's true count compares with this one, in part 2.
    truth: Ordering,
}

static READINGS: [Reading; 10] = [
    Reading { thing: "children", count: 3, truth: Equal },
    Reading { thing: "cats", count: 7, truth: Greater },
    Reading { thing: "samoyeds", count: 2, truth: Equal },
    Reading { thing: "pomeranians", count: 3, truth: Less },
    Reading { thing: "akitas", count: 0, truth: Equal },
    Reading { thing: "vizslas", count: 0, truth: Equal },
    Reading { thing: "goldfish", count: 5, truth: Less },
    Reading { thing: "trees", count: 3, truth: Greater },
    Reading { thing: "cars", count: 2, truth: Equal },
    Reading { thing: "perfumes", count: 1, truth: Equal },
];

struct Aunt {
    number: u32,
    /// What you remember, in the order of `READINGS`.
    counts: [Option<u32>; 10],
}

impl Aunt {
    fn fits(&self, has_ranges: bool) -> bool {
        self.counts.iter().zip(&READINGS).all(|(count, reading)| {
            let wanted = if has_ranges { reading.truth } else { Equal };
            count.is_none_or(|count| count.cmp(&reading.count) == wanted)
        })
    }
}

#[input]
fn aunts(text: &str) -> Result<Vec<Aunt>> {
    let lines: Vec<(&str, Vec<(&str, u32)>)> =
        parse!(text, lines("Sue {:[0-9]+}: {:fact, ...+}"), fact = "{}: {}")?;
    let mut numbers = FxHashSet::default();
    let mut aunts = Vec::new();
    for (written, facts) in lines {
        let number: u32 = parse!(written, u32)?;
        if number == 0 || !numbers.insert(number) {
            return Err(Error::at(written, "each aunt has a number of her own, from 1 up"));
        }
        let mut counts = [None; 10];
        for (thing, count) in facts {
            let Some(index) = READINGS.iter().position(|reading| reading.thing == thing) else {
                return Err(Error::at(thing, "the machine has no reading for this"));
            };
            if counts[index].replace(count).is_some() {
                return Err(Error::at(thing, "this is listed twice"));
            }
        }
        aunts.push(Aunt { number, counts });
    }
    Ok(aunts)
}

#[day(16, part = 1, answer = 129, with(has_ranges = false))]
#[example(answer = 3)]
#[day(16, part = 2, answer = 22, with(has_ranges = true))]
#[example(answer = 2)]
fn giver(aunts: &[Aunt], has_ranges: bool) -> Result<u32> {
    let fitting = aunts.iter().filter(|aunt| aunt.fits(has_ranges));
    match fitting.map(|aunt| aunt.number).collect_vec()[..] {
        [] => bail!("no aunt fits the readings"),
        [number] => Ok(number),
        [first, second, ..] => bail!("aunts {first} and {second} both fit the readings"),
    }
}
