//! Linen Layout: striped towels are laid end to end to make designs. Part 1 counts the designs that
//! can be made, and part 2 all the ways to make them.
//!
//! The ways are too many to list, but how a design goes on does not depend on how it began. So
//! count the ways to make its first 0, 1, 2... stripes. A towel that fits at some place passes all
//! the ways to get there on to the place where it ends. With the towels `w`, `wu`, `u` and `ug`:
//!
//! ```text
//!     design        w   u   g   w
//!     ways        1   1   2   1   1
//! ```
//!
//! There are hundreds of towels, and few fit at any one place. A [`trie`] finds those in one walk.
//!
//! A towel that is listed twice counts once.

mod inputs;
mod plain;
mod trie;

use aoc_core::{limit, prelude::*};

use trie::Trie;

const MOST_COMPARISONS: usize = 300_000_000;

struct Onsen<'a> {
    towels: Vec<&'a str>,
    designs: Vec<&'a str>,
}

#[input]
fn onsen(text: &str) -> Result<Onsen<'_>> {
    let (towels, designs) =
        parse!(text, ("{:stripes, ...}", lines(stripes)), stripes = word_of("wubrg"))?;
    Ok(Onsen { towels, designs })
}

#[day(19, answer = (360, 27617669925902))]
#[example(answer = (3, 7))]
fn designs_and_ways(onsen: &Onsen) -> Result<(usize, Result<u128>)> {
    let longest_towel = onsen.towels.iter().map(|towel| towel.len()).max().unwrap_or(0);
    let stripes: usize = onsen.designs.iter().map(|design| design.len()).sum();
    limit(stripes * longest_towel, MOST_COMPARISONS, "stripes of design times stripes of a towel")?;

    let towels = Trie::of(&onsen.towels);
    let mut possible = 0;
    let mut all_ways: u128 = 0;
    for design in &onsen.designs {
        let ways = ways_to_make(design.as_bytes(), &towels);
        if ways > 0 {
            possible += 1;
        }
        all_ways = all_ways.saturating_add(ways);
    }
    if all_ways == u128::MAX {
        let too_many = Error::over_limit("the number of ways passes the limit of 128 bits");
        return Ok((possible, Err(too_many)));
    }
    Ok((possible, Ok(all_ways)))
}

/// The count sticks at `u128::MAX`, so that part 1 has its answer however large part 2's is.
fn ways_to_make(design: &[u8], towels: &Trie) -> u128 {
    // `ways[n]` is for the first `n` stripes. There is one way to make none: with no towel.
    let mut ways = vec![0_u128; design.len() + 1];
    ways[0] = 1;
    for start in 0..design.len() {
        let ways_to_here = ways[start];
        towels.for_each_that_begins(&design[start..], |length| {
            let end = start + length;
            ways[end] = ways[end].saturating_add(ways_to_here);
        });
    }
    ways[design.len()]
}
