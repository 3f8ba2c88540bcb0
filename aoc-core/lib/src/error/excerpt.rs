//! One line of an input with a caret under it.

use std::fmt::{self, Display};

/// How many characters of a long line are shown on each side of the caret.
const REACH: usize = 40;

#[derive(Clone)]
pub(super) struct Excerpt {
    name: String,
    pub line: usize,
    pub column: usize,
    before_caret: String,
    from_caret: String,
}

impl Excerpt {
    pub fn new(name: &str, text: &str, offset: usize) -> Self {
        let (above, below) = text.split_at(text.floor_char_boundary(offset));
        let before = above.rsplit('\n').next().unwrap_or_default();
        let after = below.lines().next().unwrap_or_default();
        let column = before.chars().count();

        let before_caret = match before.char_indices().nth_back(REACH) {
            Some((cut, _)) if cut > 0 => format!("...{}", escape(&before[cut..])),
            _ => escape(before),
        };
        let from_caret =
            match after.char_indices().nth(REACH.max((2 * REACH).saturating_sub(column))) {
                Some((cut, _)) => format!("{}...", escape(&after[..cut])),
                None => escape(after),
            };
        Self {
            name: name.to_owned(),
            line: above.matches('\n').count() + 1,
            column: column + 1,
            before_caret,
            from_caret,
        }
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, line, column, before_caret, from_caret } = self;
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before_caret.len());
        writeln!(f, "{gutter}--> {name}:{line}:{column}")?;
        writeln!(f, "{gutter} |")?;
        writeln!(f, "{line} | {before_caret}{from_caret}")?;
        write!(f, "{gutter} | {indent}^")
    }
}

/// `text` in printable ASCII, so that a tab or a no-break space can be seen for what it is.
pub fn escape(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            ' '..='~' => shown.push(character),
            _ => shown.extend(character.escape_default()),
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_follows_escapes() {
        let shown = Excerpt::new("a", "é\t1\u{a0}2", 4).to_string();
        assert_eq!(shown, " --> a:1:4\n  |\n1 | \\u{e9}\\t1\\u{a0}2\n  |          ^");
    }

    #[test]
    fn a_long_line_is_cut_around_the_caret() {
        let text = format!("{0}x{0}", "7".repeat(5000));
        let shown = Excerpt::new("a", &text, 5000).to_string();
        let lines: Vec<&str> = shown.lines().collect();
        assert_eq!(lines[0], " --> a:1:5001");
        assert!(lines[2].len() < 100 && lines[2].ends_with("7..."));
        assert_eq!(lines[2].find('x'), lines[3].find('^'));
    }
}
