//! What a source file says of days and of other modules. It is read word by word, as it may be half written.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::registry::find_year;

pub(super) struct SourceFile {
    /// From the folder `src`.
    pub path: PathBuf,
    /// Such as `y2025/day03`. It is empty for the crate's root.
    pub module: PathBuf,
    pub days: Vec<Day>,
    /// Words and single marks, without comments.
    tokens: Vec<String>,
    /// Whether other packages may use its public modules.
    is_in_dependency: bool,
}

/// A day that a file has something for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Day {
    pub number: u8,
    pub year: Option<u16>,
    /// False for a picture or a generator, and for a file that is only named after the day.
    pub is_solver: bool,
}

/// The Rust files in `folder`, which is the `src` of the crate `name`. `usual_year` is that of its `aoc.toml`.
pub(super) fn read_all(
    folder: &Path,
    name: &str,
    usual_year: Option<u16>,
    is_in_dependency: bool,
) -> Vec<SourceFile> {
    let variable = std::env::var("AOC_YEAR").ok();
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).into_iter().flatten() {
        // Files in src/bin are other programs.
        if let Ok(path) = entry.path().strip_prefix(folder)
            && path.extension().is_some_and(|extension| extension == "rs")
            && !path.starts_with("bin")
            && let Ok(bytes) = std::fs::read(entry.path())
        {
            let year = find_year(&format!("{name}/{}", path.display()), variable.as_deref());
            let file = SourceFile::new(path, &String::from_utf8_lossy(&bytes), year.or(usual_year));
            files.push(SourceFile { is_in_dependency, ..file });
        }
    }
    forget_unlisted_days(&mut files);
    files
}

/// A day whose `mod` line is missing, or is in a comment, is in no build.
pub(super) fn forget_unlisted_days(files: &mut [SourceFile]) {
    let is_declared = |module: &Path| {
        let Some(name) = module.file_name().and_then(|name| name.to_str()) else { return true };
        // A module that has no file is a block in the nearest one above it.
        let has_file = |above: &&Path| files.iter().any(|file| file.module == *above);
        let parent = module.ancestors().skip(1).find(has_file);
        let mut parents = files.iter().filter(|file| Some(&*file.module) == parent);
        parents.any(|file| file.after("mod").any(|declared| declared == name))
    };
    let is_listed =
        Vec::from_iter(files.iter().map(|file| file.module.ancestors().all(is_declared)));
    for (file, is_listed) in files.iter_mut().zip(is_listed) {
        file.days.retain(|_| is_listed);
    }
}

impl SourceFile {
    /// `year` is that of a day which says nothing else.
    pub fn new(path: &Path, text: &str, year: Option<u16>) -> Self {
        let is_root = path == "main.rs" || path == "lib.rs";
        let module = match path.parent() {
            Some(folder) if is_root || path.ends_with("mod.rs") => folder.to_owned(),
            _ => path.with_extension(""),
        };
        let tokens = Vec::from_iter(text.lines().map(without_comment).flat_map(tokens));
        let name = module.file_name().unwrap_or_default().to_string_lossy();
        let named =
            name.strip_prefix("day").and_then(|number| number.trim_matches('_').parse().ok());
        let mut days = attributes(&tokens, year);
        days.extend(named.map(|number| Day { number, year, is_solver: false }));
        let tokens = tokens.into_iter().map(str::to_owned).collect();
        Self { path: path.to_owned(), module, days, tokens, is_in_dependency: false }
    }

    /// Whether this file is `other`, or a module inside it.
    pub fn is_within(&self, other: &Self) -> bool {
        self.module.starts_with(&other.module)
    }

    /// The names that it uses, each with its year if it is written as in `y2019::day09`.
    pub fn names_used(&self) -> impl Iterator<Item = (&str, Option<u16>)> {
        self.tokens.iter().enumerate().filter_map(|(place, name)| {
            let year = match &self.tokens[..place] {
                [.., public, word] if public == "pub" && word == "mod" && self.is_in_dependency => {
                    None
                }
                [.., word] if word == "mod" => return None,
                [.., parent, first, second] if first == ":" && second == ":" => {
                    find_year(parent, None)
                }
                _ => None,
            };
            Some((name.as_str(), year))
        })
    }

    /// Whether it gives other files something that they can use without naming it: a macro, or an `impl` that is for
    /// none of its own types and traits.
    pub fn adds_to_others(&self) -> bool {
        let own = BTreeSet::from_iter(
            ["struct", "enum", "trait"].iter().flat_map(|kind| self.after(kind)),
        );
        let adds = |place: usize| {
            // Elsewhere, `impl` starts a type.
            let is_item = place == 0 || ["{", "}", ";", "]"].contains(&&*self.tokens[place - 1]);
            let mut heading = self.tokens[place..].iter().take_while(|token| *token != "{");
            is_item && !heading.any(|word| own.contains(word.as_str()))
        };
        self.has("macro_export")
            || (0..self.tokens.len()).any(|place| self.tokens[place] == "impl" && adds(place))
    }

    /// Whether it may compile only with every day, and in its own folder: it takes macros from a module, names a file by
    /// `"../`, or makes unused code an error.
    pub fn may_need_the_whole(&self) -> bool {
        let is_strict = self.has("deny") || self.has("forbid");
        let is_about_use = |lint: &String| lint.starts_with("unused") || lint == "dead_code";
        self.has("macro_use")
            || self.tokens.windows(3).any(|three| three == ["\"", ".", "."])
            || (is_strict && self.tokens.iter().any(is_about_use))
    }

    fn has(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token == word)
    }

    /// Each token that follows `word`.
    fn after(&self, word: &str) -> impl Iterator<Item = &str> {
        self.tokens.windows(2).filter(move |pair| pair[0] == word).map(|pair| pair[1].as_str())
    }
}

/// After a quotation mark, `//` may be part of a string.
fn without_comment(line: &str) -> &str {
    line.split_once("//").map(|(code, _)| code).filter(|code| !code.contains('"')).unwrap_or(line)
}

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let is_mark = |character: char| !character.is_alphanumeric() && character != '_';
    let pieces = line.split_inclusive(is_mark).flat_map(move |piece| {
        let word = piece.trim_end_matches(is_mark);
        [word, piece[word.len()..].trim()]
    });
    pieces.filter(|token| !token.is_empty())
}

fn attributes(tokens: &[&str], mut year: Option<u16>) -> Vec<Day> {
    let mut days = Vec::new();
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["mod", name, "{", ..] => year = find_year(name, None).or(year),
            ["[" | ":", kind @ ("day" | "show" | "generator"), "(", number, ref rest @ ..] => {
                let Ok(number @ 1..=25) = number.parse() else { continue };
                let arguments = rest.split(|&token| token == "]").next().unwrap_or_default();
                let given = arguments.windows(4).find(|four| four[..3] == [",", "year", "="]);
                let year = given.and_then(|four| find_year(four[3], None)).or(year);
                days.push(Day { number, year, is_solver: kind == "day" });
            }
            _ => {}
        }
    }
    days
}
