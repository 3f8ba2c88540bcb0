//! A grid as text.

use std::fmt::{self, Debug, Display};

use super::Grid;

impl<T> Grid<T> {
    fn draw(&self, f: &mut fmt::Formatter<'_>, glyph: impl Fn(&T) -> char) -> fmt::Result {
        let rows: Vec<String> = self.rows().map(|row| row.iter().map(&glyph).collect()).collect();
        f.write_str(&rows.join("\n"))
    }
}

/// Bytes as characters, and the values 0 to 9, which `grid(digit)` gives, as digits.
impl Display for Grid<u8> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |&cell| char::from_digit(cell.into(), 10).unwrap_or(cell.into()))
    }
}

impl Display for Grid<char> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |&cell| cell)
    }
}

/// `#` for true and `.` for false.
impl Display for Grid<bool> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |&cell| if cell { '#' } else { '.' })
    }
}

/// A list of rows. Bytes that are all printable are shown as the text that they are.
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A trait cannot have one implementation for `u8` and another for the rest, so bytes are known by name.
        let character = |cell: &T| {
            let byte: u8 = format!("{cell:?}").parse().ok()?;
            (b' '..=b'~').contains(&byte).then_some(char::from(byte))
        };
        let as_text = || {
            self.rows()
                .map(|row| row.iter().map(character).collect())
                .collect::<Option<Vec<String>>>()
        };
        match (std::any::type_name::<T>() == "u8").then(as_text).flatten() {
            Some(rows) => rows.fmt(f),
            None => f.debug_list().entries(self.rows()).finish(),
        }
    }
}
