//! `as Type`: the collections that a repetition can fill.

use std::cell::Cell;

use super::{Input, MISS, Scanner, Step, Stop, place};
use crate::Error;

/// How many items one repetition of the pattern has had lately. Its next `Vec` starts that large, which
/// saves growing the `Vec` of every line.
#[derive(Default)]
pub struct Room(Cell<usize>);

/// Holds the items of a repetition while it is read.
pub trait Items: Default {
    type Item;

    fn push(&mut self, item: Self::Item, room: &Room);

    fn count(&self) -> usize;

    /// Tells `room` how many items there were in the end.
    fn note(&self, _room: &Room) {}
}

impl<T> Items for Vec<T> {
    type Item = T;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, item: T, room: &Room) {
        if self.len() == self.capacity() && self.is_empty() {
            *self = Self::with_capacity(room.0.get().max(4));
        }
        self.push(item);
    }

    fn count(&self) -> usize {
        self.len()
    }

    fn note(&self, Room(room): &Room) {
        // Short lists after a long one should not waste much.
        room.set(self.len().max(room.get() - room.get() / 8).min(32));
    }
}

/// The first `N` items, and how many there were in all.
pub struct Slots<T, const N: usize> {
    slots: [Option<T>; N],
    count: usize,
}

impl<T, const N: usize> Default for Slots<T, N> {
    fn default() -> Self {
        Self { slots: [const { None }; N], count: 0 }
    }
}

impl<T, const N: usize> Items for Slots<T, N> {
    type Item = T;

    #[inline]
    fn push(&mut self, item: T, _: &Room) {
        if let Some(slot) = self.slots.get_mut(self.count) {
            *slot = Some(item);
        }
        self.count += 1;
    }

    fn count(&self) -> usize {
        self.count
    }
}

/// What a repetition can become. Each kind has its own `I`, so the two `impl`s do not overlap.
#[diagnostic::on_unimplemented(
    message = "`as` cannot put these items in a `{Self}`",
    label = "this has to give `{Self}`",
    note = "`as` makes an array, or anything that `collect` can make of the items"
)]
pub trait Collection<I>: Sized {
    /// The error is the number of items that it takes.
    fn from_items(items: I) -> Result<Self, usize>;
}

#[diagnostic::do_not_recommend]
impl<T, C: FromIterator<T>> Collection<Vec<T>> for C {
    fn from_items(items: Vec<T>) -> Result<Self, usize> {
        Ok(items.into_iter().collect())
    }
}

#[diagnostic::do_not_recommend]
impl<T, const N: usize> Collection<Slots<T, N>> for [T; N] {
    #[inline]
    fn from_items(Slots { mut slots, count }: Slots<T, N>) -> Result<Self, usize> {
        if count != N {
            return Err(N);
        }
        Ok(std::array::from_fn(|index| slots[index].take().expect("N items fill N slots")))
    }
}

impl<'t> Scanner<'t> {
    /// `as C`, given what the repetition did at `start`.
    #[inline]
    pub fn collect<C: Collection<I>, I: Items>(
        &self,
        start: Input<'t>,
        step: Step<'t, I>,
    ) -> Step<'t, C> {
        let (rest, items) = step?;
        let count = items.count();
        match C::from_items(items) {
            Ok(collection) => Ok((rest, collection)),
            Err(wanted) => Err(self.miscounted(start, rest, wanted, count)),
        }
    }

    #[cold]
    fn miscounted(&self, start: Input<'t>, rest: Input<'t>, wanted: usize, count: usize) -> Stop {
        let plural = if wanted == 1 { "" } else { "s" };
        let error =
            Error::new(format_args!("expected {wanted} item{plural} here, but found {count}"));
        // With too many, it is no help to hear why yet another did not match.
        let reach = if count > wanted { self.furthest.place() } else { place(rest) };
        self.reject(start, rest, reach, error);
        MISS
    }
}
