//! Byte loops as a careful person writes them for speed. They check every byte and every overflow,
//! but accept only single spaces and LF, and cannot say what was wrong.

use aoc_core::{Direction, Grid, Point, Point3};

use crate::formats::{Job, Packet, Terminal};

struct Cursor<'t> {
    text: &'t str,
    at: usize,
}

impl<'t> Cursor<'t> {
    #[inline]
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    #[inline]
    fn eat(&mut self, expected: &str) -> bool {
        let found = self.text.as_bytes()[self.at..].starts_with(expected.as_bytes());
        if found {
            self.at += expected.len();
        }
        found
    }

    #[inline]
    fn expect(&mut self, expected: &str) -> Option<&mut Self> {
        self.eat(expected).then_some(self)
    }

    #[inline]
    fn unsigned<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let start = self.at;
        let mut value = 0_u64;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            value = value.checked_mul(10)?.checked_add(u64::from(digit - b'0'))?;
            self.at += 1;
        }
        if self.at == start { None } else { value.try_into().ok() }
    }

    #[inline]
    fn signed(&mut self) -> Option<i64> {
        if self.eat("-") { self.unsigned().map(|value: i64| -value) } else { self.unsigned() }
    }

    #[inline]
    fn take_while(&mut self, test: impl Fn(u8) -> bool) -> Option<&'t str> {
        let start = self.at;
        while self.peek().is_some_and(&test) {
            self.at += 1;
        }
        (self.at > start).then(|| &self.text[start..self.at])
    }

    #[inline]
    fn word(&mut self) -> Option<&'t str> {
        self.take_while(|byte| byte.is_ascii_alphanumeric())
    }

    #[inline]
    fn rest_of_line(&mut self) -> Option<&'t str> {
        self.take_while(|byte| byte != b'\n')
    }
}

/// All of `text`, as items with `separator` between them.
#[inline]
fn separated<'t, T>(
    text: &'t str,
    separator: &str,
    item: impl Fn(&mut Cursor<'t>) -> Option<T>,
) -> Option<Vec<T>> {
    let mut cursor = Cursor { text, at: 0 };
    let mut items = vec![];
    loop {
        items.push(item(&mut cursor)?);
        if cursor.at == text.len() {
            return Some(items);
        }
        cursor.expect(separator)?;
    }
}

pub fn calories(text: &str) -> Option<Vec<Vec<u32>>> {
    separated(text, "\n", |cursor| {
        let mut meals = Vec::new();
        loop {
            meals.push(cursor.unsigned()?);
            if cursor.peek().is_none() || cursor.expect("\n")?.peek() == Some(b'\n') {
                return Some(meals);
            }
        }
    })
}

pub fn assignments(text: &str) -> Option<Vec<(u32, u32, u32, u32)>> {
    separated(text, "\n", |cursor| {
        let (a, b) = (cursor.unsigned()?, cursor.expect("-")?.unsigned()?);
        Some((a, b, cursor.expect(",")?.unsigned()?, cursor.expect("-")?.unsigned()?))
    })
}

pub fn packets(text: &str) -> Option<Vec<(Packet, Packet)>> {
    fn packet(cursor: &mut Cursor, depth: usize) -> Option<Packet> {
        if depth > 500 || !cursor.eat("[") {
            return cursor.unsigned().map(Packet::Integer);
        }
        let mut items = Vec::new();
        while !cursor.eat("]") {
            if !items.is_empty() {
                cursor.expect(",")?;
            }
            items.push(packet(cursor, depth + 1)?);
        }
        Some(Packet::List(items))
    }
    separated(text, "\n\n", |cursor| Some((packet(cursor, 0)?, packet(cursor.expect("\n")?, 0)?)))
}

pub fn cubes(text: &str) -> Option<Vec<Point3>> {
    separated(text, "\n", |cursor| {
        let (x, y) = (cursor.signed()?, cursor.expect(",")?.signed()?);
        Some(Point3::new(x, y, cursor.expect(",")?.signed()?))
    })
}

