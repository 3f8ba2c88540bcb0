//! The lines of vents, and where they cross.

use super::*;

#[show(5)]
fn floor(vents: &[Line]) -> Result<Picture> {
    let length = vents.iter().map(|&(from, to)| from.chebyshev(to)).sum();
    limit(length, 5_000_000, "points on the lines")?;
    let mut floor = FxHashMap::default();
    let points = |&(from, to): &Line| {
        (0..=from.chebyshev(to)).map(move |steps| from + (to - from).signum() * steps)
    };
    let covered = || vents.iter().flat_map(points);
    let overlaps = Vec::from_iter(covered().filter(|&at| is_second(floor.entry(at).or_default())));
    Ok(Picture::new()
        .caption(format!("{} points lie on two lines or more", overlaps.len()))
        .points(covered(), Colour::hex(0x2f5c94))
        .points(overlaps, Colour::YELLOW))
}
