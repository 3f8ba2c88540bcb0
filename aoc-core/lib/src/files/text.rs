//! From a file's bytes to the text that a solver sees.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::{cannot, shown};
use crate::{Error, Result, bail, ensure};

const MAX_MEGABYTES: usize = 64;

/// What gets saved in place of an input: how it starts, and what to tell the user.
const MISTAKES: [(&str, &str); 6] = [
    (
        "Puzzle inputs differ by user",
        "holds the site's request to log in, not an input: log in and download it again",
    ),
    (
        "Please don't repeatedly request",
        "holds the site's reply for a day that had not unlocked: download it again",
    ),
    ("404 Not Found", "holds the site's reply for a day that does not exist: download it again"),
    ("<!DOCTYPE", "is a web page, not an input: save the input as plain text"),
    ("{\\rtf", "is a rich text document: save the input as plain text"),
    ("```", "starts with a Markdown fence: remove the lines of backticks"),
];

/// The text of a file, or `None` if there is no such file or it is blank.
pub fn read(path: &Path) -> Result<Option<String>> {
    match File::open(path) {
        Ok(file) => clean(&shown(path), file),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(cannot("read", path, error)),
    }
}

/// Decoded, with `\n` line ends and none at the end; or `None` if it is blank. Spaces are never touched.
pub fn clean(name: &str, source: impl Read) -> Result<Option<String>> {
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let read = source.take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Error::new(format_args!("cannot read {name}: {error}")))?;
    ensure!(bytes.len() <= limit, "{name} is over the limit of {MAX_MEGABYTES} MB for an input");

    let (decoded, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    let holds = |byte| memchr::memchr(byte, decoded.as_bytes()).is_some();
    ensure!(
        !malformed && !holds(0),
        "{name} is not text in UTF-8, nor in UTF-16 with a byte-order mark"
    );
    let mut text = match holds(b'\r') {
        true => with_plain_line_ends(&decoded).ok_or_else(|| {
            format!("some lines of {name} end in CR CR LF and others do not, so its blank lines are in doubt: download it again")
        })?,
        false => decoded.into_owned(),
    };
    text.truncate(text.trim_end_matches('\n').len());

    let opening = text.trim_start();
    if let Some((_, cause)) = MISTAKES.iter().find(|(start, _)| opening.starts_with(start)) {
        bail!("{name} {cause}");
    }
    Ok((!opening.is_empty()).then_some(text))
}

/// CR LF and CR become LF. So does CR CR LF, which a Windows program makes of CR LF by converting it once more.
///
/// Those bytes can also be a line that ends in CR, and then a blank one. `None` if the file does not show which they are.
fn with_plain_line_ends(text: &str) -> Option<String> {
    let lines = Vec::from_iter(text.trim_matches(['\r', '\n']).split('\n'));
    let ended = &lines[..lines.len() - 1];
    let is_doubled = |line: &&str| line.ends_with("\r\r");
    let has_lone_return = lines.iter().any(|line| line.trim_end_matches('\r').contains('\r'));
    if !has_lone_return {
        if ended.iter().all(is_doubled) {
            return Some(text.replace('\r', ""));
        }
        if ended.windows(2).any(|neighbours| neighbours.iter().all(is_doubled)) {
            return None;
        }
    }
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cleaned(bytes: &[u8]) -> Result<Option<String>> {
        clean("file", bytes)
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            "\u{feff} a \r\nb\r\n".encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let (little, big) = (utf16(u16::to_le_bytes), utf16(u16::to_be_bytes));
        for bytes in [
            &b" a \nb"[..],
            b" a \r\nb\r\n\r\n",
            b" a \rb\r",
            b" a \r\r\nb\r\r\n",
            b" a \r\r\r\nb",
            b"\xef\xbb\xbf a \nb\n",
            &little,
            &big,
        ] {
            assert_eq!(cleaned(bytes).unwrap().as_deref(), Some(" a \nb"));
        }
    }

    #[test]
    fn doubled_returns_among_other_line_ends_are_a_blank_line_or_an_error() {
        assert_eq!(cleaned(b"a\nb\r\r\nc\nd").unwrap().unwrap(), "a\nb\n\nc\nd");
        assert_eq!(cleaned(b"a\r\r\n\r\r\nb\n").unwrap().unwrap(), "a\n\nb");
        assert!(cleaned(b"a\r\r\nb\r\r\nc\nd").unwrap_err().to_string().contains("CR CR LF"));
    }

    #[test]
    fn a_blank_file_is_missing_and_a_garbled_one_is_refused() {
        assert_eq!(cleaned(b" \r\n").unwrap(), None);
        for bytes in [&b"caf\xe9"[..], b"1\x002\x00"] {
            assert!(cleaned(bytes).unwrap_err().to_string().contains("UTF-8"));
        }
    }
}
