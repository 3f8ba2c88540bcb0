//! Numbers in place of names.

use std::ops::Index;

use rustc_hash::FxHashMap;

use crate::{Error, Result};

/// Numbers names from 0 in the order in which they are met, so that what is known of them fits in a `Vec`.
///
/// ```
/// let mut caves = aoc_core::Names::new();
/// assert_eq!(["start", "hall", "start"].map(|name| caves.number(name)), [0, 1, 0]);
/// assert_eq!((caves.get("hall"), caves.get("end")), (Some(1), None));
/// assert_eq!((caves[1], caves.len()), ("hall", 2));
/// assert!(aoc_core::Names::from_iter(["b", "a", "b"]).iter().eq(["b", "a"]));
/// ```
#[doc(alias = "intern")]
#[derive(Clone, Debug, Default)]
pub struct Names<'a> {
    /// Most names are [`packed`], which halves the time to look one up.
    short: FxHashMap<u64, usize>,
    long: FxHashMap<&'a str, usize>,
    names: Vec<&'a str>,
}

impl<'a> Names<'a> {
    /// No names yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The names that an input defines, such as the first word of each line.
    ///
    /// # Errors
    /// If a name comes twice. The error points at the second in the input.
    pub fn defined(names: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let names = names.into_iter();
        let mut all = Self::with_room(names.size_hint().0);
        for (number, name) in names.enumerate() {
            if all.number(name) != number {
                return Err(blame(name, "is defined twice"));
            }
        }
        Ok(all)
    }

    fn with_room(count: usize) -> Self {
        let short = FxHashMap::with_capacity_and_hasher(count, <_>::default());
        Self { short, names: Vec::with_capacity(count), ..Self::default() }
    }

    /// The number of `name`, which gets the next one if it is new.
    #[inline]
    pub fn number(&mut self, name: &'a str) -> usize {
        let next = self.names.len();
        let number = *match packed(name) {
            Some(key) => self.short.entry(key).or_insert(next),
            None => self.long.entry(name).or_insert(next),
        };
        if number == next {
            self.names.push(name);
        }
        number
    }

    /// The number of `name`, if it has one.
    #[inline]
    pub fn get(&self, name: &str) -> Option<usize> {
        packed(name).map_or_else(|| self.long.get(name), |key| self.short.get(&key)).copied()
    }

    /// The number of a name that the input refers to.
    ///
    /// # Errors
    /// If it has none. The error points at the name in the input.
    #[inline]
    pub fn lookup(&self, name: &str) -> Result<usize> {
        self.get(name).ok_or_else(|| blame(name, "is not defined"))
    }

    /// How many names there are.
    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// The names, in the order of their numbers.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator + Clone {
        self.names.iter().copied()
    }
}

/// A name of up to seven bytes as one number. The leading 1 marks its length.
#[inline]
fn packed(name: &str) -> Option<u64> {
    (name.len() < 8).then(|| name.bytes().fold(1, |key, byte| key << 8 | u64::from(byte)))
}

#[cold]
fn blame(name: &str, fault: &str) -> Error {
    Error::at(name, format!("{name} {fault}"))
}

impl<'a> Index<usize> for Names<'a> {
    type Output = &'a str;

    #[inline]
    #[track_caller]
    fn index(&self, number: usize) -> &&'a str {
        &self.names[number]
    }
}

impl<'a> FromIterator<&'a str> for Names<'a> {
    fn from_iter<I: IntoIterator<Item = &'a str>>(names: I) -> Self {
        let names = names.into_iter();
        let mut all = Self::with_room(names.size_hint().0);
        names.for_each(|name| _ = all.number(name));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_every_length_stay_apart() {
        let all = ["", "\0", "a", "\0a", "1234567", "01234567", "11234567", "a long name"];
        let names = Names::defined(all).unwrap();
        assert!(all.iter().map(|name| names.lookup(name).unwrap()).eq(0..all.len()));
        assert_eq!(names.lookup("b").unwrap_err().to_string(), "b is not defined");
        let twice = Names::defined(["a long name", "b", "a long name"]).unwrap_err();
        assert_eq!(twice.to_string(), "a long name is defined twice");
    }
}