pub fn jobs(text: &str) -> Option<Vec<(&str, Job<&str>)>> {
    separated(text, "\n", |cursor| {
        let name = cursor.word()?;
        if cursor.expect(": ")?.peek()?.is_ascii_alphabetic() {
            let left = cursor.word()?;
            let operator = cursor.expect(" ")?.peek().filter(u8::is_ascii_graphic)?;
            cursor.at += 1;
            return Some((name, Job::Sum(left, operator.into(), cursor.expect(" ")?.word()?)));
        }
        Some((name, Job::Number(cursor.signed()?)))
    })
}

pub fn words(text: &str) -> Option<Vec<&str>> {
    separated(text, "\n", Cursor::word)
}

pub fn terminal(text: &str) -> Option<Vec<Terminal<'_>>> {
    separated(text, "\n", |cursor| {
        Some(if cursor.eat("$ cd ") {
            match cursor.rest_of_line()? {
                ".." => Terminal::Leave,
                name => Terminal::Enter(name),
            }
        } else if cursor.eat("$ ls") {
            Terminal::Listing
        } else if cursor.eat("dir ") {
            Terminal::Directory(cursor.rest_of_line()?)
        } else {
            Terminal::File(cursor.unsigned()?, cursor.expect(" ")?.rest_of_line()?)
        })
    })
}

pub fn signal(text: &str) -> Option<Vec<Option<i64>>> {
    separated(text, "\n", |cursor| {
        if cursor.eat("noop") { Some(None) } else { cursor.expect("addx ")?.signed().map(Some) }
    })
}

pub fn paths(text: &str) -> Option<Vec<Vec<Point>>> {
    separated(text, "\n", |cursor| {
        let mut path = Vec::new();
        loop {
            path.push(Point::new(cursor.signed()?, cursor.expect(",")?.signed()?));
            if !cursor.eat(" -> ") {
                return Some(path);
            }
        }
    })
}

pub fn sensors(text: &str) -> Option<Vec<[i64; 4]>> {
    separated(text, "\n", |cursor| {
        let mut next = || {
            cursor.take_while(|byte| !matches!(byte, b'0'..=b'9' | b'-' | b'\n'))?;
            cursor.signed()
        };
        Some([next()?, next()?, next()?, next()?])
    })
}

pub fn elves(text: &str) -> Option<Grid<bool>> {
    let width = text.find('\n')?;
    let mut cells = Vec::with_capacity(text.len());
    for line in text.as_bytes().chunks(width + 1) {
        let row = line.strip_suffix(b"\n").unwrap_or(line);
        let valid = row.iter().fold(true, |all, &byte| all & ((byte == b'#') | (byte == b'.')));
        if !valid || row.len() != width {
            return None;
        }
        cells.extend(row.iter().map(|&byte| byte == b'#'));
    }
    Some(Grid::from_cells(width, cells))
}

/// A grid of the bytes from `lowest` to `highest`, each less `offset`.
pub fn grid(text: &str, lowest: u8, highest: u8, offset: u8) -> Option<Grid<u8>> {
    let width = text.find('\n')?;
    let mut cells = Vec::with_capacity(text.len());
    for line in text.as_bytes().chunks(width + 1) {
        let row = line.strip_suffix(b"\n").unwrap_or(line);
        let valid = row.iter().fold(true, |all, byte| all & (lowest..=highest).contains(byte));
        if !valid || row.len() != width {
            return None;
        }
        cells.extend(row.iter().map(|byte| byte.wrapping_sub(offset)));
    }
    Some(Grid::from_cells(width, cells))
}

pub fn jets(text: &str) -> Option<Vec<Direction>> {
    let mut jets = Vec::with_capacity(text.len());
    for byte in text.bytes() {
        jets.push(match byte {
            b'<' => Direction::Left,
            b'>' => Direction::Right,
            _ => return None,
        });
    }
    Some(jets)
}
