//! Send every elf down the street.

use super::*;

#[day(20, part = 1, variant = "plain", with(each = 10, visits = usize::MAX))]
#[day(20, part = 2, variant = "plain", with(each = 11, visits = 50))]
fn elf_by_elf(presents: &usize, each: usize, visits: usize) -> Result<Option<usize>> {
    limit(*presents, 10_000_000, "presents")?;
    // This house gets enough from its own elf alone.
    let last = presents / each + 1;
    let mut houses = vec![0; last + 1];
    for elf in 1..=last {
        for house in (elf..=last).step_by(elf).take(visits) {
            houses[house] += each * elf;
        }
    }
    Ok((1..=last).find(|&house| houses[house] >= *presents))
}
