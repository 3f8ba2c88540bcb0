//! Reactor. Each device sends data on to its outputs. Part 1 counts the paths from `you` to `out`. Part 2 counts
//! those from `svr` to `out` that pass both converters, `dac` and `fft`.
//!
//! The paths are too many to walk. But a device has as many as its outputs have together, so a search that
//! remembers each device's count visits it only once.
//!
//! For part 2, keep three counts: of the paths that meet no converter, one, and both. No path comes to a device
//! twice, so it does not matter which one it has met. At a converter, each count moves up a place.
//!
//! It is an error if data from the start can flow in a loop.

mod inputs;
mod plain;

use aoc_core::Names;
use aoc_core::prelude::*;
use smallvec::SmallVec;

/// The number of the device `out`.
const OUT: usize = 0;
const CONVERTERS: [&str; 2] = ["dac", "fft"];

/// Most devices have this few outputs, and then their list needs no allocation.
type Outputs<T> = SmallVec<[T; 4]>;

struct Rack<'a> {
    names: Names<'a>,
    outputs: Vec<Outputs<usize>>,
}

impl Rack<'_> {
    fn find(&self, name: &str) -> Result<usize> {
        self.names.get(name).ok_or_else(|| Error::new(format!("there is no `{name}`")))
    }
}

#[input]
fn rack(text: &str) -> Result<Rack<'_>> {
    let mut devices: Vec<(&str, Outputs<&str>)> = parse!(text, lines("{}: { ... as _}"))?;
    devices.insert(OUT, ("out", Outputs::new()));
    let names = Names::defined(devices.iter().map(|&(name, _)| name))?;

    let mut outputs = vec![Outputs::new(); devices.len()];
    for (from, (name, listed)) in devices.into_iter().enumerate() {
        if listed.is_empty() && from != OUT {
            return Err(Error::at(name, format!("`{name}` has no outputs")));
        }
        for output in listed {
            let to = names.lookup(output)?;
            if outputs[from].contains(&to) {
                return Err(Error::at(output, format!("`{name}` lists `{output}` twice")));
            }
            outputs[from].push(to);
        }
    }
    Ok(Rack { names, outputs })
}

#[day(11, part = 1, answer = 133)]
#[example(answer = 8)]
fn from_you(rack: &Rack) -> Result<u128> {
    let paths = Search::new(rack, Vec::new()).paths_from(rack.find("you")?)?;
    Ok(paths.past_none)
}

#[day(11, part = 2, answer = 3494356417230)]
#[example(answer = 12)]
fn through_converters(rack: &Rack) -> Result<u128> {
    let converters = CONVERTERS.iter().map(|name| rack.find(name)).collect::<Result<_>>()?;
    let paths = Search::new(rack, converters).paths_from(rack.find("svr")?)?;
    Ok(paths.past_both)
}

/// The paths from a device to `out`, by how many converters they pass.
#[derive(Clone, Copy, Default)]
struct PathCounts {
    past_none: u128,
    past_one: u128,
    past_both: u128,
}

#[derive(Clone, Copy)]
enum Visit {
    NotYet,
    /// To come to such a device again is to have gone round a loop.
    UnderWay,
    Done(PathCounts),
}

struct Search<'a> {
    rack: &'a Rack<'a>,
    converters: Vec<usize>,
    visits: Vec<Visit>,
}

impl<'a> Search<'a> {
    fn new(rack: &'a Rack, converters: Vec<usize>) -> Self {
        let mut visits = vec![Visit::NotYet; rack.outputs.len()];
        visits[OUT] = Visit::Done(PathCounts { past_none: 1, past_one: 0, past_both: 0 });
        Self { rack, converters, visits }
    }

    fn paths_from(&mut self, device: usize) -> Result<PathCounts> {
        match self.visits[device] {
            Visit::Done(paths) => return Ok(paths),
            Visit::UnderWay => bail!("data flows in a loop through `{}`", self.rack.names[device]),
            Visit::NotYet => self.visits[device] = Visit::UnderWay,
        }
        let mut paths = PathCounts::default();
        for &output in &self.rack.outputs[device] {
            let onward = self.paths_from(output)?;
            paths.past_none += onward.past_none;
            paths.past_one += onward.past_one;
            paths.past_both += onward.past_both;
        }
        if self.converters.contains(&device) {
            paths =
                PathCounts { past_none: 0, past_one: paths.past_none, past_both: paths.past_one };
        }
        self.visits[device] = Visit::Done(paths);
        Ok(paths)
    }
}
