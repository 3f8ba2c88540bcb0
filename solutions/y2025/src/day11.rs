//! Reactor: the paths from a device are the sum of those from its outputs, so each device is counted once.
//! No path meets a device twice, so it is enough to know how many of the two converters it has met.

mod reference;

use aoc_core::Names;
use aoc_core::prelude::*;
use smallvec::SmallVec;

const OUT: usize = 0;

struct Rack<'a> {
    names: Names<'a>,
    outputs: Vec<SmallVec<[usize; 4]>>,
}

/// How many paths meet none, one and both of the converters.
type Paths = [u128; 3];

#[derive(Clone, Copy)]
enum Visit {
    NotYet,
    UnderWay,
    Done(Paths),
}

#[input]
fn rack(text: &str) -> Result<Rack<'_>> {
    let mut devices: Vec<(&str, SmallVec<[&str; 4]>)> = parse!(text, lines("{}: { ... as _}"))?;
    devices.insert(OUT, ("out", SmallVec::new()));
    let names = Names::defined(devices.iter().map(|device| device.0))?;
    let mut outputs = vec![SmallVec::new(); devices.len()];
    for (from, (name, listed)) in devices.into_iter().enumerate() {
        ensure!(from == OUT || !listed.is_empty(), "`{name}` has no outputs");
        for output in listed {
            let to = names.lookup(output)?;
            ensure!(!outputs[from].contains(&to), "`{name}` lists `{output}` twice");
            outputs[from].push(to);
        }
    }
    Ok(Rack { names, outputs })
}

#[day(11, answer = (69186, 1995181567640))]
#[example(answer = (8, 12))]
fn paths(rack: &Rack) -> (Result<u128>, Result<u128>) {
    let find =
        |name| rack.names.get(name).ok_or_else(|| Error::new(format!("there is no `{name}`")));
    let converters = ["dac", "fft"].map(|name| rack.names.get(name));
    let paths_from = |name| {
        let mut visits = vec![Visit::NotYet; rack.outputs.len()];
        visits[OUT] = Visit::Done([1, 0, 0]);
        count(rack, find(name)?, converters, &mut visits)
    };
    let through_both = find("dac").and(find("fft")).and_then(|_| paths_from("svr"));
    (paths_from("you").map(|paths| paths.iter().sum()), through_both.map(|paths| paths[2]))
}

fn count(
    rack: &Rack,
    from: usize,
    converters: [Option<usize>; 2],
    visits: &mut [Visit],
) -> Result<Paths> {
    match visits[from] {
        Visit::Done(paths) => return Ok(paths),
        Visit::UnderWay => bail!("data flows in a loop through `{}`", rack.names[from]),
        Visit::NotYet => visits[from] = Visit::UnderWay,
    }
    let mut paths = [0; 3];
    for &output in &rack.outputs[from] {
        let onward = count(rack, output, converters, visits)?;
        paths = std::array::from_fn(|met| paths[met] + onward[met]);
    }
    if converters.contains(&Some(from)) {
        paths = [0, paths[0], paths[1]];
    }
    visits[from] = Visit::Done(paths);
    Ok(paths)
}
