//! What a `#[show]` may return.

use std::fmt::Display;

use super::answer::{Bare, Fallible, Optional};
use super::{Call, failure};
use crate::{Picture, Result};

pub enum Exhibit<'a> {
    Still(Box<Picture>),
    /// They may borrow from the input, and are made only as they are asked for.
    Frames(&'a mut dyn Iterator<Item = Result<Picture>>),
    Text(String),
}

pub type Viewer<'a> = dyn Fn(Exhibit<'_>) -> Result<()> + 'a;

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
        viewer(Exhibit::Still(self.checked()?.into()))
    }
}

#[diagnostic::do_not_recommend]
impl<I: Iterator<Item: Frame>> Showable<Animated> for I {
    fn show(self, viewer: &Viewer) -> Result<()> {
        viewer(Exhibit::Frames(&mut self.map(Frame::picture)))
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
        viewer(Exhibit::Text(self.to_string()))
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
    fn picture(self) -> Result<Picture>;
}

impl Frame for Picture {
    fn picture(self) -> Result<Picture> {
        self.checked()
    }
}

impl<E: Display> Frame for Result<Picture, E> {
    fn picture(self) -> Result<Picture> {
        self.map_err(failure)?.checked()
    }
}

/// What is returned may borrow from the call's own clone of the input, so it is viewed here, and leaves no answer.
pub fn exhibit<Kind>(returned: impl Showable<Kind>, call: &Call) -> Result<String> {
    returned.show(call.viewer.ok_or("a #[show] runs only in `aoc show`")?)?;
    Ok(String::new())
}
