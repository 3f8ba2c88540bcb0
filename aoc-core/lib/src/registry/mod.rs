//! What the attributes record, gathered from the whole program.

mod answer;
mod callable;
mod entries;
pub mod probe;
mod show;
mod unusual;
mod values;
mod year;

use std::sync::LazyLock;

pub use answer::{Answers, both_answers, failure, one_answer};
pub use callable::{
    Call, Callable, Function, Input, OwnInput, Parsed, ParsedInput, RawText, Reads, Supplies,
    ValueAsBytes, fallback,
};
pub use entries::{Entry, Example, Generated, Generator, Origin, Part, Sample, Show};
pub use show::{ShowOutput, view};
pub use unusual::{Unusual, UnusualInputs};
pub use values::{Setting, Values, name_for_part};
pub use year::find_year;

use crate::date::Date;
use crate::{Result, bail};

inventory::collect!(Entry);

#[derive(Default)]
pub struct Registry {
    /// By puzzle and part, each main solver before its variants.
    pub parts: Vec<&'static Part>,
    pub generators: Vec<&'static Generator>,
    /// By puzzle, and then as they stand in the source.
    pub shows: Vec<&'static Show>,
    pub unusual_inputs: Vec<&'static UnusualInputs>,
    /// The packages of our own seasons.
    pub seasons: Vec<&'static str>,
}

impl Registry {
    pub fn get() -> &'static Self {
        static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::gather);
        &REGISTRY
    }

    fn gather() -> Self {
        let mut registry = Self::default();
        for entry in inventory::iter::<Entry> {
            match *entry {
                Entry::Part(part) => registry.parts.push(part),
                Entry::Generator(generator) => registry.generators.push(generator),
                Entry::Show(show) => registry.shows.push(show),
                Entry::UnusualInputs(inputs) => registry.unusual_inputs.push(inputs),
                Entry::Season(package) => registry.seasons.push(package),
            }
        }
        let place = |origin: &Origin| (origin.date, origin.file, origin.line);
        registry
            .parts
            .sort_by_key(|part| (part.origin.date, part.part, part.variant, place(&part.origin)));
        registry.generators.sort_by_key(|generator| place(&generator.origin));
        registry.shows.sort_by_key(|show| place(&show.origin));
        registry.unusual_inputs.sort_by_key(|inputs| place(&inputs.origin));
        registry
    }

    /// Fails if two modules claim the same thing on this day, which no macro can see.
    pub fn check(&self, date: Date) -> Result<()> {
        let parts = Vec::from_iter(self.parts_of(date));
        if let Some([a, b]) =
            parts.array_windows().find(|[a, b]| (a.part, a.variant) == (b.part, b.variant))
        {
            bail!(
                "{a} is solved twice, at {} and at {}; give one a `variant = \"name\"`",
                a.origin,
                b.origin
            );
        }
        if let Some(orphan) = parts.iter().find(|part| self.main(date, part.part).is_none()) {
            bail!("{orphan}, at {}, is a variant of a part that has no main solver", orphan.origin);
        }
        let mut generators =
            self.generators.iter().filter(|generator| generator.origin.date == date);
        if let (Some(a), Some(b)) = (generators.next(), generators.next()) {
            bail!("{date} has two generators, at {} and at {}", a.origin, b.origin);
        }
        let mut shows = Vec::from_iter(self.shows_of(date));
        shows.sort_by_key(|show| show.name);
        if let Some([a, b]) = shows.array_windows().find(|[a, b]| a.name == b.name) {
            bail!("{date} has two pictures called {}, at {} and at {}", a.name, a.origin, b.origin);
        }
        Ok(())
    }

    /// Whether the part is one of ours, to which [`crate::shipped`] applies.
    pub fn is_shipped(&self, part: &Part) -> bool {
        self.seasons.contains(&part.origin.package)
    }

    pub fn unusual_inputs(&self, date: Date) -> Vec<Unusual> {
        let of_day = self.unusual_inputs.iter().filter(|inputs| inputs.origin.date == date);
        of_day.flat_map(|inputs| (inputs.make)()).collect()
    }

    /// A day's solvers, variants included.
    pub fn parts_of(&self, date: Date) -> impl Iterator<Item = &'static Part> {
        let first = self.parts.partition_point(|part| part.origin.date < date);
        self.parts[first..].iter().copied().take_while(move |part| part.origin.date == date)
    }

    pub fn main(&self, date: Date, number: u8) -> Option<&'static Part> {
        self.parts_of(date).find(|part| part.part == number && part.variant.is_none())
    }

    /// The solver whose answer and examples hold for `part`: itself, unless it is a variant.
    pub fn main_of(&self, part: &'static Part) -> &'static Part {
        self.main(part.origin.date, part.part).unwrap_or(part)
    }

    pub fn generator(&self, date: Date) -> Option<&'static Generator> {
        self.generators.iter().copied().find(|generator| generator.origin.date == date)
    }

    pub fn shows_of(&self, date: Date) -> impl Iterator<Item = &'static Show> {
        self.shows.iter().copied().filter(move |show| show.origin.date == date)
    }

    /// Where everything was registered.
    pub fn origins(&self) -> impl Iterator<Item = &'static Origin> {
        let parts = self.parts.iter().map(|&part| &part.origin);
        let shows = self.shows.iter().map(|&show| &show.origin);
        parts.chain(shows).chain(self.generators.iter().map(|&generator| &generator.origin))
    }
}
