//! Snowverload: three wires part two components exactly if no more than three routes, with no wire in
//! common, lead from one to the other. Take the components in turn, and count the routes from each to all
//! those before it. The first that lies across the cut has three, and every other has four or more.

mod reference;

use aoc_core::Names;
use aoc_core::prelude::*;

const CUT: usize = 3;

/// For each component its neighbours, each with the lane that leads there. A wire's lanes are 2n and 2n + 1.
type Wiring = Vec<Vec<(usize, usize)>>;

#[input]
fn wiring(text: &str) -> Result<Wiring> {
    let lines: Vec<(&str, Vec<&str>)> = parse!(text, lines("{}: { ...}"))?;
    let (mut names, mut wiring, mut lane) = (Names::new(), Wiring::new(), 0);
    for (name, others) in lines {
        ensure!(!others.is_empty(), "`{name}` lists no wires");
        let a = names.number(name);
        for other in others {
            let b = names.number(other);
            wiring.resize_with(names.len(), || Vec::with_capacity(8));
            if a == b || wiring[b].iter().any(|&(to, _)| to == a) {
                return Err(Error::at(other, "this wire is listed twice, or leads nowhere else"));
            }
            wiring[a].push((b, lane));
            wiring[b].push((a, lane + 1));
            lane += 2;
        }
    }
    Ok(wiring)
}

#[day(25, part = 1, answer = 561824)]
#[example(answer = 30)]
fn group_sizes(wiring: &Wiring) -> Result<usize> {
    let room = vec![1; wiring.iter().map(Vec::len).sum()];
    let mut routes =
        Routes { wiring, room, reached: Vec::new(), is_reached: vec![false; wiring.len()] };
    let mut product = None;
    for from in 1..wiring.len() {
        let count = (0..=CUT)
            .take_while(|_| routes.search(from, from).map(|end| routes.take(end)).is_some())
            .count();
        ensure!(count >= CUT, "fewer than three wires already split the components");
        if count == CUT {
            // The last search has filled one group. Were it stuck again just past the cut, that is another.
            let group = routes.reached.iter().flat_map(|step| &wiring[step.component]);
            let past: Vec<_> =
                group.map(|&(to, _)| to).filter(|&to| !routes.is_reached[to]).collect();
            let size = routes.reached.len();
            let is_only = past.into_iter().all(|to| to < from || routes.search(to, from).is_some());
            ensure!(
                is_only && product.is_none(),
                "several sets of three wires split the components"
            );
            product = Some(size * (wiring.len() - size));
        }
    }
    Ok(product.ok_or("no three wires split the components")?)
}

/// The routes so far. Those of earlier components stay: to a later one they are round trips, which a
/// search can undo by going against them.
struct Routes<'a> {
    wiring: &'a Wiring,
    /// How many more routes each lane can take.
    room: Vec<u8>,
    reached: Vec<Step>,
    is_reached: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Step {
    component: usize,
    lane: usize,
    /// The place of the step before it. The first has none.
    after: Option<usize>,
}

impl Routes<'_> {
    /// The last step of a shortest free route from `start` to a component before `bound`.
    fn search(&mut self, start: usize, bound: usize) -> Option<Step> {
        self.reached.drain(..).for_each(|step| self.is_reached[step.component] = false);
        self.reached.push(Step { component: start, lane: 0, after: None });
        self.is_reached[start] = true;
        let mut place = 0;
        while let Some(&Step { component: here, .. }) = self.reached.get(place) {
            for &(component, lane) in &self.wiring[here] {
                if self.room[lane] > 0 && !self.is_reached[component] {
                    let step = Step { component, lane, after: Some(place) };
                    if component < bound {
                        return Some(step);
                    }
                    self.is_reached[component] = true;
                    self.reached.push(step);
                }
            }
            place += 1;
        }
        None
    }

    fn take(&mut self, mut step: Step) {
        while let Some(place) = step.after {
            self.room[step.lane] -= 1;
            self.room[step.lane ^ 1] += 1;
            step = self.reached[place];
        }
    }
}
