//! What a `#[show]` gave, as the canvases of an image file.

use std::io::Write;

use super::canvas::Canvas;
use super::sheet::{Sheet, typeset};
use crate::picture::Scene;
use crate::registry::ShowOutput;
use crate::{Result, ensure};

/// An animation that never ends can be watched, but not saved or piped.
const MAX_FRAMES: usize = 10_000;

pub(crate) type Canvases<'a> = Box<dyn Iterator<Item = Result<Canvas>> + 'a>;

/// At least one canvas, all of one size. Unless the file `can_move`, an animation gives only its last frame.
pub(crate) fn canvases(
    output: ShowOutput,
    size: Option<usize>,
    can_move: bool,
) -> Result<Canvases> {
    let still = |scene: Scene| Sheet::of(&scene, size).map(|sheet| sheet.draw_smooth(&scene));
    let only = match output {
        ShowOutput::Text(text) => typeset(&text)?,
        ShowOutput::Still(scene) => still(*scene)?,
        ShowOutput::Frames(frames) if !can_move => still(last_frame(frames)?)?,
        ShowOutput::Frames(frames) => {
            let (first, rest) = limited(frames)?;
            let sheet = Sheet::of(&first, size)?;
            let scenes = std::iter::once(Ok(first)).chain(rest);
            return Ok(Box::new(scenes.map(move |scene| Ok(sheet.draw(&scene?)))));
        }
    };
    Ok(Box::new(std::iter::once(Ok(only))))
}

/// For another process: a line with the width and the height, and then three bytes for each pixel.
pub(crate) fn send(canvas: &Canvas, stream: &mut impl Write) -> Result<()> {
    writeln!(stream, "{} {}", canvas.width, canvas.height)?;
    Ok(stream.write_all(canvas.pixels.as_flattened())?)
}

/// The next canvas that [`send`] wrote, if there is one.
#[cfg(feature = "full")]
pub(crate) fn receive(stream: &mut impl std::io::BufRead) -> Result<Option<Canvas>> {
    let mut size = String::new();
    stream.read_line(&mut size)?;
    let Some((width, height)) = size.trim_end().split_once(' ') else { return Ok(None) };
    let mut canvas = Canvas::new([width.parse()?, height.parse()?]);
    stream.read_exact(canvas.pixels.as_flattened_mut())?;
    Ok(Some(canvas))
}

/// The first frame, and then the others up to the limit.
fn limited(
    frames: &mut dyn Iterator<Item = Result<Scene>>,
) -> Result<(Scene, impl Iterator<Item = Result<Scene>>)> {
    let check = |count: usize| -> Result<()> {
        ensure!(
            count <= MAX_FRAMES,
            "the animation passes the limit of {MAX_FRAMES} frames; `take` or `step_by` shortens it"
        );
        Ok(())
    };
    check(frames.size_hint().0)?;
    let first = frames.next().ok_or("the animation has no frames")??;
    Ok((first, frames.zip(2..).map(move |(frame, count)| check(count).and(frame))))
}

/// What stands for an animation where nothing can move.
pub(crate) fn last_frame(frames: &mut dyn Iterator<Item = Result<Scene>>) -> Result<Scene> {
    let (first, mut rest) = limited(frames)?;
    rest.try_fold(first, |_, frame| frame)
}
