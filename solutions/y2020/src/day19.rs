//! Monster Messages: count the messages that match rule 0 of a grammar (part 1), and again after
//! rules 8 and 11 are made to refer to themselves (part 2).
//!
//! A rule that loops can match pieces of several lengths, and only what follows tells which is right.
//! So the question is never "does it match here?" but "where can it end, if it starts here?":
//!
//! ```text
//! 8: 42 | 42 8      where 42 matches "ab"
//!
//! a b a b b a       from place 0, rule 8 can end at 2 or at 4,
//! 0   2   4         and the next rule is tried from both
//! ```
//!
//! The ends are remembered for each rule and start, so no grammar takes exponential time. Nothing is
//! assumed of the shape of rule 0, or of what rules 42 and 31 match.
//!
//! A rule may even need its own ends, as `8: 42 | 8 42` would. It then gets those found so far, and
//! the message is read again until no new end turns up.

mod inputs;

use aoc_core::prelude::*;
use aoc_core::{Names, limit};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

const MOST_STEPS: usize = 40_000_000;

#[derive(Clone)]
enum Rule<Name> {
    Letter(u8),
    /// Any one of these sequences of rules.
    Options(Vec<Vec<Name>>),
}

/// Rules are numbered by their lines, as their own numbers may be huge.
struct Puzzle<'a> {
    names: Names<'a>,
    rules: Vec<Rule<usize>>,
    messages: Vec<&'a str>,
}

impl Puzzle<'_> {
    fn rule(&self, name: &str) -> Result<usize> {
        Ok(self.names.get(name).ok_or_else(|| format!("there is no rule {name}"))?)
    }
}

#[input]
fn puzzle(text: &str) -> Result<Puzzle<'_>> {
    let (listed, messages) = parse!(
        text,
        (lines("{:[0-9]+}: {:rule}"), lines(word_of("a-z"))),
        rule = one_of(
            "\"{letter:[a-z]}\"" => Rule::Letter(letter),
            "{options:sequence | ...+}" => Rule::Options(options),
        ),
        sequence = "{:[0-9]+ ...+}"
    )?;
    let names = Names::defined(listed.iter().map(|&(name, _)| name))?;
    let look_up = |sequence: Vec<&str>| sequence.iter().map(|name| names.lookup(name)).collect();
    let mut rules = Vec::new();
    for (_, rule) in listed {
        rules.push(match rule {
            Rule::Letter(letter) => Rule::Letter(letter),
            Rule::Options(all) => {
                Rule::Options(all.into_iter().map(look_up).collect::<Result<_>>()?)
            }
        });
    }
    Ok(Puzzle { names, rules, messages })
}

/// Places in a message, in rising order. There is seldom more than one.
type Ends = SmallVec<[usize; 2]>;

#[derive(Default)]
struct Found {
    ends: Ends,
    /// The last reading in which they were worked out.
    reading: usize,
    is_in_progress: bool,
}

#[derive(Default)]
struct Matcher<'a> {
    rules: &'a [Rule<usize>],
    message: &'a [u8],
    /// By rule and start.
    found: FxHashMap<(usize, usize), Found>,
    reading: usize,
    used_unfinished_ends: bool,
    found_new_ends: bool,
    steps: usize,
}

impl<'a> Matcher<'a> {
    fn matches(&mut self, rule: usize, message: &'a str) -> Result<bool> {
        self.message = message.as_bytes();
        self.found.clear();
        loop {
            self.reading += 1;
            self.used_unfinished_ends = false;
            self.found_new_ends = false;
            let ends = self.ends(rule, 0)?;
            if !(self.used_unfinished_ends && self.found_new_ends) {
                return Ok(ends.contains(&message.len()));
            }
        }
    }

    /// Where a match of `rule` can end, if it begins at `start`.
    fn ends(&mut self, rule: usize, start: usize) -> Result<Ends> {
        let options = match &self.rules[rule] {
            Rule::Letter(letter) if self.message.get(start) == Some(letter) => {
                return Ok(smallvec![start + 1]);
            }
            Rule::Letter(_) => return Ok(Ends::new()),
            Rule::Options(options) => options,
        };
        let found = self.found.entry((rule, start)).or_default();
        if found.reading == self.reading {
            self.used_unfinished_ends |= found.is_in_progress;
            return Ok(found.ends.clone());
        }
        found.reading = self.reading;
        found.is_in_progress = true;
        let known = found.ends.len();

        let mut ends = Ends::new();
        for sequence in options {
            ends.extend(self.ends_of_sequence(sequence, start)?);
        }
        ends.sort_unstable();
        ends.dedup();
        self.found_new_ends |= ends.len() > known;
        let found = Found { ends: ends.clone(), reading: self.reading, is_in_progress: false };
        self.found.insert((rule, start), found);
        Ok(ends)
    }

    fn ends_of_sequence(&mut self, sequence: &[usize], start: usize) -> Result<Ends> {
        let mut places: Ends = smallvec![start];
        for &rule in sequence {
            let mut next = Ends::new();
            for &place in &places {
                next.extend(self.ends(rule, place)?);
            }
            self.steps += 1 + places.len() + next.len();
            limit(self.steps, MOST_STEPS, "steps of matching")?;
            next.sort_unstable();
            next.dedup();
            places = next;
        }
        Ok(places)
    }
}

fn count_matches(puzzle: &Puzzle, rules: &[Rule<usize>]) -> Result<usize> {
    let first = puzzle.rule("0")?;
    let mut matcher = Matcher { rules, ..Matcher::default() };
    let mut count = 0;
    for message in &puzzle.messages {
        if matcher.matches(first, message)? {
            count += 1;
        }
    }
    Ok(count)
}

#[day(19, part = 1, answer = 159)]
#[example(answer = 1)]
fn as_given(puzzle: &Puzzle) -> Result<usize> {
    count_matches(puzzle, &puzzle.rules)
}

#[day(19, part = 2, answer = 252)]
#[example(answer = 3)]
fn with_loops(puzzle: &Puzzle) -> Result<usize> {
    let repeated = puzzle.rule("8")?;
    let nested = puzzle.rule("11")?;
    let opening = puzzle.rule("42")?;
    let closing = puzzle.rule("31")?;
    let mut rules = puzzle.rules.clone();
    rules[repeated] = Rule::Options(vec![vec![opening], vec![opening, repeated]]);
    rules[nested] = Rule::Options(vec![vec![opening, closing], vec![opening, nested, closing]]);
    count_matches(puzzle, &rules)
}
