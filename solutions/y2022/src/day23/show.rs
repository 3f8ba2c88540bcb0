//! The elves spreading out, until none moves.

use rustc_hash::FxHashSet;

use super::*;

const STAYED: Colour = Colour::hex(0x23a862);

/// At most `frames` rounds are drawn after the scan: more of the early ones, when most elves move.
#[show(23, name = "elves", with(frames = 150))]
fn spreading(elves: &[Point], frames: u16) -> Result<impl Iterator<Item = Result<Picture>>> {
    let rounds = first_still_round(elves)?;
    let frames = usize::from(frames).clamp(1, rounds);
    let drawn = (0..=frames)
        .map(move |frame| frame + (rounds - frames) * frame * frame / (frames * frames));

    // A first run finds how far the elves go, so that the view can keep still.
    let mut spread = Spread::new(elves)?;
    let mut corners = Vec::new();
    for round in drawn.clone() {
        if let Some(bounds) = Bounds::of(after(&mut spread, round)?) {
            corners.extend([bounds.min, bounds.max]);
        }
    }
    let view = Bounds::of(corners).ok_or("there are no elves")?;

    let mut spread = Spread::new(elves)?;
    Ok(drawn.map(move |round| {
        let before = FxHashSet::from_iter(after(&mut spread, round.saturating_sub(1))?);
        let now = FxHashSet::from_iter(after(&mut spread, round)?);
        let picture = Picture::from_fn(view, |tile| match now.contains(&tile) {
            true if before.contains(&tile) => STAYED,
            true => Colour::YELLOW,
            false => Colour::BACKGROUND,
        });
        Ok(picture
            .caption(format!("Round {round} of {rounds}"))
            .key(STAYED, "stayed")
            .key(Colour::YELLOW, "moved"))
    }))
}

/// Plays on up to the end of `round`.
fn after(spread: &mut Spread, round: usize) -> Result<Vec<Point>> {
    while spread.rounds < round {
        spread.play_round()?;
    }
    Ok(spread.grove.elves())
}
