//! A project's two folders, and which file in them is a day's input.

use std::path::{Path, PathBuf};

use super::answers::day_of;
use super::settings::Settings;
use super::{clean, read, shown};
use crate::date::Date;
use crate::{Error, Result};

/// The files of `data/`, by their path in it, built into a binary that may outlive its source.
pub type StockFiles = &'static [(&'static str, &'static [u8])];

pub struct Project {
    /// The folder that holds `data/` and `aoc.toml`.
    pub root: PathBuf,
    /// The folder of personal inputs.
    pub inputs: PathBuf,
    pub settings: Settings,
    /// Stands in for `data/` unless it is empty.
    built_in: StockFiles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Personal,
    Stock,
    Example,
    Other,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Personal => "personal",
            Self::Stock => "stock",
            Self::Example => "example",
            Self::Other => "other",
        }
    }
}

#[derive(Clone)]
pub struct InputFile {
    pub kind: Kind,
    /// What messages call it.
    pub name: String,
    /// A file that cannot be read fails its own parts and no others.
    pub text: Result<String>,
}

impl InputFile {
    /// The file at `path`, whose text is an error if it is missing.
    pub fn at(kind: Kind, path: &Path) -> Self {
        Self::found(kind, path).unwrap_or_else(|| Self::missing(kind, path, ""))
    }

    pub fn from_reader(kind: Kind, name: String, source: impl std::io::Read) -> Self {
        let text = clean(&name, source)
            .and_then(|text| Ok(text.ok_or_else(|| format!("{name} is empty"))?));
        Self { kind, name, text }
    }

    fn found(kind: Kind, path: &Path) -> Option<Self> {
        Some(Self { kind, name: shown(path), text: read(path).transpose()? })
    }

    fn missing(kind: Kind, path: &Path, advice: &str) -> Self {
        let name = shown(path);
        let state = if path.exists() { "empty" } else { "missing" };
        Self { kind, text: Err(Error::new(format_args!("{name} is {state}{advice}"))), name }
    }
}

/// `YEAR/STEM.txt` in `folder`.
pub fn file_in(folder: &Path, year: u16, stem: &str) -> PathBuf {
    folder.join(year.to_string()).join(format!("{stem}.txt"))
}

impl Date {
    /// `04`, the stem of the day's input.
    pub fn stem(self) -> String {
        format!("{:02}", self.day)
    }

    /// `04-long`, the stem of one of its other files.
    pub fn stem_named(self, name: &str) -> String {
        format!("{:02}-{name}", self.day)
    }

    /// The folder and stem of `path`, if it is one of this day's files as [`file_in`] names them.
    pub fn folder_and_stem(self, path: &Path) -> Option<(&Path, &str)> {
        let stem = path.file_name()?.to_str()?.strip_suffix(".txt")?;
        let year = path.parent()?;
        let is_ours = day_of(stem) == Some(self.day) && year.ends_with(self.year.to_string());
        is_ours.then_some((year.parent()?, stem))
    }
}

impl Project {
    /// `inputs` is the `--inputs` flag.
    pub fn open(root: PathBuf, inputs: Option<PathBuf>, built_in: StockFiles) -> Result<Self> {
        let variable =
            || std::env::var_os("AOC_INPUTS").filter(|path| !path.is_empty()).map(PathBuf::from);
        let inputs = inputs.or_else(variable).unwrap_or_else(|| root.join("inputs"));
        Ok(Self { settings: Settings::of(&root)?, root, inputs, built_in })
    }

    pub fn data(&self) -> PathBuf {
        self.root.join("data")
    }

    /// Where the personal input is, or would go.
    pub fn personal_path(&self, date: Date) -> PathBuf {
        file_in(&self.inputs, date.year, &date.stem())
    }

    /// The user's own input, from `inputs/` or else from where another tool keeps it.
    pub fn personal(&self, date: Date) -> Option<InputFile> {
        let elsewhere = self.settings.input_path(date).map(|path| self.root.join(path));
        let mut paths = std::iter::once(self.personal_path(date)).chain(elsewhere);
        paths.find_map(|path| InputFile::found(Kind::Personal, &path))
    }

    /// The personal input, whose text says how to get it if it is missing.
    pub fn required_personal(&self, date: Date) -> InputFile {
        self.personal(date).unwrap_or_else(|| {
            let advice = format!(
                "; save your input there, or fetch it with `aoc download {} {}`",
                date.year, date.day
            );
            InputFile::missing(Kind::Personal, &self.personal_path(date), &advice)
        })
    }

    /// What a day runs on: the personal input, or else the stock one.
    pub fn preferred(&self, date: Date) -> InputFile {
        let found = self.personal(date).or_else(|| self.stock(date));
        found.unwrap_or_else(|| self.required_personal(date))
    }

    pub fn stock(&self, date: Date) -> Option<InputFile> {
        self.in_data(Kind::Stock, date.year, &date.stem())
    }

    /// `DD-name.txt`, from `data/` or else from `inputs/`.
    pub fn example(&self, date: Date, name: &str) -> InputFile {
        let stem = date.stem_named(name);
        let personal = file_in(&self.inputs, date.year, &stem);
        let found = self
            .in_data(Kind::Example, date.year, &stem)
            .or_else(|| InputFile::found(Kind::Example, &personal));
        found.unwrap_or_else(|| {
            let advice = format!(
                "; save the example there, by hand or with `aoc read {} {} --save-example N`",
                date.year, date.day
            );
            InputFile::missing(Kind::Example, &personal, &advice)
        })
    }

    fn in_data(&self, kind: Kind, year: u16, stem: &str) -> Option<InputFile> {
        if self.built_in.is_empty() {
            return InputFile::found(kind, &file_in(&self.data(), year, stem));
        }
        let wanted = format!("{year}/{stem}.txt");
        let (_, bytes) = self.built_in.iter().find(|(path, _)| *path == wanted)?;
        Some(InputFile::from_reader(kind, format!("built-in {wanted}"), *bytes))
    }
}
