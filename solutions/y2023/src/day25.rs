//! Snowverload: three wires can part two components only if at most three routes between them share no
//! wire (the max-flow min-cut theorem). Take the components in turn, and count such routes from each to
//! all those done before. The first that lies across the cut has three, and every other has more.

mod reference;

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
    let room = vec![1; wiring.iter().map(SmallVec::len).sum()];
    let is_reached = vec![false; wiring.len()];
    let mut routes = Routes { wiring, room, reached: Vec::new(), is_reached };
    let (mut is_done, mut product) = (vec![false; wiring.len()], None);
    is_done[0] = true;
    for from in 1..wiring.len() {
        // A group of components with many wires has one whose neighbours are all in the group too. So
        // the neighbours of those that are done can be skipped, and each group still gets its turn.
        if wiring[from].len() > CUT && wiring[from].iter().any(|&(to, _)| is_done[to]) {
            continue;
        }
        let mut count = 0;
        while count <= CUT
            && let Some(last) = routes.search(from, &is_done)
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
                |&(to, _): &(usize, usize)| is_done[to] || routes.search(to, &is_done).is_some();
            let is_only = product.is_none() && outside.into_iter().all(leads_on);
            ensure!(is_only, "several sets of three wires split the components");
            product = Some(size * (wiring.len() - size));
        }
        is_done[from] = true;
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
    /// The last step of a shortest free route from `start` to any component that is done.
    fn search(&mut self, start: usize, is_done: &[bool]) -> Option<Step> {
        self.reached.drain(..).for_each(|step| self.is_reached[step.component] = false);
        self.reached.push(Step { component: start, lane: 0, after: None });
        self.is_reached[start] = true;
        let mut place = 0;
        while let Some(&Step { component: here, .. }) = self.reached.get(place) {
            for &(component, lane) in &self.wiring[here] {
                if self.room[lane] > 0 && !self.is_reached[component] {
                    let step = Step { component, lane, after: Some(place) };
                    if is_done[component] {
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
