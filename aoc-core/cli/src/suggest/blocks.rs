//! How a text's lines are grouped: into sections, headers, tables and pictures.

use super::fields::fields;
use super::fuel::Fuel;
use super::line::template;
use super::overrun::may_start;
use super::picture::picture;
use super::render::render;
use super::shape::{Block, Fit, Leaf, Piece};
use super::token::BLANKS;

/// Lines with no blank one between them.
type Group<'a> = &'a [&'a str];

/// A record of more lines than this is not described line by line.
const MAX_RECORD_LINES: usize = 12;
/// For the whole text: many times what a real input takes, and well under a second.
const MAX_TOKENS_SEEN: usize = 5_000_000;

pub(super) fn whole(text: &str) -> Block {
    let reader = Reader { fuel: Fuel::new(MAX_TOKENS_SEEN) };
    let found = reader.fuel.spend(text.len()).and_then(|()| {
        let lines = Vec::from_iter(text.lines().map(|line| line.trim_end_matches(BLANKS)));
        let sections = lines.split(|line| line.is_empty()).filter(|section| !section.is_empty());
        reader.sections(&Vec::from_iter(sections))
    });
    found.unwrap_or(Block::Unknown)
}

struct Reader {
    fuel: Fuel,
}

impl Reader {
    fn sections(&self, sections: &[Group]) -> Option<Block> {
        let repeated =
            |sections: &[Group], fit| Some(Block::Sections(Box::new(self.common(sections, fit)?)));
        if let Some(fields) = fields(sections) {
            return Some(Block::FieldSections(fields));
        }
        match *sections {
            [] => None,
            [only] => Some(self.alone(only)),
            [_, _] | [_, _, _] => {
                // So few may well be of different kinds, which one pattern would blur.
                let apart = Vec::from_iter(sections.iter().map(|section| self.alone(section)));
                let is_one_kind = apart.len() > 2
                    || are_titled(sections)
                    || render(&apart[0]).rust_type == render(&apart[1]).rust_type;
                is_one_kind
                    .then(|| repeated(sections, Fit::Strict))
                    .flatten()
                    .or(Some(Block::Stack(apart)))
            }
            [first, .., last] => [Fit::Strict, Fit::Loose].into_iter().find_map(|fit| {
                let (tail, init) = (&sections[1..], &sections[..sections.len() - 1]);
                repeated(sections, fit)
                    .or_else(|| {
                        repeated(tail, fit).map(|tail| Block::Stack(vec![self.alone(first), tail]))
                    })
                    .or_else(|| {
                        let init = repeated(init, fit).filter(|init| !may_start(init, last[0]))?;
                        Some(Block::Stack(vec![init, self.alone(last)]))
                    })
            }),
        }
    }

    fn alone(&self, section: Group) -> Block {
        let records = Vec::from_iter(section.chunks(1));
        let block = fields(&records).map(Block::FieldLines);
        block.or_else(|| self.common(&[section], Fit::Loose)).unwrap_or(Block::Unknown)
    }

    /// A block that reads each of the groups, the simplest first.
    fn common(&self, groups: &[Group], fit: Fit) -> Option<Block> {
        let height = groups[0].len();
        let same_height = groups.iter().all(|group| group.len() == height);
        if same_height && height == 1 {
            return self.row(groups, 0, fit);
        }
        let line_by_line = |most: usize| {
            let rows = (0..height).map(|at| self.row(groups, at, fit));
            (same_height && height <= most)
                .then(|| rows.collect::<Option<_>>().map(Block::Stack))?
        };
        let titled_pictures = || self.below_header(groups, 1, picture);
        let strict_table = |groups: &[Group]| self.table(groups, Fit::Strict);
        // Small pictures and their titles together may pass for lines in a code of a few characters.
        (groups.len() > 1 && picture(groups).is_none())
            .then(titled_pictures)
            .flatten()
            .or_else(|| strict_table(groups))
            .or_else(titled_pictures)
            .or_else(|| line_by_line(3))
            .or_else(|| (1..=2).find_map(|count| self.below_header(groups, count, strict_table)))
            .or_else(|| if let [group] = groups { self.above_footer(group) } else { None })
            .or_else(|| line_by_line(if groups.len() > 1 { MAX_RECORD_LINES } else { 0 }))
            .or_else(|| self.table(groups, fit))
            .or_else(|| line_by_line(MAX_RECORD_LINES / 2))
    }

    fn row(&self, groups: &[Group], at: usize, fit: Fit) -> Option<Block> {
        let lines = Vec::from_iter(groups.iter().map(|group| group[at]));
        template(&lines, fit, &self.fuel).map(Block::Line)
    }

    /// Lines that are all of one kind.
    fn table(&self, groups: &[Group], fit: Fit) -> Option<Block> {
        let lines = groups.concat();
        self.fuel.spend(lines.iter().map(|line| line.len()).sum())?;
        picture(groups).or_else(|| template(&lines, fit, &self.fuel).map(Block::Lines))
    }

    fn below_header(
        &self,
        groups: &[Group],
        count: usize,
        read_body: impl Fn(&[Group]) -> Option<Block>,
    ) -> Option<Block> {
        let bodies: Vec<Group> = groups
            .iter()
            .map(|group| group.get(count..).filter(|body| !body.is_empty()))
            .collect::<Option<_>>()?;
        let body = read_body(&bodies)?;
        let any_title =
            || Block::Line(vec![Piece::Hole(Leaf::Symbols), Piece::Text(":".to_owned())]);
        let header = (0..count).map(|at| {
            self.row(groups, at, Fit::Strict)
                .or_else(|| (at == 0 && are_titled(groups)).then(any_title))
        });
        header.chain([Some(body)]).collect::<Option<_>>().map(Block::Stack)
    }

    fn above_footer(&self, group: Group) -> Option<Block> {
        let (footer, body) = group.split_last()?;
        let body = template(body, Fit::Strict, &self.fuel).map(Block::Lines);
        let body = body.filter(|body| !may_start(body, footer))?;
        Some(Block::Stack(vec![body, self.row(&[group], group.len() - 1, Fit::Strict)?]))
    }
}

/// Whether each group has a first line that ends in a colon, and more below it.
fn are_titled(groups: &[Group]) -> bool {
    groups
        .iter()
        .all(|group| matches!(group, [title, _, ..] if title.len() > 1 && title.ends_with(':')))
}
