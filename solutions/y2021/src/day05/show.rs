//! The lines of vents, and where they cross.

use super::*;

#[show(5)]
fn floor(vents: &[Line]) -> Result<Picture> {
    let length = vents.iter().map(|line| line.length()).sum();
    limit(length, 5_000_000, "points on the lines")?;
    let covered = || vents.iter().flat_map(|line| line.points());
    let mut floor = FxHashMap::default();
    let overlaps =
        Vec::from_iter(covered().filter(|&at| add_line(floor.entry(at).or_default()) == 2));
    Ok(Picture::new()
        .caption(format!("{} points lie on two lines or more", overlaps.len()))
        .points(covered(), Colour::hex(0x2f5c94))
        .points(overlaps, Colour::YELLOW))
}
