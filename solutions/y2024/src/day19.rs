//! Linen Layout: count the ways to make each beginning of a design, from short to long. A tree of
//! the towels' stripes (a trie) finds in one walk all the towels that fit at a place.

mod reference;

use aoc_core::prelude::*;

/// The towels that begin with the same stripes. A branch of 0 means that none goes on that way.
#[derive(Clone, Default)]
struct Node {
    branches: [u32; 6],
    is_towel: bool,
}

type Onsen<'a> = (Vec<&'a str>, Vec<&'a str>);

#[input]
fn onsen(text: &str) -> Result<Onsen<'_>> {
    parse!(text, ("{:stripes, ...}", lines(stripes)), stripes = word_of("wubrg"))
}

#[day(19, answer = (360, 27617669925902))]
#[example(answer = (3, 7))]
fn designs_and_ways((towels, designs): &Onsen) -> (usize, Result<u128>) {
    let trie = trie(towels);
    let ways: Vec<_> =
        designs.iter().map(|design| arrangements(design.as_bytes(), &trie)).collect();
    let total = match ways.iter().copied().fold(0, u128::saturating_add) {
        u128::MAX => Err(Error::new("the number of ways passes the limit of 128 bits")),
        total => Ok(total),
    };
    (ways.iter().filter(|&&ways| ways > 0).count(), total)
}

/// The five letters happen to differ modulo 6.
fn branch(colour: u8) -> usize {
    usize::from(colour % 6)
}

fn trie(towels: &[&str]) -> Vec<Node> {
    let mut trie = vec![Node::default()];
    for towel in towels {
        let mut node = 0;
        for colour in towel.bytes().map(branch) {
            if trie[node].branches[colour] == 0 {
                trie[node].branches[colour] = trie.len() as u32;
                trie.push(Node::default());
            }
            node = trie[node].branches[colour] as usize;
        }
        trie[node].is_towel = true;
    }
    trie
}

/// The count saturates, so that part 1 has its answer however large part 2's is.
fn arrangements(design: &[u8], trie: &[Node]) -> u128 {
    let mut ways = vec![0_u128; design.len() + 1];
    ways[0] = 1;
    for start in 0..design.len() {
        let (so_far, mut node) = (ways[start], &trie[0]);
        for (&colour, longer) in design[start..].iter().zip(&mut ways[start + 1..]) {
            match node.branches[branch(colour)] {
                0 => break,
                next => node = &trie[next as usize],
            }
            *longer = longer.saturating_add(if node.is_towel { so_far } else { 0 });
        }
    }
    ways[design.len()]
}
