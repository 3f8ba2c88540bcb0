//! Lines with brackets inside brackets of the same kind, which only a recursive rule can read.

use std::collections::BTreeSet;

use super::shape::{Nesting, Piece};
use super::token::{BLANKS, is_number, is_word};

const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];
/// Well within what `parse!` lets a rule recurse.
const MAX_DEPTH: usize = 200;

pub(super) fn nested(lines: &[&str]) -> Option<Piece> {
    let (mut brackets, mut recurses, mut is_one_group) = (BTreeSet::new(), false, true);
    for line in lines {
        let mut open = Vec::new();
        for (at, character) in line.char_indices() {
            is_one_group &= !open.is_empty() || (at == 0 && OPENERS.contains(&character));
            if let Some(kind) = OPENERS.iter().position(|&opener| opener == character) {
                recurses = recurses || open.contains(&CLOSERS[kind]);
                brackets.insert((character, CLOSERS[kind]));
                open.push(CLOSERS[kind]);
            }
            if open.len() > MAX_DEPTH || (CLOSERS.contains(&character) && open.pop()? != character)
            {
                return None;
            }
        }
        open.is_empty().then_some(())?;
    }
    recurses.then_some(())?;

    let separator = [", ", ",", " "]
        .into_iter()
        .find(|separator| lines.iter().all(|line| line.split(separator).all(is_item)));
    let has_chars = separator.is_none_or(|separator| {
        let mut values = lines.iter().flat_map(|line| line.split(separator)).map(value);
        values.any(|value| !value.is_empty() && !is_number(value))
    });
    let has_numbers = lines.iter().any(|line| line.contains(|c: char| c.is_ascii_digit()))
        && (separator.is_some() || lines.iter().all(|line| are_numbers_plain(line)));
    let separator = separator.unwrap_or_default().to_owned();
    let item =
        Piece::Nested(Nesting { brackets, separator: separator.clone(), has_numbers, has_chars });
    Some(if is_one_group { item } else { Piece::List { item: vec![item], separator } })
}

/// What stands between two separators, without its brackets.
fn value(item: &str) -> &str {
    item.trim_start_matches(OPENERS).trim_end_matches(CLOSERS)
}

fn is_item(item: &str) -> bool {
    match value(item).as_bytes() {
        [] => item.starts_with(OPENERS) && item.ends_with(CLOSERS),
        [only] => only.is_ascii_graphic(),
        _ => is_number(value(item)),
    }
}

/// Whether every number fits, and none would take the operator before it for its sign.
fn are_numbers_plain(line: &str) -> bool {
    let ends_in_value = |text: &str| {
        text.trim_end_matches(BLANKS).ends_with(|c| is_word(c) || CLOSERS.contains(&c))
    };
    line.split(|c: char| !c.is_ascii_digit()).all(|run| run.is_empty() || is_number(run))
        && line.match_indices(['+', '-']).all(|(at, _)| !ends_in_value(&line[..at]))
}
