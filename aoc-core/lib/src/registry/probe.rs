//! `Debug` for an input type that has it, and no compile error for one that has not.
//!
//! `(&Probe(value)).debug()` finds [`WithDebug`] first, and only failing that borrows again to find [`WithoutDebug`].

use std::fmt::Debug;

pub struct Probe<'a, T>(pub &'a T);

pub trait WithDebug {
    fn debug(&self) -> Option<String>;
}

impl<T: Debug> WithDebug for Probe<'_, T> {
    fn debug(&self) -> Option<String> {
        Some(format!("{:?}", self.0))
    }
}

pub trait WithoutDebug {
    fn debug(&self) -> Option<String> {
        None
    }
}

impl<T> WithoutDebug for &Probe<'_, T> {}
