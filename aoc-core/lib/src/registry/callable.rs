//! Calling a user's function on a parsed input that borrows from the text.
//!
//! `Any` cannot hold a value that borrows, but it can hold a function. So each module's `#[input]` is a tag
//! type, a function is registered as a [`Function`] of that tag, and the parsed value recovers the function.

use std::any::{Any, TypeId};
use std::cell::Cell;
use std::fmt::Display;
use std::hint::black_box;
use std::time::{Duration, Instant};

use super::answer::{Answers, failure};
use super::show::Viewer;
use super::values::{FromText, Setting, Values};
use crate::{Error, Result};

/// Implemented by the tag that `#[input]` emits.
pub trait Input: Sized + 'static {
    type Value<'t>: 't;

    fn parse(text: &str) -> Result<Self::Value<'_>>;

    /// `None` if the value is not `Debug`.
    fn debug(parsed: &ParsedInput<'_, Self>) -> Option<String>;
}

/// What an `#[input]` function of this type gives for a text that lives for `'t`.
pub trait Reads<'t, const IS_RESULT: bool> {
    type Returned;
    type Value;

    fn value(returned: Self::Returned) -> Result<Self::Value>;
}

impl<'t, F: FnOnce(&'t str) -> Result<T, E>, T, E: Display> Reads<'t, true> for F {
    type Returned = Result<T, E>;
    type Value = T;

    fn value(returned: Result<T, E>) -> Result<T> {
        returned.map_err(failure)
    }
}

impl<'t, F: FnOnce(&'t str) -> T, T> Reads<'t, false> for F {
    type Returned = T;
    type Value = T;

    fn value(returned: T) -> Result<T> {
        Ok(returned)
    }
}

/// The tag for a function that takes the text itself.
pub struct RawText;

impl Input for RawText {
    type Value<'t> = &'t str;

    fn parse(text: &str) -> Result<&str> {
        Ok(text)
    }

    fn debug(_: &ParsedInput<'_, Self>) -> Option<String> {
        None
    }
}

/// Every tag but [`RawText`].
#[diagnostic::on_unimplemented(
    message = "this module has no #[input]",
    label = "so this parameter gets the text, as `&str` or `&[u8]`",
    note = "write one, as in `#[input] fn read(text: &str) -> Result<Vec<u32>>`",
    note = "or share that of another module, as in `#[input] use super::intcode;`"
)]
pub trait OwnInput {
    type Tag;
}

/// Gives the tag back, unless the text alone is to fill a `Parameter` that is no text.
pub trait Supplies<Parameter: ?Sized> {
    type Tag;
}

impl<I: OwnInput, Parameter: ?Sized> Supplies<Parameter> for I {
    type Tag = I::Tag;
}

#[diagnostic::do_not_recommend]
impl Supplies<str> for RawText {
    type Tag = Self;
}

#[diagnostic::do_not_recommend]
impl Supplies<&str> for RawText {
    type Tag = Self;
}

/// What a module with no `#[input]` finds under that name.
pub mod fallback {
    pub use super::RawText as OneInputPerModule;
}

/// A bare `&I::Value<'t>` would leave `'t` unconstrained in [`Function`].
pub struct ParsedInput<'t, I: Input>(pub I::Value<'t>);

impl ParsedInput<'_, RawText> {
    /// What a parameter of type `&[u8]` gets. An inherent method hides [`ValueAsBytes`].
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// From an `#[input]`, such a parameter gets the value, as any other does.
pub trait ValueAsBytes<'t, I: Input> {
    fn as_bytes(&self) -> &I::Value<'t>;
}

impl<'t, I: Input> ValueAsBytes<'t, I> for ParsedInput<'t, I> {
    fn as_bytes(&self) -> &I::Value<'t> {
        &self.0
    }
}

pub struct Function<I: Input>(pub for<'t> fn(&ParsedInput<'t, I>, &Call) -> Result<Answers>);

/// A [`Function`] with its tag erased.
pub struct Callable {
    pub settings: &'static [Setting],
    /// Equal for callables that can share one parsed input.
    pub input: TypeId,
    parse: for<'t> fn(&'t str) -> Result<Box<dyn Parsed + 't>>,
    function: &'static (dyn Any + Sync),
}

impl Callable {
    pub const fn new<I: Input>(
        settings: &'static [Setting],
        function: &'static Function<I>,
    ) -> Self {
        Self {
            settings,
            input: TypeId::of::<I>(),
            parse: |text| Ok(Box::new(ParsedInput::<I>(I::parse(text)?))),
            function,
        }
    }

    pub fn parse<'t>(&self, text: &'t str) -> Result<Box<dyn Parsed + 't>> {
        (self.parse)(black_box(text))
    }

    /// Whether the module has an `#[input]`.
    pub fn has_input(&self) -> bool {
        self.input != TypeId::of::<RawText>()
    }
}

pub trait Parsed {
    fn type_name(&self) -> &'static str;

    fn debug(&self) -> Option<String>;

    /// `callable` must be one whose `input` made this value.
    fn call(&self, callable: &Callable, call: &Call) -> Result<Answers>;
}

impl<I: Input> Parsed for ParsedInput<'_, I> {
    fn type_name(&self) -> &'static str {
        std::any::type_name_of_val(&self.0)
    }

    fn debug(&self) -> Option<String> {
        I::debug(self)
    }

    fn call(&self, callable: &Callable, call: &Call) -> Result<Answers> {
        let function: &dyn Any = callable.function;
        let Function(function) = function
            .downcast_ref::<Function<I>>()
            .ok_or("this input was parsed for another module")?;
        function(self, call)
    }
}

/// One call's overriding `with` values, and its stopwatch.
pub struct Call<'a> {
    values: &'a Values,
    started: Cell<Option<Instant>>,
    elapsed: Cell<Duration>,
    /// What a `#[show]` hands its result to.
    pub(super) viewer: Option<&'a Viewer<'a>>,
}

impl<'a> Call<'a> {
    pub fn new(values: &'a Values) -> Self {
        Self { values, started: None.into(), elapsed: Duration::ZERO.into(), viewer: None }
    }

    pub fn viewed(values: &'a Values, viewer: &'a Viewer<'a>) -> Self {
        Self { viewer: Some(viewer), ..Self::new(values) }
    }

    pub fn value<T: FromText<'a>>(&self, name: &str) -> Result<Option<T>> {
        let read = |text: &'a String| {
            let wanted = std::any::type_name::<T>();
            T::from_text(text).ok_or_else(|| {
                Error::new(format!(
                    "`{name}` takes a value of type {wanted}, which {text:?} is not"
                ))
            })
        };
        self.values.get(name).map(read).transpose()
    }

    /// Generated code clones the input and reads the values first, so that neither is timed.
    pub fn start(&self) {
        self.started.set(Some(Instant::now()));
    }

    /// Apart from `start`, as one function that took the work would be compiled anew for every solver.
    pub fn stop(&self, answers: Result<Answers>) -> Result<Answers> {
        let answers = black_box(answers);
        self.elapsed.set(self.started.get().map_or(Duration::ZERO, |start| start.elapsed()));
        answers
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed.get()
    }
}
