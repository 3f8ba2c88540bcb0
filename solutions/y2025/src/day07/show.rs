//! The beams, brighter where more timelines share them: Pascal's triangle with pegs missing.

use super::*;

#[show(7)]
fn beams(manifold: &Grid<u8>) -> Result<Picture> {
    let mut splits = Vec::new();
    descend(manifold, |at, timelines| splits.push((at, timelines)))?;

    let sides = splits.iter().flat_map(|&(at, timelines)| {
        [Direction::Left, Direction::Right].map(|side| (at + side, timelines))
    });
    let mut lit = manifold.map(|_| 0.0);
    for (from, timelines) in manifold.find_all(b'S').map(|start| (start, 1)).chain(sides) {
        let beam = std::iter::once(from).chain(manifold.ray(from, Direction::Down));
        beam.take_while(|&at| manifold[at] != b'^').for_each(|at| lit[at] += timelines as f64);
    }
    Ok(Picture::heat(&lit, Gradient::WARM, |&count| (count > 0.0).then(|| count.log10()))
        .points(manifold.find_all(b'^'), Colour::GREY)
        .points(splits.iter().map(|&(at, _)| at), Colour::WHITE)
        .caption(format!("{} splitters are hit", splits.len()))
        .key(Gradient::WARM, "few to many timelines")
        .key(Colour::WHITE, "splitter that is hit")
        .key(Colour::GREY, "missed"))
}
