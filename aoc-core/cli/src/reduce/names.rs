//! Cutting a graph, whose lines are linked by the names in them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Reducer;
use super::items::{Side, with_only};
use super::pieces::{self, Span, edited};

/// In bytes. A longer word is taken for one of the format's own.
const LONGEST_NAME: usize = 4;

/// Takes names out everywhere: with their own line or edge, and from the lists of others.
pub(super) fn remove(reducer: &mut Reducer) {
    let text = reducer.best.clone();
    let graph = Graph::of(&text);
    reducer.thin(graph.names.len(), |reducer, kept| {
        let without = |keeps_lists: bool| {
            let lines = graph.lines.iter().filter_map(|line| {
                let is_kept = |name: &Option<usize>| name.is_none_or(|name| kept[name]);
                if line.names.iter().all(is_kept) {
                    return Some(line.text.to_owned());
                }
                let is_list = line.mentions().count() > 2 && keeps_lists;
                let is_headless =
                    line.head().is_some_and(|head| !kept[head]) && line.text.contains(' ');
                let flags = Vec::from_iter(line.names.iter().map(is_kept));
                let rest = with_only(line.text, &line.words, &flags, Side::Before);
                (is_list && !is_headless && !rest.is_empty()).then_some(rest)
            });
            Vec::from_iter(lines).join("\n")
        };
        reducer.offer_first_valid([true, false].into_iter().map(without))
    });
}

/// Replaces a name by one that it leads to, and drops its line with all that only it led to.
pub(super) fn bypass(reducer: &mut Reducer) {
    for (is_head_first, takes_last) in [(true, false), (true, true), (false, false), (false, true)]
    {
        let text = reducer.best.clone();
        let mut graph = Graph::of(&text);
        graph.lines.iter_mut().for_each(|line| line.is_head_first = is_head_first);
        let owners = graph.owners();
        let mentioned = FxHashSet::from_iter(graph.lines.iter().flat_map(Line::targets));
        let steps = Vec::from_iter(owners.iter().enumerate().filter_map(|(name, &owner)| {
            let mut targets = Vec::from_iter(graph.lines[owner?].targets());
            if targets.iter().any(|&target| owners[target].is_some()) {
                targets.retain(|&target| owners[target].is_some());
            } else {
                targets.drain(..targets.len().saturating_sub(1));
            }
            let next = if takes_last { targets.last() } else { targets.first() };
            Some((name, *next?)).filter(|_| mentioned.contains(&name))
        }));
        reducer.thin(steps.len(), |reducer, kept| {
            let mut becomes = Vec::from_iter(0..graph.names.len());
            let last_of = |becomes: &[usize], mut name: usize| {
                while becomes[name] != name {
                    name = becomes[name];
                }
                name
            };
            for (&(name, next), _) in steps.iter().zip(kept).filter(|(_, is_kept)| !**is_kept) {
                becomes[name] = last_of(&becomes, next);
            }
            let becomes = Vec::from_iter((0..becomes.len()).map(|name| last_of(&becomes, name)));
            let is_live = graph.live_lines(&owners, &mentioned, &becomes);
            let lines = pieces::chosen(&graph.lines, &is_live);
            let renamed = lines.map(|line| line.renamed(|name| graph.names[becomes[name]]));
            reducer.offer(&Vec::from_iter(renamed).join("\n"))
        });
    }
}

struct Graph<'t> {
    names: Vec<&'t str>,
    lines: Vec<Line<'t>>,
}

struct Line<'t> {
    text: &'t str,
    words: Vec<Span>,
    /// For each word, the name that it is.
    names: Vec<Option<usize>>,
    /// Whether the line is about its first name, as `a: b c` is, or about its last, as `b c -> a` is.
    is_head_first: bool,
}

