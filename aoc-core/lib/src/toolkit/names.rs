//! Numbers in place of names.

use std::ops::Index;

use rustc_hash::FxHashMap;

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
    numbers: FxHashMap<&'a str, usize>,
    names: Vec<&'a str>,
}

impl<'a> Names<'a> {
    /// No names yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of `name`, which gets the next one if it is new.
    pub fn number(&mut self, name: &'a str) -> usize {
        *self.numbers.entry(name).or_insert_with(|| {
            self.names.push(name);
            self.names.len() - 1
        })
    }

    /// The number of `name`, if it has one.
    pub fn get(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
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
        let (names, mut all) = (names.into_iter(), Self::new());
        all.numbers.reserve(names.size_hint().0);
        all.names.reserve(names.size_hint().0);
        names.for_each(|name| _ = all.number(name));
        all
    }
}
