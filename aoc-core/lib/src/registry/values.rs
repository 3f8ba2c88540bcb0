//! `with` values, which travel as text from wherever they are overridden.

use std::collections::BTreeMap;

pub type Values = BTreeMap<String, String>;

/// What stands for `name` in [`Values`] that are for one part alone: `part2.steps`.
pub fn name_for_part(part: u8, name: &str) -> String {
    format!("part{part}.{name}")
}

/// One name in a `with(..)`.
pub struct Setting {
    pub name: &'static str,
    /// `None` for any other expression, which cannot be overridden.
    pub literal: Option<&'static str>,
}

/// The types that a literal can have.
#[diagnostic::on_unimplemented(
    message = "a literal in `with(..)` cannot fill a parameter of type `{Self}`",
    note = "a literal fills an integer, a float, a `bool`, a `char` or a `&str`"
)]
pub trait FromText<'a>: Sized {
    fn from_text(text: &'a str) -> Option<Self>;
}

impl<'a> FromText<'a> for &'a str {
    fn from_text(text: &'a str) -> Option<Self> {
        Some(text)
    }
}

impl FromText<'_> for char {
    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

macro_rules! written_as_in_rust {
    ($($type:ty)*) => {$(
        impl FromText<'_> for $type {
            fn from_text(text: &str) -> Option<Self> {
                text.replace('_', "").parse().ok()
            }
        }
    )*};
}

written_as_in_rust!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool);
