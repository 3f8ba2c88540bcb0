//! No Space Left On Device: a terminal session of `cd` and `ls` shows a tree of files. Part 1 adds
//! up the sizes of the small directories. Part 2 wants the smallest directory whose removal makes
//! room for an update. A directory's size includes all that lies below it.
//!
//! Replay the session, and keep the directories in a list, in the order that they are first
//! entered. Each then comes after its parent. So a pass from the last to the first can add each
//! size to the parent's, as by then it is complete.
//!
//! A file that is listed twice counts once, and `cd ..` at the root is an error. If enough space
//! is free already, part 2 gives the smallest directory that was entered.

mod inputs;
mod plain;

use aoc_core::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

const SMALL: u128 = 100_000;
const DISK: u128 = 70_000_000;
const UPDATE: u128 = 30_000_000;
/// The root's place in the list of directories.
const ROOT: usize = 0;

enum Line<'t> {
    Cd(&'t str),
    Ls,
    Dir(&'t str),
    File(u64, &'t str),
}

#[input]
fn directory_sizes(text: &str) -> Result<Vec<u128>> {
    let session = parse!(text, lines(one_of(
        "$ cd {name:any}" => Line::Cd(name),
        "$ ls" => Line::Ls,
        "dir {name:any}" => Line::Dir(name),
        "{size} {name:any}" => Line::File(size, name))))?;
    ensure!(matches!(session[0], Line::Cd("/")), "the session must begin with \"$ cd /\"");

    let mut shell = Shell { directories: vec![Directory::inside(ROOT)], ..Shell::default() };
    for line in session {
        shell.replay(line)?;
    }
    let mut sizes: Vec<u128> = shell.directories.iter().map(|one| one.own_size).collect();
    for (place, directory) in shell.directories.iter().enumerate().skip(1).rev() {
        sizes[directory.parent] += sizes[place];
    }
    Ok(sizes)
}

#[day(7, part = 1, answer = 665223)]
#[example(answer = 131700)]
fn small_directories(sizes: &[u128]) -> u128 {
    sizes.iter().filter(|&&size| size <= SMALL).sum()
}

#[day(7, part = 2, answer = 7149546)]
#[example(answer = 5241700)]
fn smallest_to_delete(sizes: &[u128]) -> Option<u128> {
    let makes_room = |size: &u128| sizes[ROOT] - size + UPDATE <= DISK;
    sizes.iter().copied().filter(makes_room).min()
}

struct Directory {
    parent: usize,
    /// Of the files that lie directly in it.
    own_size: u128,
    was_listed: bool,
}

impl Directory {
    fn inside(parent: usize) -> Self {
        Self { parent, own_size: 0, was_listed: false }
    }
}

/// A name means something only within one directory, so it is kept with that directory's place.
type Entry<'t> = (usize, &'t str);

/// What the session has shown so far.
#[derive(Default)]
struct Shell<'t> {
    directories: Vec<Directory>,
    /// The place of the current directory.
    here: usize,
    /// Whether the latest command was `ls`.
    is_listing: bool,
    listed_directories: FxHashSet<Entry<'t>>,
    /// The place of each directory that has been entered.
    places: FxHashMap<Entry<'t>, usize>,
    file_sizes: FxHashMap<Entry<'t>, u64>,
}

impl<'t> Shell<'t> {
    fn replay(&mut self, line: Line<'t>) -> Result<()> {
        match line {
            Line::Cd(name) => {
                self.here = self.destination(name)?;
                self.is_listing = false;
            }
            Line::Ls => {
                self.directories[self.here].was_listed = true;
                self.is_listing = true;
            }
            Line::Dir(name) | Line::File(_, name) if !self.is_listing => {
                return Err(Error::at(name, "this entry does not follow \"$ ls\""));
            }
            Line::Dir(name) => {
                self.listed_directories.insert((self.here, name));
            }
            Line::File(size, name) => match self.file_sizes.insert((self.here, name), size) {
                None => self.directories[self.here].own_size += u128::from(size),
                Some(earlier) if earlier == size => {}
                Some(_) => return Err(Error::at(name, "this file had another size before")),
            },
        }
        Ok(())
    }

    /// The place of the directory that `cd name` leads to.
    fn destination(&mut self, name: &'t str) -> Result<usize> {
        match name {
            "/" => Ok(ROOT),
            ".." if self.here == ROOT => Err(Error::at(name, "nothing is above /")),
            ".." => Ok(self.directories[self.here].parent),
            _ if name == "." || name.contains('/') => {
                Err(Error::at(name, "expected \"/\", \"..\" or the name of one directory"))
            }
            _ => self.child(name),
        }
    }

    /// The place of a directory in the current one. It joins the list on the first visit.
    fn child(&mut self, name: &'t str) -> Result<usize> {
        let entry = (self.here, name);
        if let Some(&place) = self.places.get(&entry) {
            return Ok(place);
        }
        if self.directories[self.here].was_listed && !self.listed_directories.contains(&entry) {
            return Err(Error::at(name, "the listing has no such directory"));
        }
        let place = self.directories.len();
        self.directories.push(Directory::inside(self.here));
        self.places.insert(entry, place);
        Ok(place)
    }
}
