//! An input of one word or number, which people write into their source or their command.

use std::fs;
use std::path::PathBuf;

use super::names::may_be_input;
use super::scratch::Scratch;
use crate::{Result, ensure};

pub(super) struct Literal {
    word: String,
    /// The source files that have it, with their contents.
    sources: Vec<(PathBuf, String)>,
}

impl Literal {
    pub fn find(word: &str, command: &[String], scratch: &Scratch) -> Result<Self> {
        ensure!(is_plain(word), "--literal takes one word or number, not {word:?}");
        let has_it = |text: &str| places(text, word).next().is_some();
        let sources = scratch.files().filter(|path| !may_be_input(path));
        let read = |path: &PathBuf| fs::read_to_string(scratch.copy_of(path)).ok();
        let sources = sources.filter_map(|path| Some((path.clone(), read(path)?)));
        let sources = Vec::from_iter(sources.filter(|(_, text)| has_it(text)));
        ensure!(
            !sources.is_empty() || command.iter().any(|argument| has_it(argument)),
            "`{word}` is neither in its command nor in its source"
        );
        Ok(Self { word: word.to_owned(), sources })
    }

    /// Whether `other` can stand in its place and mean no more than itself. In a number, a leading 0 would.
    pub fn can_become(&self, other: &str) -> bool {
        is_plain(other) && (!other.starts_with('0') || self.word.starts_with('0'))
    }

    /// Puts `other` in its place in the copies of the sources.
    pub fn write(&self, other: &str, scratch: &Scratch) -> Result<()> {
        for (original, text) in &self.sources {
            let copy = scratch.copy_of(original);
            scratch.write(&copy, &self.replaced(text, other))?;
            // A script may be started by its name.
            fs::set_permissions(copy, original.metadata()?.permissions())?;
        }
        Ok(())
    }

    pub fn replaced(&self, text: &str, other: &str) -> String {
        let mut result = String::new();
        let mut done = 0;
        for at in places(text, &self.word) {
            result.extend([&text[done..at], other]);
            done = at + self.word.len();
        }
        result + &text[done..]
    }
}

/// A range or a list of numbers counts as one word.
fn is_plain(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphanumeric())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == ',')
}

/// Where `word` stands by itself, and not within a longer name or number.
fn places<'t>(text: &'t str, word: &'t str) -> impl Iterator<Item = usize> {
    let goes_on = |c: char| c.is_alphanumeric() || c == '_';
    let starts = text.match_indices(word).map(|(at, _)| at);
    starts.filter(move |&at| {
        !text[..at].ends_with(goes_on) && !text[at + word.len()..].starts_with(goes_on)
    })
}
