//! Snowverload: three wires can part two components only if at most three routes between them share no
//! wire (the max-flow min-cut theorem). Take the components in turn, and count such routes from each to
//! all those done before. The first that lies across the cut has three, and every other has more.

mod reference;

use std::collections::VecDeque;

use aoc_core::Names;
use aoc_core::prelude::*;
use smallvec::SmallVec;

const CUT: usize = 3;

/// For each component its neighbours, each with the lane that leads there. A wire's lanes are 2n and 2n + 1.
type Wiring = Vec<SmallVec<[(usize, usize); 6]>>;

#[input]
fn wiring(text: &str) -> Result<Wiring> {
    let lines: Vec<(&str, SmallVec<[&str; 4]>)> = parse!(text, lines("{}: { ... as _}"))?;
    let (mut names, mut wiring, mut lane) = (Names::new(), Wiring::new(), 0);
    for (name, others) in lines {
        ensure!(!others.is_empty(), "`{name}` lists no wires");
        let a = names.number(name);
        for other in others {
            let b = names.number(other);
            wiring.resize_with(names.len(), SmallVec::new);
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
    let (mut routes, mut product) = (Routes::new(wiring), None);
    routes.finish(0);
    for from in 1..wiring.len() {
        // A group of components with many wires has one whose neighbours are all in the group too. So
        // the neighbours of those that are done can be skipped, and each group still gets its turn.
        if wiring[from].len() > CUT && routes.is_near[from] {
            continue;
        }
        let mut count = 0;
        while count <= CUT
            && let Some(last) = routes.search(from)
        {
            routes.take(last);
            count += 1;
        }
        ensure!(count >= CUT, "fewer than three wires already split the components");
        if count == CUT {
            // The last search has filled one group. If one from just outside is stuck too, that is another.
            let size = routes.reached.len();
            let wires = routes.reached.iter().flat_map(|step| &wiring[step.component]);
            let outside: Vec<_> = wires.filter(|&&(to, _)| !routes.is_reached[to]).collect();
            let leads_on =
                |&(to, _): &(usize, usize)| routes.is_done[to] || routes.search(to).is_some();
            let is_only = product.is_none() && outside.into_iter().all(leads_on);
            ensure!(is_only, "several sets of three wires split the components");
            product = Some(size * (wiring.len() - size));
        }
        routes.finish(from);
    }
    Ok(product.ok_or("no three wires split the components")?)
}

/// The routes so far. Those of earlier components stay: to a later one they are round trips, which a
/// search can undo by going against them.
struct Routes<'a> {
    wiring: &'a Wiring,
    /// How many more routes each lane can take.
    room: Vec<u8>,
    is_done: Vec<bool>,
    /// Whether a component has a neighbour that is done.
    is_near: Vec<bool>,
    /// What the last search found, and the places in that list that it had yet to go on from.
    reached: Vec<Step>,
    is_reached: Vec<bool>,
    pending: VecDeque<usize>,
}

#[derive(Clone, Copy)]
struct Step {
    component: usize,
    lane: usize,
    /// The place of the step before it. The first has none.
    after: Option<usize>,
}

impl<'a> Routes<'a> {
    fn new(wiring: &'a Wiring) -> Self {
        let room = vec![1; wiring.iter().map(SmallVec::len).sum()];
        let [is_done, is_near, is_reached] = [(); 3].map(|()| vec![false; wiring.len()]);
        let (reached, pending) = Default::default();
        Self { wiring, room, is_done, is_near, reached, is_reached, pending }
    }

    fn finish(&mut self, component: usize) {
        self.is_done[component] = true;
        self.wiring[component].iter().for_each(|&(to, _)| self.is_near[to] = true);
    }

    /// The last step of a free route from `start` to any component that is done.
    fn search(&mut self, start: usize) -> Option<Step> {
        self.reached.drain(..).for_each(|step| self.is_reached[step.component] = false);
        self.reached.push(Step { component: start, lane: 0, after: None });
        self.is_reached[start] = true;
        self.pending.clear();
        self.pending.push_back(0);
        while let Some(place) = self.pending.pop_front() {
            for &(component, lane) in &self.wiring[self.reached[place].component] {
                if self.room[lane] > 0 && !self.is_reached[component] {
                    let step = Step { component, lane, after: Some(place) };
                    if self.is_done[component] {
                        return Some(step);
                    } else if self.is_near[component] {
                        self.pending.push_front(self.reached.len());
                    } else {
                        self.pending.push_back(self.reached.len());
                    }
                    self.is_reached[component] = true;
                    self.reached.push(step);
                }
            }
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
