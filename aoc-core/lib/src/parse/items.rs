//! Where a repetition keeps its items while it is read.

use std::cell::Cell;

use super::{Input, place};

/// How many items one repetition of the pattern has had lately. Its next `Vec` starts that large, which
/// saves growing the `Vec` of every line.
#[derive(Default)]
pub struct Room(Cell<usize>);

/// Holds the items of a repetition while it is read.
pub trait Items: Default {
    type Item;

    /// Adds an item that was read from `start`.
    fn push(&mut self, start: Input<'_>, item: Self::Item, room: &Room);

    fn count(&self) -> usize;

    /// Tells `room` how many items there were in the end.
    fn note(&self, _room: &Room) {}
}

impl<T> Items for Vec<T> {
    type Item = T;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, _: Input<'_>, item: T, room: &Room) {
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

/// Items with their places in the text, so that one of them can be blamed later.
pub struct Placed<T>(pub Vec<(usize, T)>);

impl<T> Default for Placed<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Items for Placed<T> {
    type Item = T;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, start: Input<'_>, item: T, room: &Room) {
        Items::push(&mut self.0, start, (place(start), item), room);
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    fn note(&self, room: &Room) {
        self.0.note(room);
    }
}

/// The first `N` items, and how many there were in all.
pub struct Slots<T, const N: usize> {
    pub slots: [Option<T>; N],
    pub count: usize,
}

impl<T, const N: usize> Default for Slots<T, N> {
    fn default() -> Self {
        Self { slots: [const { None }; N], count: 0 }
    }
}

impl<T, const N: usize> Items for Slots<T, N> {
    type Item = T;

    #[inline]
    fn push(&mut self, _: Input<'_>, item: T, _: &Room) {
        if let Some(slot) = self.slots.get_mut(self.count) {
            *slot = Some(item);
        }
        self.count += 1;
    }

    fn count(&self) -> usize {
        self.count
    }
}
