//! No Space Left On Device: replay the session, numbering the directories as they are entered.
//!
//! A directory is numbered after its parent, so one pass from the last to the first adds each
//! size to the parent's. A file that is listed twice counts once.

mod reference;

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

const SMALL: u128 = 100_000;
const DISK: u128 = 70_000_000;
const UPDATE: u128 = 30_000_000;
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

    let (mut sizes, mut parents, mut here) = (vec![0], vec![ROOT], ROOT);
    let (mut was_listed, mut is_listing) = (vec![false], false);
    let (mut directories, mut files) = (FxHashMap::default(), FxHashMap::default());
    directories.reserve(session.len() / 4);
    files.reserve(session.len() / 2);
    for line in session {
        is_listing &= !matches!(line, Line::Cd(_));
        match line {
            Line::Cd("/") => here = ROOT,
            Line::Cd(up @ "..") if here == ROOT => return Err(Error::at(up, "nothing is above /")),
            Line::Cd("..") => here = parents[here],
            Line::Cd(path) if path == "." || path.contains('/') => {
                return Err(Error::at(path, "expected \"/\", \"..\" or the name of one directory"));
            }
            Line::Cd(name) if was_listed[here] && !directories.contains_key(&(here, name)) => {
                return Err(Error::at(name, "the listing has no such directory"));
            }
            Line::Cd(name) => {
                here = *directories.entry((here, name)).or_insert(None).get_or_insert_with(|| {
                    parents.push(here);
                    was_listed.push(false);
                    sizes.push(0);
                    sizes.len() - 1
                });
            }
            Line::Ls => (was_listed[here], is_listing) = (true, true),
            Line::Dir(name) | Line::File(_, name) if !is_listing => {
                return Err(Error::at(name, "this entry does not follow \"$ ls\""));
            }
            Line::Dir(name) => _ = directories.entry((here, name)).or_insert(None),
            Line::File(size, name) => match files.insert((here, name), size) {
                None => sizes[here] += u128::from(size),
                Some(earlier) if earlier == size => {}
                Some(_) => return Err(Error::at(name, "this file had another size before")),
            },
        }
    }
    for directory in (1..sizes.len()).rev() {
        sizes[parents[directory]] += sizes[directory];
    }
    Ok(sizes)
}

#[day(7, part = 1, answer = 1062524)]
#[example(answer = 131700)]
fn small_directories(sizes: &[u128]) -> u128 {
    sizes.iter().filter(|&&size| size <= SMALL).sum()
}

#[day(7, part = 2, answer = 2959851)]
#[example(answer = 5241700)]
fn smallest_to_delete(sizes: &[u128]) -> Option<u128> {
    sizes.iter().copied().filter(|size| sizes[ROOT] - size + UPDATE <= DISK).min()
}