impl<'t> Graph<'t> {
    /// A name is a short word that some lines share, but not all. Where there is no such word, numbers are the names.
    fn of(text: &'t str) -> Self {
        let mut lines = Vec::from_iter(text.split('\n').map(|text| Line {
            text,
            words: pieces::words(text),
            names: Vec::new(),
            is_head_first: true,
        }));
        let words_of = |line: &Line<'t>| {
            let text = line.text;
            Vec::from_iter(line.words.iter().map(|word| &text[word.clone()]))
        };
        let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
        for word in lines.iter().flat_map(|line| FxHashSet::from_iter(words_of(line))) {
            *counts.entry(word).or_default() += 1;
        }
        let is_lettered = |word: &str| word.contains(char::is_alphabetic);
        counts.retain(|word, count| word.len() <= LONGEST_NAME && (2..lines.len()).contains(count));
        let has_words = counts.keys().any(|word| is_lettered(word));
        // A name that nothing refers to is still one, if it heads its line.
        let heads = lines.iter().filter_map(|line| words_of(line).first().copied());
        let heads = Vec::from_iter(heads.filter(|head| has_words && head.len() <= LONGEST_NAME));
        let mut seen = FxHashSet::default();
        let is_shared = |word: &&str| counts.contains_key(word) && is_lettered(word) == has_words;
        let mut names = Vec::from_iter(lines.iter().flat_map(words_of).filter(is_shared));
        names.extend(heads.iter().filter(|head| {
            is_lettered(head) && heads[0] != heads[heads.len() - 1] && !counts.contains_key(*head)
        }));
        names.retain(|name| seen.insert(*name));

        let places = FxHashMap::from_iter(names.iter().copied().zip(0..));
        for line in &mut lines {
            line.names = words_of(line).iter().map(|word| places.get(word).copied()).collect();
        }
        Self { names, lines }
    }

    /// For each name, the line that is about it, if there is just one.
    fn owners(&self) -> Vec<Option<usize>> {
        let mut headed = vec![Vec::new(); self.names.len()];
        for (place, line) in self.lines.iter().enumerate() {
            line.head().into_iter().for_each(|head| headed[head].push(place));
        }
        headed.into_iter().map(|lines| (lines.len() == 1).then(|| lines[0])).collect()
    }

    /// The lines that can be reached from those that nothing leads to. If all are led to, those that were not bypassed.
    fn live_lines(
        &self,
        owners: &[Option<usize>],
        mentioned: &FxHashSet<usize>,
        becomes: &[usize],
    ) -> Vec<bool> {
        let inner = |line: &Line| {
            line.head().filter(|head| owners[*head].is_some() && mentioned.contains(head))
        };
        let mut is_live = Vec::from_iter(self.lines.iter().map(|line| inner(line).is_none()));
        let leads_in = |line: &Line| line.targets().any(|target| owners[target].is_some());
        if !self.lines.iter().any(|line| inner(line).is_none() && leads_in(line)) {
            let stays = |line| inner(line).is_none_or(|head| becomes[head] == head);
            return self.lines.iter().map(stays).collect();
        }
        let mut pending = Vec::from_iter(pieces::chosen(0..self.lines.len(), &is_live));
        while let Some(line) = pending.pop() {
            for next in self.lines[line].targets().filter_map(|target| owners[becomes[target]]) {
                if !std::mem::replace(&mut is_live[next], true) {
                    pending.push(next);
                }
            }
        }
        is_live
    }
}

impl Line<'_> {
    fn mentions(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.names.iter().copied().flatten()
    }

    fn head(&self) -> Option<usize> {
        if self.is_head_first { self.mentions().next() } else { self.mentions().next_back() }
    }

    fn targets(&self) -> impl Iterator<Item = usize> {
        let head = self.head();
        self.mentions().filter(move |&name| Some(name) != head)
    }

    fn renamed<'n>(&self, name_of: impl Fn(usize) -> &'n str) -> String {
        let names = self.words.iter().zip(&self.names);
        edited(self.text, names.filter_map(|(word, name)| Some((word.clone(), name_of((*name)?)))))
    }
}
