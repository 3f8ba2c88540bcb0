//! Explosives in Cyberspace: a marker such as `(3x5)` repeats the next 3 characters 5 times. How
//! long is the file once it is decompressed, if markers in repeated data are plain text (part 1), or
//! are decompressed too (part 2)? White space is dropped first.
//!
//! Part 2's file has billions of letters, so its length is worked out without making it. A marker
//! and its data are as long as the data's own decompressed length, times the repeats:
//!
//! ```text
//! (7x3)A(1x4)B  =  3 * length of A(1x4)B  =  3 * (1 + 4)  =  15
//! ```
//!
//! That holds if each inner marker's data lies within the outer one's, as in real inputs. Any other
//! file is really decompressed, up to 50 million characters.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_CHARACTERS: usize = 50_000_000;
/// Reading a marker takes about as long as writing so many characters.
const CHARACTERS_TO_A_MARKER: usize = 20;

#[input]
fn file(text: &str) -> Result<String> {
    let lines = parse!(text, lines(list1(word_of("A-Z0-9(x)"), " ")))?;
    Ok(lines.concat().concat())
}

/// What a text starts with.
enum Piece<'a> {
    Letter,
    Repeat { data: &'a [u8], times: usize },
}

/// The first piece of a text that is not empty, and the text after it.
fn first_piece(text: &[u8]) -> Result<(Piece<'_>, &[u8])> {
    if text[0].is_ascii_uppercase() {
        return Ok((Piece::Letter, &text[1..]));
    }
    let marker = text.split_inclusive(|&symbol| symbol == b')').next().unwrap_or(text);
    let rest = &text[marker.len()..];
    let marker = str::from_utf8(marker)?;
    let Ok((length, times)) = parse!(marker, "({:usize}x{:usize})") else {
        bail!("expected a letter or a marker, but found \"{marker:.20}\"")
    };
    ensure!(length <= rest.len(), "the data of {marker} runs past the end of the file");
    let (data, rest) = rest.split_at(length);
    Ok((Piece::Repeat { data, times }, rest))
}

/// The decompressed length of `text`, given a way to measure the data of its markers.
fn length(mut text: &[u8], measure: fn(&[u8]) -> Result<u128>) -> Result<u128> {
    let mut total = 0;
    while !text.is_empty() {
        let (piece, rest) = first_piece(text)?;
        total += match piece {
            Piece::Letter => 1,
            Piece::Repeat { data, times } => measure(data)? * times as u128,
        };
        text = rest;
    }
    Ok(total)
}

#[day(9, part = 1, answer = 81731)]
#[example(answer = 46)]
fn version_one(file: &str) -> Result<u128> {
    length(file.as_bytes(), |data| Ok(data.len() as u128))
}

#[day(9, part = 2, answer = 6658085600)]
#[example(answer = 40)]
fn version_two(file: &str) -> Result<u128> {
    // Data that makes no sense by itself may still do so together with what follows it.
    nested_length(file.as_bytes()).or_else(|_| length_by_decompressing(file.as_bytes()))
}

fn nested_length(text: &[u8]) -> Result<u128> {
    length(text, nested_length)
}

fn length_by_decompressing(file: &[u8]) -> Result<u128> {
    let mut text = file.to_vec();
    let mut read = 0;
    let mut letters = 0;
    let mut written: usize = 0;
    while read < text.len() {
        let (piece, rest) = first_piece(&text[read..])?;
        if let Piece::Repeat { data, times } = piece {
            written = written.saturating_add(data.len().saturating_mul(times));
            written = written.saturating_add(rest.len() + CHARACTERS_TO_A_MARKER);
            limit(written, MOST_CHARACTERS, "characters written, where markers are not nested")?;
            text = [&data.repeat(times), rest].concat();
            read = 0;
        } else {
            letters += 1;
            read += 1;
        }
    }
    Ok(letters)
}
