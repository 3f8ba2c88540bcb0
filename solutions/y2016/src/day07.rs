//! Internet Protocol Version 7: an address has letters outside and inside square brackets. Count
//! those with a pattern like `abba` outside and none inside (part 1), and those with an `aba`
//! outside whose `bab` is inside (part 2).
//!
//! No pattern reaches across a bracket, so each stretch of letters is searched by itself.

mod inputs;

use aoc_core::prelude::*;

struct Stretch<'a> {
    letters: &'a [u8],
    is_inside: bool,
}

type Address<'a> = Vec<Stretch<'a>>;

#[input]
fn addresses(text: &str) -> Result<Vec<Address<'_>>> {
    parse!(
        text,
        lines(many1(one_of(
            "{text:[a-z]+}" => Stretch { letters: text.as_bytes(), is_inside: false },
            "[{text:[a-z]+}]" => Stretch { letters: text.as_bytes(), is_inside: true },
        )))
    )
}

#[day(7, part = 1, answer = 429)]
#[example(answer = 2)]
fn supporting_tls(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| supports_tls(address)).count()
}

fn supports_tls(address: &[Stretch]) -> bool {
    let mut has_abba_outside = false;
    for stretch in address {
        if stretch.letters.array_windows().any(|[a, b, c, d]| a == d && b == c && a != b) {
            if stretch.is_inside {
                return false;
            }
            has_abba_outside = true;
        }
    }
    has_abba_outside
}

#[day(7, part = 2, answer = 241)]
#[example(answer = 2)]
fn supporting_ssl(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| supports_ssl(address)).count()
}

fn supports_ssl(address: &[Stretch]) -> bool {
    // For each letter `a`, a bit for each `b` such that `aba` is outside, or `bab` is inside.
    let mut outside = [0_u32; 26];
    let mut inside = [0_u32; 26];
    for stretch in address {
        for &[first, middle, last] in stretch.letters.array_windows() {
            if first != last || first == middle {
                continue;
            }
            if stretch.is_inside {
                inside[usize::from(middle - b'a')] |= 1 << (first - b'a');
            } else {
                outside[usize::from(first - b'a')] |= 1 << (middle - b'a');
            }
        }
    }
    outside.iter().zip(inside).any(|(outside, inside)| outside & inside != 0)
}
