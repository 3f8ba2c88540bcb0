//! Calling a user's function on a parsed input that borrows from the text.
//!
//! `Any` cannot hold a value that borrows, but it can hold a function. So each module's `#[input]` is a tag
//! type, a function is registered as a [`Function`] of that tag, and the parsed value recovers the function.

use std::any::{Any, TypeId};
use std::hint::black_box;
use std::time::{Duration, Instant};

use super::exhibit::Viewer;
use super::values::{FromText, Setting, Values};
use crate::{Error, Result};

/// Implemented by the tag that `#[input]` emits.
pub trait Input: Sized + 'static {
    type Value<'t>: 't;

    fn parse(text: &str) -> Result<Self::Value<'_>>;

    /// `None` if the value is not `Debug`.
    fn debug(held: &Held<'_, Self>) -> Option<String>;
}

/// Names what an `#[input]` function returns for a text that lives for `'t`.
pub trait Reads<'t> {
    type Value;
}

impl<'t, F: FnOnce(&'t str) -> Result<T, E>, T, E> Reads<'t> for F {
    type Value = T;
}

/// The tag for a module that has no `#[input]`.
pub mod fallback {
    pub struct OneInputPerModule;

    impl super::Input for OneInputPerModule {
        type Value<'t> = &'t str;

        fn parse(text: &str) -> crate::Result<&str> {
            Ok(text)
        }

        fn debug(_: &super::Held<'_, Self>) -> Option<String> {
            None
        }
    }
}

/// A bare `&I::Value<'t>` would leave `'t` unconstrained in [`Function`].
pub struct Held<'t, I: Input>(pub I::Value<'t>);

pub struct Function<I: Input>(pub for<'t> fn(&Held<'t, I>, &Call) -> Result<String>);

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
            parse: |text| Ok(Box::new(Held::<I>(I::parse(text)?))),
            function,
        }
    }

    pub fn parse<'t>(&self, text: &'t str) -> Result<Box<dyn Parsed + 't>> {
        (self.parse)(black_box(text))
    }

    /// Whether the module has an `#[input]`.
    pub fn has_input(&self) -> bool {
        self.input != TypeId::of::<fallback::OneInputPerModule>()
    }

    pub fn takes(&self, name: &str) -> bool {
        self.settings.iter().any(|setting| setting.name == name)
    }
}

pub trait Parsed {
    fn type_name(&self) -> &'static str;

    fn debug(&self) -> Option<String>;

    /// `callable` must be one whose `input` made this value.
    fn call(&self, callable: &Callable, call: &Call) -> Result<String>;
}

impl<I: Input> Parsed for Held<'_, I> {
    fn type_name(&self) -> &'static str {
        std::any::type_name_of_val(&self.0)
    }

    fn debug(&self) -> Option<String> {
        I::debug(self)
    }

    fn call(&self, callable: &Callable, call: &Call) -> Result<String> {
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
    elapsed: std::cell::Cell<Duration>,
    /// What a `#[show]` hands its result to.
    pub(super) viewer: Option<&'a Viewer<'a>>,
}

impl<'a> Call<'a> {
    pub fn new(values: &'a Values) -> Self {
        Self { values, elapsed: Duration::ZERO.into(), viewer: None }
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
    pub fn timed<T>(&self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(work());
        self.elapsed.set(start.elapsed());
        result
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed.get()
    }
}
