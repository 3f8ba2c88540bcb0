//! Questions about a user's type that a macro cannot answer from its name.

use std::fmt::Debug;
use std::marker::PhantomData;

/// `Returns::<F>::RESULT` finds the inherent constant if `F` returns a `Result`, and otherwise that of [`NoResult`].
pub struct Returns<F>(PhantomData<F>);

impl<F: FnOnce(&'static str) -> Result<T, E>, T, E> Returns<F> {
    pub const RESULT: bool = true;
}

pub trait NoResult {
    const RESULT: bool = false;
}

impl<F> NoResult for Returns<F> {}

/// `(&Probe(value)).debug()` finds [`WithDebug`] first, and only failing that borrows again to find [`WithoutDebug`].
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
