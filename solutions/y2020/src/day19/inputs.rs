use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Rules 42 and 31 share out all the words of one length between them.
#[generator(19, seed = 1)]
fn puzzle(rng: &mut Rng, scale: f64) -> String {
    let length = (8.0 + scale.log2()).round().clamp(2.0, 11.0) as usize;
    let spell = |number: usize| format!("{number:0length$b}").replace('0', "a").replace('1', "b");
    let mut words = Vec::from_iter((0..1 << length).map(spell));
    rng.shuffle(&mut words);
    let (openings, closings) = words.split_at(words.len() / 2);

    let mut grammar = Grammar::default();
    let opening = grammar.rule_for(rng, openings.to_vec());
    let closing = grammar.rule_for(rng, closings.to_vec());
    let mut text = grammar.write(rng, opening, closing) + "\n";
    for _ in 0..scaled(400, scale, rng.range(2..=6)) {
        let is_short = rng.chance(0.4);
        let opened = if is_short { 2 } else { rng.range(1..=7) };
        let closed = if is_short { 1 } else { rng.range(0..=4) };
        for piece in 0..opened + closed {
            let choices = if piece < opened { openings } else { closings };
            let choices = if rng.chance(0.05) { &words } else { choices };
            text += rng.pick(choices).as_str();
        }
        text.push('\n');
    }
    text
}

/// Each rule's words, and its options. A rule of one letter has none.
#[derive(Default)]
struct Grammar {
    words: Vec<Vec<String>>,
    options: Vec<Vec<Vec<usize>>>,
}

impl Grammar {
    /// A rule for just these words, which splits them by their first letter or by their last.
    fn rule_for(&mut self, rng: &mut Rng, mut words: Vec<String>) -> usize {
        words.sort();
        if let Some(rule) = self.words.iter().position(|known| *known == words) {
            return rule;
        }
        let mut options = Vec::new();
        if words != ["a"] && words != ["b"] {
            let is_by_first = rng.chance(0.5);
            for letter in ["a", "b"] {
                let rests = words.iter().filter_map(|word| match is_by_first {
                    true => word.strip_prefix(letter),
                    false => word.strip_suffix(letter),
                });
                let rests = Vec::from_iter(rests.map(str::to_owned));
                let Some(rest) = rests.first() else { continue };
                let mut sequence = vec![self.rule_for(rng, vec![letter.to_owned()])];
                if !rest.is_empty() {
                    let place = if is_by_first { 1 } else { 0 };
                    sequence.insert(place, self.rule_for(rng, rests));
                }
                options.push(sequence);
            }
        }
        self.words.push(words);
        self.options.push(options);
        self.words.len() - 1
    }

    fn write(&self, rng: &mut Rng, opening: usize, closing: usize) -> String {
        let free = (1..).filter(|number| ![8, 11, 31, 42].contains(number));
        let mut numbers: Vec<usize> = free.take(self.words.len() - 2).collect();
        rng.shuffle(&mut numbers);
        numbers.insert(opening, 42);
        numbers.insert(closing, 31);

        let mut lines = ["0: 8 11\n", "8: 42\n", "11: 42 31\n"].map(str::to_owned).to_vec();
        let write_sequence =
            |sequence: &Vec<usize>| sequence.iter().map(|&it| numbers[it]).join(" ");
        for (rule, options) in self.options.iter().enumerate() {
            let body = match options.is_empty() {
                true => format!("\"{}\"", self.words[rule][0]),
                false => options.iter().map(write_sequence).join(" | "),
            };
            lines.push(format!("{}: {body}\n", numbers[rule]));
        }
        rng.shuffle(&mut lines);
        lines.concat()
    }
}

fn grammar(rules: &str, messages: &str) -> Unusual {
    Unusual::new(format!("{rules}\n1: \"a\"\n2: \"b\"\n\n{}", messages.replace(' ', "\n")))
}

unusual_inputs!(
    19,
    [
        grammar("0: 0 2 | 1", "a abbb ba").gives(1, 2).refused(2, "no rule 8"),
        grammar("0: 3\n3: 0 | 4 2\n4: 3 1 | 1", "ab ababab aba").gives(1, 2),
        grammar("0: 0 0 | 1", &"a".repeat(20)).gives(1, 1),
        grammar("0: 11 8\n8: 42\n11: 42 31\n42: 1\n31: 2", "aba aabbaaa aaba").gives(2, 2),
        grammar("0: 1 77", "a").refused(1, "77"),
    ]
);
