//! What a `#[show]` may return.

use std::fmt::Display;

use super::answer::{Answers, Bare, Fallible, Optional};
use super::{Call, failure};
use crate::picture::{Scene, scene_of};
use crate::{Picture, Result};

pub enum ShowOutput<'a> {
    Still(Box<Scene>),
    /// They may borrow from the input, and are made only as they are asked for.
    Frames(&'a mut dyn Iterator<Item = Result<Scene>>),
    Text(String),
}

pub type Viewer<'a> = dyn Fn(ShowOutput<'_>) -> Result<()> + 'a;

/// `Kind` is inferred. It keeps the implementations from overlapping.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be shown",
    label = "a #[show] returns a `Picture`, an iterator or `Vec` of them, anything `Display`, or an `Option` or `Result` of these"
)]
pub trait Showable<Kind> {
    fn show(self, viewer: &Viewer) -> Result<()>;
}

pub struct Still;
pub struct Animated;
pub struct Stored;

#[diagnostic::do_not_recommend]
impl Showable<Still> for Picture {
    fn show(self, viewer: &Viewer) -> Result<()> {
        viewer(ShowOutput::Still(scene_of(self)?.into()))
    }
}

#[diagnostic::do_not_recommend]
impl<I: Iterator<Item: Frame>> Showable<Animated> for I {
    fn show(self, viewer: &Viewer) -> Result<()> {
        viewer(ShowOutput::Frames(&mut self.map(Frame::scene)))
    }
}

#[diagnostic::do_not_recommend]
impl Showable<Stored> for Vec<Picture> {
    fn show(self, viewer: &Viewer) -> Result<()> {
        self.into_iter().show(viewer)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Display> Showable<Bare> for T {
    fn show(self, viewer: &Viewer) -> Result<()> {
        viewer(ShowOutput::Text(self.to_string()))
    }
}

#[diagnostic::do_not_recommend]
impl<T: Showable<Kind>, Kind> Showable<(Optional, Kind)> for Option<T> {
    fn show(self, viewer: &Viewer) -> Result<()> {
        self.ok_or("nothing to show: the function returned `None`")?.show(viewer)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Showable<Kind>, E: Display, Kind> Showable<(Fallible, Kind)> for Result<T, E> {
    fn show(self, viewer: &Viewer) -> Result<()> {
        self.map_err(failure)?.show(viewer)
    }
}

pub trait Frame {
    fn scene(self) -> Result<Scene>;
}

impl Frame for Picture {
    fn scene(self) -> Result<Scene> {
        scene_of(self)
    }
}

impl<E: Display> Frame for Result<Picture, E> {
    fn scene(self) -> Result<Scene> {
        scene_of(self.map_err(failure)?)
    }
}

/// What is returned may borrow from the call's own clone of the input, so it is viewed here, and leaves no answer.
pub fn view<Kind>(returned: impl Showable<Kind>, call: &Call) -> Result<Answers> {
    returned.show(call.viewer.ok_or("a #[show] runs only in `aoc show`")?)?;
    Ok(Answers::One(String::new()))
}
