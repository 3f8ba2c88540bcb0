//! Undo the rules in every possible way, as plain text.

use aoc_core::breadth_first;

use super::*;

#[day(19, part = 2, variant = "plain")]
fn every_way_back(machine: &Machine) -> Result<u64> {
    limit(machine.medicine.len(), 100, "letters")?;
    let undone = |molecule: &String| {
        let mut earlier = Vec::new();
        for &(from, to) in &machine.rules {
            for place in (0..molecule.len()).filter(|&place| molecule[place..].starts_with(to)) {
                earlier.push([&molecule[..place], from, &molecule[place + to.len()..]].concat());
            }
        }
        earlier
    };
    for (count, (molecule, steps)) in
        breadth_first([machine.medicine.to_owned()], undone).enumerate()
    {
        limit(count, 50_000, "molecules")?;
        limit(molecule.len(), 100, "letters")?;
        if molecule == "e" {
            return Ok(steps);
        }
    }
    bail!("the rules cannot make the medicine from e")
}
