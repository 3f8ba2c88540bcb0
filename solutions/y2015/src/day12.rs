//! JSAbacusFramework.io: add up the numbers in a JSON document (part 1). Then leave out every object that has the
//! value "red", with all that is inside it (part 2).
//!
//! The document is read by recursive descent, with a function for each kind of value. No tree is built: a value hands
//! its two sums to the one around it.
//!
//! A key called "red" spoils nothing. Numbers must be whole and, as the puzzle promises, no string may hold a digit.

mod inputs;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_DEPTH: usize = 10_000;

#[day(12, answer = (133746, 85573))]
#[example(answer = (137, 111))]
fn sums(text: &str) -> Result<(i128, i128)> {
    let mut reader = Reader { rest: text };
    let document = reader.value(0)?;
    if !reader.rest.trim_ascii().is_empty() {
        return Err(reader.expected("the end of the document"));
    }
    Ok((document.sum, document.sum_without_red))
}

#[derive(Default)]
struct Value {
    sum: i128,
    sum_without_red: i128,
    /// Whether this is the string "red" itself.
    is_red: bool,
}

impl Value {
    fn include(&mut self, inner: &Self) {
        self.sum += inner.sum;
        self.sum_without_red += inner.sum_without_red;
    }
}

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn value(&mut self, depth: usize) -> Result<Value> {
        limit(depth, MOST_DEPTH, "levels of nesting")?;
        if self.take("[") {
            self.array(depth)
        } else if self.take("{") {
            self.object(depth)
        } else if self.rest.starts_with('"') {
            Ok(Value { is_red: self.string()? == "red", ..Value::default() })
        } else if self.take("true") || self.take("false") || self.take("null") {
            Ok(Value::default())
        } else {
            self.number()
        }
    }

    fn array(&mut self, depth: usize) -> Result<Value> {
        let mut array = Value::default();
        let mut has_more = !self.take("]");
        while has_more {
            array.include(&self.value(depth + 1)?);
            has_more = self.goes_on("]")?;
        }
        Ok(array)
    }

    fn object(&mut self, depth: usize) -> Result<Value> {
        let mut object = Value::default();
        let mut has_red = false;
        let mut has_more = !self.take("}");
        while has_more {
            self.string()?;
            if !self.take(":") {
                return Err(self.expected("\":\""));
            }
            let value = self.value(depth + 1)?;
            has_red |= value.is_red;
            object.include(&value);
            has_more = self.goes_on("}")?;
        }
        if has_red {
            object.sum_without_red = 0;
        }
        Ok(object)
    }

    /// The text between the quotes, as it is written.
    fn string(&mut self) -> Result<&'a str> {
        if !self.take("\"") {
            return Err(self.expected("a string"));
        }
        let text = self.rest;
        let mut is_escaped = false;
        for (place, byte) in text.bytes().enumerate() {
            match byte {
                b'0'..=b'9' => {
                    return Err(Error::at(&text[place..], "a string may not hold a digit"));
                }
                b'"' if !is_escaped => {
                    self.rest = &text[place + 1..];
                    return Ok(&text[..place]);
                }
                _ => is_escaped = byte == b'\\' && !is_escaped,
            }
        }
        Err(Error::at(text, "this string has no end"))
    }

    fn number(&mut self) -> Result<Value> {
        let length = self.rest.bytes().take_while(|byte| b"-.0123456789eE".contains(byte)).count();
        let (written, rest) = self.rest.split_at(length);
        let number =
            written.parse().map_err(|_| self.expected("a whole number or another value"))?;
        self.rest = rest;
        Ok(Value { sum: number, sum_without_red: number, is_red: false })
    }

    /// Reads the comma or the closing bracket that follows an item.
    fn goes_on(&mut self, bracket: &str) -> Result<bool> {
        if self.take(",") {
            Ok(true)
        } else if self.take(bracket) {
            Ok(false)
        } else {
            Err(self.expected(&format!("\",\" or \"{bracket}\"")))
        }
    }

    /// Skips white space, and then `token` if it is there.
    fn take(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_ascii_start();
        let Some(rest) = self.rest.strip_prefix(token) else { return false };
        self.rest = rest;
        true
    }

    fn expected(&self, what: &str) -> Error {
        Error::at(self.rest, format!("expected {what}"))
    }
}
