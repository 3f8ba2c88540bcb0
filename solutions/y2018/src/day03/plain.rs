//! Count the claims on every square inch.

use aoc_core::{limit, prelude::*};

use super::Claim;

#[day(3, part = 1, variant = "plain", input = super)]
fn contested_area(claims: &[Claim]) -> Result<usize> {
    let side = claims.iter().map(|claim| claim.right.max(claim.bottom)).max().unwrap_or(0);
    limit(side, 5000, "inches to a side")?;
    let mut fabric = vec![0_u16; (side * side) as usize];
    for claim in claims {
        for y in claim.top..claim.bottom {
            for x in claim.left..claim.right {
                fabric[(y * side + x) as usize] += 1;
            }
        }
    }
    Ok(fabric.iter().filter(|&&count| count >= 2).count())
}
