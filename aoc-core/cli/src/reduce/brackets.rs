//! Cutting nested brackets, which must stay balanced.

use super::Reducer;
use super::pieces::{self, Span, edited};

/// Puts in a group's place nothing, a number, or one of the groups inside it. The outer groups come first.
pub(super) fn hoist(reducer: &mut Reducer) {
    reducer.for_each(pieces::lines, |reducer, line| {
        let (mut text, mut done) = (line.text.to_owned(), 0);
        let mut groups = groups(&text);
        while let Some(group) = groups.get(done).cloned() {
            let parent = |child: &Span| {
                groups.iter().rfind(|outer| outer.start < child.start && child.end < outer.end)
            };
            let mut changes = Vec::new();
            if reducer.is_due(group.len()) {
                let inside = groups[done + 1..].iter().take_while(|other| other.end < group.end);
                let children = inside.filter(|child| parent(child) == Some(&group));
                let empty = edited(&text[group.clone()], [(1..group.len() - 1, "")]);
                changes.push((with_comma(&text, &group), String::new()));
                changes.extend(["1".to_owned(), empty].map(|new| (group.clone(), new)));
                changes
                    .extend(children.map(|child| (group.clone(), text[child.clone()].to_owned())));
            }
            let mut lines = changes.into_iter().map(|change| edited(&text, [change]));
            match lines.find(|new| reducer.offer_until_taken([line.replaced(new)])) {
                Some(new) => (groups, text) = (self::groups(&new), new),
                None => done += 1,
            }
        }
    });
}

/// In the order of their opening brackets.
fn groups(line: &str) -> Vec<Span> {
    let (mut open, mut groups) = (Vec::new(), Vec::new());
    for (at, byte) in line.bytes().enumerate() {
        if let Some(kind) = b"([{<".iter().position(|&opener| opener == byte) {
            open.push((at, b")]}>"[kind]));
        } else if let Some((start, _)) = open.pop_if(|&mut (_, closer)| closer == byte) {
            groups.push(start..at + 1);
        }
    }
    groups.sort_by_key(|group| group.start);
    groups
}

fn with_comma(line: &str, group: &Span) -> Span {
    let before = usize::from(line[..group.start].ends_with([',', ' ']));
    let after = usize::from(before == 0 && line[group.end..].starts_with([',', ' ']));
    group.start - before..group.end + after
}
