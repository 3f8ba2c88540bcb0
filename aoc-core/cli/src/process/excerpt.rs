//! What is kept of an output that may have no end.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read};

/// In bytes: how much is kept of the start, of the middle and of the end.
const KEPT: usize = 1 << 16;
/// How many lines of the middle are kept that differ only in their numbers.
const MOST_ALIKE: usize = 3;

/// Both ends, and the unusual lines between them: an answer may stand between two floods of debugging lines.
pub(super) fn excerpt(output: impl Read) -> Vec<u8> {
    let mut output = BufReader::new(output);
    let mut kept = Vec::new();
    let mut counts: HashMap<Vec<u8>, usize> = HashMap::new();
    let mut end: VecDeque<Vec<u8>> = VecDeque::new();
    let mut end_length = 0;
    while let Some(line) = next_line(&mut output) {
        end_length += line.len();
        end.push_back(line);
        while let Some(line) = end.pop_front_if(|first| end_length - first.len() >= KEPT) {
            end_length -= line.len();
            if kept.len() < KEPT {
                kept.extend(line);
            } else if kept.len() < 2 * KEPT {
                let count = counts.entry(without_numbers(&line)).or_default();
                *count += 1;
                if *count <= MOST_ALIKE {
                    kept.extend(line);
                }
            }
        }
    }
    kept.extend(end.into_iter().flatten());
    kept
}

/// Whether something may have been left out of `text`.
pub(crate) fn may_be_excerpt(text: &str) -> bool {
    text.len() >= KEPT
}

/// A very long one comes in pieces.
fn next_line(output: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    let length = output.take(KEPT as u64).read_until(b'\n', &mut line).ok()?;
    (length > 0).then_some(line)
}

fn without_numbers(line: &[u8]) -> Vec<u8> {
    line.iter().copied().filter(|byte| !byte.is_ascii_digit()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_between_two_floods_is_kept() {
        let flood = String::from_iter((0..50_000).map(|step| format!("step {step}\n")));
        let output = format!("first\n{flood}Part 1: 7\n{flood}last");
        let kept = String::from_utf8(excerpt(output.as_bytes())).unwrap();
        assert!(kept.starts_with("first\n") && kept.ends_with("step 49999\nlast"));
        assert!(kept.contains("\nPart 1: 7\n") && kept.len() < 3 * KEPT);
    }

    #[test]
    fn a_short_output_is_kept_whole_and_an_endless_line_is_not() {
        let short = "again\n".repeat(KEPT / 4);
        assert_eq!(excerpt(short.as_bytes()), short.as_bytes());
        assert!(excerpt(std::io::repeat(b'x').take(1 << 22)).len() <= 4 * KEPT);
    }
}
