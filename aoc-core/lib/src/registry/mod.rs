//! What the attributes record, gathered from the whole program.

mod answer;
mod callable;
mod entries;
mod exhibit;
pub mod probe;
mod values;
mod year;

use std::sync::LazyLock;

pub use answer::{answer_text, failure};
pub use callable::{Call, Parsed};
pub use callable::{Callable, Function, Held, Input, Reads, fallback};
pub use entries::{Entry, Example, Generated, Generator, Origin, Part, Sample, Show};
pub use exhibit::Exhibit;
pub use exhibit::exhibit;
pub use values::Setting;
pub use values::Values;
pub use year::find_year;

use crate::date::Date;
use crate::{Error, Result, bail};

inventory::collect!(Entry);

pub struct Registry {
    /// By puzzle and part, each main solver before its variants.
    pub parts: Vec<&'static Part>,
    generators: Vec<&'static Generator>,
    /// By puzzle, and then as they stand in the source.
    pub shows: Vec<&'static Show>,
}

impl Registry {
    /// # Errors
    /// If two modules claim the same thing, which no macro can see.
    pub fn get() -> Result<&'static Self> {
        static REGISTRY: LazyLock<Result<Registry>> = LazyLock::new(Registry::gather);
        REGISTRY.as_ref().map_err(Error::clone)
    }

    fn gather() -> Result<Self> {
        let mut registry = Self { parts: Vec::new(), generators: Vec::new(), shows: Vec::new() };
        for entry in inventory::iter::<Entry> {
            match *entry {
                Entry::Part(part) => registry.parts.push(part),
                Entry::Generator(generator) => registry.generators.push(generator),
                Entry::Show(show) => registry.shows.push(show),
            }
        }

        let key = |part: &Part| (part.origin.date, part.part, part.variant);
        registry.parts.sort_by_key(|part| (key(part), part.origin.file, part.origin.line));
        if let Some([a, b]) = registry.parts.array_windows().find(|[a, b]| key(a) == key(b)) {
            bail!(
                "{a} is solved twice, at {} and at {}; give one a `variant = \"name\"`",
                a.origin,
                b.origin
            );
        }
        if let Some(orphan) =
            registry.parts.iter().find(|part| registry.main(part.origin.date, part.part).is_none())
        {
            bail!("{orphan}, at {}, is a variant of a part that has no main solver", orphan.origin);
        }
        registry.generators.sort_by_key(|generator| (generator.origin.date, generator.origin.file));
        if let Some([a, b]) =
            registry.generators.array_windows().find(|[a, b]| a.origin.date == b.origin.date)
        {
            bail!("{} has two generators, at {} and at {}", a.origin.date, a.origin, b.origin);
        }
        let name = |show: &Show| (show.origin.date, show.name);
        registry.shows.sort_by_key(|show| (name(show), show.origin.file, show.origin.line));
        if let Some([a, b]) = registry.shows.array_windows().find(|[a, b]| name(a) == name(b)) {
            bail!(
                "{} has two pictures called {}, at {} and at {}",
                a.origin.date,
                a.name,
                a.origin,
                b.origin
            );
        }
        registry.shows.sort_by_key(|show| (show.origin.date, show.origin.file, show.origin.line));
        Ok(registry)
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
