//! Every kind of `#[show]`, good and bad. Day 3 has no solver.

use aoc_core::prelude::*;

#[input]
fn heights(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(digit))
}

#[show(3, with(sea = 4))]
#[show(3, name = "flood", with(sea = 8))]
fn islands(heights: &Grid<u8>, sea: u8) -> Picture {
    Picture::grid(heights, |&height| if height > sea { Colour::GREEN } else { Colour::BLUE })
}

#[show(3)]
fn charted(heights: &Grid<u8>) -> Option<Picture> {
    let summit = heights.find(9)?;
    let picture = Picture::heat(heights, Gradient::VIRIDIS, |&height| f64::from(height));
    Some(
        picture
            .path([Point::ORIGIN, summit], Colour::RED)
            .caption("a\x1b[2J")
            .key(Colour::RED, "way"),
    )
}

#[show(3)]
fn ebb(heights: &mut Grid<u8>) -> impl Iterator<Item = Picture> {
    [8, 4, 0].into_iter().map(|sea| islands(heights, sea))
}

#[show(3)]
fn stored(heights: Grid<u8>) -> Result<Vec<Picture>> {
    Ok(vec![islands(&heights, 4), Picture::new().points([Point::ORIGIN], Colour::RED)])
}

#[show(3)]
fn written(heights: &Grid<u8>) -> String {
    format!("{}\n\x1b[2J", heights.transpose())
}

#[show(3, with(fault = "error"))]
fn faulty(heights: &Grid<u8>, fault: &str) -> impl Iterator<Item = Result<Picture>> {
    let second = move || match fault {
        "panic" => panic!("the easel is upside down"),
        "vast" => Ok(Picture::from_fn(Bounds::of([Point::ORIGIN]).unwrap().grow(1 << 20), |_| {
            Colour::RED
        })),
        _ => bail!("out of paint"),
    };
    std::iter::once(Ok(islands(heights, 4))).chain(std::iter::once_with(second))
}

#[show(3)]
fn endless(heights: &Grid<u8>) -> impl Iterator<Item = Picture> {
    (0..9).cycle().map(|sea| islands(heights, sea))
}

#[show(3)]
fn frameless(_: &Grid<u8>) -> Vec<Picture> {
    Vec::new()
}
