//! The beams, brighter where more timelines share them: Pascal's triangle with pegs missing.

use super::*;

#[show(7)]
fn beams(manifold: &Grid<u8>) -> Result<Picture> {
    let mut hit = Vec::new();
    // Where each beam starts, and how many timelines it stands for.
    let mut beams = vec![(manifold.find_only(b'S')?, 1)];
    descend(manifold, |splitter, timelines| {
        hit.push(splitter);
        beams.push((splitter + Direction::Left, timelines));
        beams.push((splitter + Direction::Right, timelines));
    })?;

    let mut lit = manifold.map(|_| 0.0);
    for (mut at, timelines) in beams {
        while manifold.get(at).is_some_and(|&cell| cell != b'^') {
            lit[at] += timelines as f64;
            at += Direction::Down;
        }
    }
    Ok(Picture::heat(&lit, Gradient::WARM, |&count| (count > 0.0).then(|| count.log10()))
        .points(manifold.find_all(b'^'), Colour::GREY)
        .points(hit.iter().copied(), Colour::WHITE)
        .caption(format!("{} splitters are hit", hit.len()))
        .key(Gradient::WARM, "few to many timelines")
        .key(Colour::WHITE, "splitter that is hit")
        .key(Colour::GREY, "missed"))
}
