//! How a text's lines are grouped: into sections, headers, tables and pictures.

use super::line::template;
use super::picture::picture;
use super::render::render;
use super::shape::{Block, Fit};
use super::token::BLANKS;

/// Lines with no blank one between them.
type Group<'a> = &'a [&'a str];

/// A record of more lines than this is not described line by line.
const MAX_RECORD_LINES: usize = 12;

pub(super) fn whole(text: &str) -> Block {
    let lines: Vec<&str> = text.lines().map(|line| line.trim_end_matches(BLANKS)).collect();
    let sections: Vec<Group> =
        lines.split(|line| line.is_empty()).filter(|section| !section.is_empty()).collect();
    let repeated =
        |sections: &[Group], fit| Some(Block::Sections(Box::new(common(sections, fit)?)));
    let found = match sections[..] {
        [] => None,
        [only] => Some(alone(only)),
        [_, _] | [_, _, _] => {
            // So few may well be of different kinds, which one pattern would blur.
            let apart: Vec<Block> = sections.iter().map(|section| alone(section)).collect();
            let is_one_kind =
                apart.len() > 2 || render(&apart[0]).rust_type == render(&apart[1]).rust_type;
            is_one_kind
                .then(|| repeated(&sections, Fit::Strict))
                .flatten()
                .or(Some(Block::Stack(apart)))
        }
        [first, .., last] => [Fit::Strict, Fit::Loose].into_iter().find_map(|fit| {
            let (tail, init) = (&sections[1..], &sections[..sections.len() - 1]);
            repeated(&sections, fit)
                .or_else(|| repeated(tail, fit).map(|tail| Block::Stack(vec![alone(first), tail])))
                .or_else(|| repeated(init, fit).map(|init| Block::Stack(vec![init, alone(last)])))
        }),
    };
    found.unwrap_or(Block::Unknown)
}

fn alone(section: Group) -> Block {
    common(&[section], Fit::Loose).unwrap_or(Block::Unknown)
}

/// A block that reads each of the groups, the simplest first.
fn common(groups: &[Group], fit: Fit) -> Option<Block> {
    let height = groups[0].len();
    let same_height = groups.iter().all(|group| group.len() == height);
    if same_height && height == 1 {
        return row(groups, |group| group[0], fit);
    }
    let line_by_line = |most: usize| {
        let rows = (0..height).map(|at| row(groups, |group| group[at], fit));
        (same_height && height <= most).then(|| rows.collect::<Option<_>>().map(Block::Stack))?
    };
    table(groups, Fit::Strict)
        .or_else(|| below_header(groups, 1, picture))
        .or_else(|| line_by_line(3))
        .or_else(|| {
            (1..=2)
                .find_map(|count| below_header(groups, count, |bodies| table(bodies, Fit::Strict)))
        })
        .or_else(|| if let [group] = groups { above_footer(group) } else { None })
        .or_else(|| line_by_line(if groups.len() > 1 { MAX_RECORD_LINES } else { 0 }))
        .or_else(|| table(groups, fit))
        .or_else(|| line_by_line(MAX_RECORD_LINES / 2))
}

fn row<'a>(groups: &[Group<'a>], pick: impl Fn(Group<'a>) -> &'a str, fit: Fit) -> Option<Block> {
    let lines: Vec<&str> = groups.iter().map(|group| pick(group)).collect();
    template(&lines, fit).map(Block::Line)
}

/// Lines that are all of one kind.
fn table(groups: &[Group], fit: Fit) -> Option<Block> {
    picture(groups).or_else(|| template(&groups.concat(), fit).map(Block::Lines))
}

fn below_header(
    groups: &[Group],
    count: usize,
    read_body: fn(&[Group]) -> Option<Block>,
) -> Option<Block> {
    let bodies: Vec<Group> = groups
        .iter()
        .map(|group| group.get(count..).filter(|body| !body.is_empty()))
        .collect::<Option<_>>()?;
    let body = read_body(&bodies)?;
    let header = (0..count).map(|at| row(groups, |group| group[at], Fit::Strict));
    header.chain([Some(body)]).collect::<Option<_>>().map(Block::Stack)
}

fn above_footer(group: Group) -> Option<Block> {
    let (footer, body) = group.split_last()?;
    let body = template(body, Fit::Strict).map(Block::Lines)?;
    Some(Block::Stack(vec![body, Block::Line(template(&[footer], Fit::Strict)?)]))
}
