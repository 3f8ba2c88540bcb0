//! `as Type`: the collections that a repetition can fill.

use super::from_str::{Fallback, Preferred};
use super::items::{Placed, Slots};
use super::{Input, Items, MISS, Scanner, Step, Stop, place};
use crate::{Error, Grid};

/// Why the items do not make the collection.
pub enum Misfit {
    Count { wanted: usize, found: usize },
    RepeatedKey { place: usize },
    RaggedRow { place: usize, length: usize, width: usize },
}

/// What a repetition can become. The type alone decides what `I`, and so each item, is.
#[diagnostic::on_unimplemented(
    message = "`as` cannot put these items in a `{Self}`",
    label = "this has to give `{Self}`",
    note = "`as` makes an array, a `Grid` of rows, or anything that `collect` can make of the items"
)]
pub trait Collection<I>: Sized {
    fn from_items(items: I) -> Result<Self, Misfit>;
}

#[diagnostic::do_not_recommend]
impl<T, C: FromIterator<T>> Collection<Placed<T>> for C {
    fn from_items(Placed(items): Placed<T>) -> Result<Self, Misfit> {
        Ok(items.into_iter().map(|(_, item)| item).collect())
    }
}

#[diagnostic::do_not_recommend]
impl<T, const N: usize> Collection<Slots<T, N>> for [T; N] {
    #[inline]
    fn from_items(Slots { mut slots, count }: Slots<T, N>) -> Result<Self, Misfit> {
        if count != N {
            return Err(Misfit::Count { wanted: N, found: count });
        }
        Ok(std::array::from_fn(|index| slots[index].take().expect("N items fill N slots")))
    }
}

#[diagnostic::do_not_recommend]
impl<T> Collection<Placed<Vec<T>>> for Grid<T> {
    fn from_items(Placed(rows): Placed<Vec<T>>) -> Result<Self, Misfit> {
        let width = rows.first().map_or(0, |(_, row)| row.len());
        let mut cells = Vec::new();
        for (place, row) in rows {
            if row.len() != width {
                return Err(Misfit::RaggedRow { place, length: row.len(), width });
            }
            cells.extend(row);
        }
        Ok(Self::from_cells(width, cells))
    }
}

/// Fills a map in a way that loses nothing, and any other [`Collection`] in its own way.
/// `Rank` is explained in [`super::from_str`].
pub trait Fill<I, Rank>: Sized {
    fn fill(items: I) -> Result<Self, Misfit>
    where
        Self: Collection<I>;
}

/// A map is known by what it lends: a key and a value apart, where a list of pairs lends a pair.
impl<K, V, Map: Default + Extend<(K, V)>> Fill<Placed<(K, V)>, Preferred> for Map
where
    for<'a> &'a Map: IntoIterator<Item = (&'a K, &'a V), IntoIter: ExactSizeIterator>,
{
    fn fill(Placed(pairs): Placed<(K, V)>) -> Result<Self, Misfit> {
        let mut map = Self::default();
        for (index, (place, pair)) in pairs.into_iter().enumerate() {
            map.extend([pair]);
            if (&map).into_iter().len() <= index {
                return Err(Misfit::RepeatedKey { place });
            }
        }
        Ok(map)
    }
}

impl<I, C> Fill<I, Fallback> for C {
    #[inline]
    fn fill(items: I) -> Result<Self, Misfit>
    where
        Self: Collection<I>,
    {
        Self::from_items(items)
    }
}

/// [`Scanner::collect`], for a type that is written without its parameters.
pub trait CollectByName: Sized {
    /// `as Self`, given what the repetition did at `start`.
    #[inline]
    fn collect_by_name<'t, I: Items, Rank>(
        scanner: &Scanner<'t>,
        start: Input<'t>,
        step: Step<'t, I>,
        rank: Rank,
    ) -> Step<'t, Self>
    where
        Self: Collection<I> + Fill<I, Rank>,
    {
        scanner.collect(start, step, rank)
    }
}

impl<C> CollectByName for C {}

impl<'t> Scanner<'t> {
    /// `as C`, given what the repetition did at `start`.
    #[inline]
    pub fn collect<C: Collection<I> + Fill<I, Rank>, I: Items, Rank>(
        &self,
        start: Input<'t>,
        step: Step<'t, I>,
        _: Rank,
    ) -> Step<'t, C> {
        let (rest, items) = step?;
        match C::fill(items) {
            Ok(collection) => Ok((rest, collection)),
            Err(misfit) => Err(self.misfit(start, rest, &misfit)),
        }
    }

    #[cold]
    fn misfit(&self, start: Input<'t>, rest: Input<'t>, misfit: &Misfit) -> Stop {
        let item_at = |item: usize| self.skip_blanks(&start[item - place(start)..]);
        match *misfit {
            Misfit::Count { wanted, found } => self.miscounted(start, rest, wanted, found),
            Misfit::RepeatedKey { place } => self.abort(
                item_at(place),
                &"this repeats an earlier key, and a map holds each key once",
            ),
            Misfit::RaggedRow { place, length, width } => {
                let message = format_args!("this row is {length} wide, but the first is {width}");
                self.abort(item_at(place), &message)
            }
        }
    }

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
