//! No Matter How You Slice It. Each elf claims a rectangle of fabric. Part 1 is the area that is claimed twice or more,
//! and part 2 the one claim that overlaps no other.
//!
//! The fabric may be of any size, so part 1 does not count square inches. The tops and bottoms of the claims cut it
//! into level bands. A line sweeps from left to right, and knows how many claims cover each band under it. That changes
//! only at the side of a claim, so the area between two sides is one product.

mod inputs;
mod plain;

use aoc_core::{limit, prelude::*};
use rustc_hash::FxHashSet;

const MOST_CLAIMS: usize = 30_000;

/// `right` and `bottom` are just outside the claim.
struct Claim {
    id: u32,
    left: u64,
    right: u64,
    top: u64,
    bottom: u64,
}

impl Claim {
    fn overlaps(&self, other: &Self) -> bool {
        let shares_a_column = self.left.max(other.left) < self.right.min(other.right);
        shares_a_column && self.top.max(other.top) < self.bottom.min(other.bottom)
    }
}

#[input]
fn claims(text: &str) -> Result<Vec<Claim>> {
    let claims = parse!(text, lines("#{id} @ {left:u64},{top:u64}: {width:u64}x{height:u64}" => {
        ensure!(width > 0 && height > 0, "this claim has no area");
        Claim { id, left, right: left + width, top, bottom: top + height }
    }))?;
    limit(claims.len(), MOST_CLAIMS, "claims")?;
    let mut ids = FxHashSet::default();
    for claim in &claims {
        ensure!(ids.insert(claim.id), "there are two claims #{}", claim.id);
    }
    Ok(claims)
}

struct Side<'a> {
    x: u64,
    /// 1 where the sweep enters the claim, and -1 where it leaves.
    change: i32,
    claim: &'a Claim,
}

#[day(3, part = 1, answer = 114049)]
#[example(answer = 11)]
fn contested_area(claims: &[Claim]) -> u64 {
    let mut cuts = Vec::new();
    let mut sides = Vec::new();
    for claim in claims {
        cuts.extend([claim.top, claim.bottom]);
        sides.push(Side { x: claim.left, change: 1, claim });
        sides.push(Side { x: claim.right, change: -1, claim });
    }
    cuts.sort_unstable();
    cuts.dedup();
    sides.sort_unstable_by_key(|side| side.x);

    let mut covers = vec![0; cuts.len()];
    let mut contested_height = 0;
    let mut area = 0;
    let mut last_x = 0;
    for Side { x, change, claim } in sides {
        area += contested_height * (x - last_x);
        last_x = x;
        let mut band = cuts.partition_point(|&y| y < claim.top);
        while cuts[band] < claim.bottom {
            let height = cuts[band + 1] - cuts[band];
            match (covers[band], change) {
                (1, 1) => contested_height += height,
                (2, -1) => contested_height -= height,
                _ => {}
            }
            covers[band] += change;
            band += 1;
        }
    }
    area
}

#[day(3, part = 2, answer = 1120)]
#[example(answer = 2)]
fn intact_claim(claims: &[Claim]) -> Result<u32> {
    let mut claims = Vec::from_iter(claims);
    claims.sort_unstable_by_key(|claim| claim.left);
    let mut is_intact = vec![true; claims.len()];
    for (first, claim) in claims.iter().enumerate() {
        // In this order, only the next few claims start before this one ends.
        let near = (first + 1..claims.len()).take_while(|&next| claims[next].left < claim.right);
        for second in near.filter(|&next| claim.overlaps(claims[next])) {
            is_intact[first] = false;
            is_intact[second] = false;
        }
    }
    let intact = Vec::from_iter((0..claims.len()).filter(|&index| is_intact[index]));
    match intact[..] {
        [only] => Ok(claims[only].id),
        _ => bail!("{} claims overlap no other, and there must be exactly one", intact.len()),
    }
}
