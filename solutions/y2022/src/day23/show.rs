//! The elves spreading out, until none moves.

use super::*;

const STAYED: Colour = Colour::hex(0x23a862);

/// At most `frames` rounds are drawn after the scan: more of the early ones, when most elves move.
#[show(23, with(frames = 150))]
fn elves(grove: &Grove, frames: u16) -> Result<impl Iterator<Item = Result<Picture>>> {
    // A first run finds how long the elves take and how far they go, so that the view can keep still.
    let (mut diffusion, mut view) = (Diffusion::new(grove), grove.bounds());
    while diffusion.round()? {
        let Bounds { min, max } = diffusion.grove.bounds();
        view = Bounds::of([view.min, view.max, min, max]).unwrap_or(view);
    }
    let rounds = diffusion.rounds;
    let frames = usize::from(frames).clamp(1, rounds);

    let mut diffusion = Diffusion::new(grove);
    Ok((0..=frames).map(move |frame| {
        let round = frame + (rounds - frames) * frame * frame / (frames * frames);
        let mut before = diffusion.grove.clone();
        while diffusion.rounds < round {
            before.clone_from(&diffusion.grove);
            diffusion.round()?;
        }
        let picture = Picture::from_fn(view, |tile| match diffusion.grove.contains(tile) {
            true if before.contains(tile) => STAYED,
            true => Colour::YELLOW,
            false => Colour::BACKGROUND,
        });
        Ok(picture
            .caption(format!("Round {round} of {rounds}"))
            .key(STAYED, "stayed")
            .key(Colour::YELLOW, "moved"))
    }))
}
