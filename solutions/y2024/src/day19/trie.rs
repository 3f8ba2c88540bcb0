//! The towels as a tree, in which those that begin alike share a branch. For `w`, `wug`, `wub` and
//! `ug`, with a star where a towel ends:
//!
//! ```text
//!     root ─┬─ w* ── u ─┬─ g*
//!           │           └─ b*
//!           └─ u ─── g*
//! ```
//!
//! Walk down it by the stripes of a design, and each star on the way is a towel that fits.

use std::num::NonZeroUsize;

const COLOURS: &[u8; 5] = b"wubrg";
const ROOT: usize = 0;

/// The place in `COLOURS` of each letter. A table is much quicker than a `match` on random stripes.
const BRANCH_OF: [u8; 256] = {
    let mut table = [0; 256];
    let mut branch = 0;
    while branch < COLOURS.len() {
        table[COLOURS[branch] as usize] = branch as u8;
        branch += 1;
    }
    table
};

/// The nodes are in one list, and name each other by their places in it.
pub struct Trie {
    nodes: Vec<Node>,
}

#[derive(Default)]
struct Node {
    /// The node that each colour leads to. It is never the root, so `None` takes no extra room.
    branches: [Option<NonZeroUsize>; COLOURS.len()],
    ends_towel: bool,
}

impl Trie {
    pub fn of(towels: &[&str]) -> Self {
        let mut nodes = vec![Node::default()];
        for towel in towels {
            let mut at = ROOT;
            for branch in towel.bytes().map(branch_of) {
                if let Some(next) = nodes[at].branches[branch] {
                    at = next.get();
                } else {
                    let new = nodes.len();
                    nodes.push(Node::default());
                    nodes[at].branches[branch] = NonZeroUsize::new(new);
                    at = new;
                }
            }
            nodes[at].ends_towel = true;
        }
        Self { nodes }
    }

    /// Calls `found` with the length of each towel that the stripes begin with.
    pub fn for_each_that_begins(&self, stripes: &[u8], mut found: impl FnMut(usize)) {
        let mut node = &self.nodes[ROOT];
        for (index, &stripe) in stripes.iter().enumerate() {
            let Some(next) = node.branches[branch_of(stripe)] else { return };
            node = &self.nodes[next.get()];
            if node.ends_towel {
                found(index + 1);
            }
        }
    }
}

fn branch_of(stripe: u8) -> usize {
    BRANCH_OF[usize::from(stripe)].into()
}
