//! LAN Party: computers are linked in pairs. Part 1 counts the sets of three that are all linked to
//! each other, and have a name that starts with `t`. Part 2 asks for the largest group in which
//! all are linked, which is called a maximum clique.
//!
//! Both parts number the computers, and start each group from its lowest number, so that no group
//! is met twice. Part 2 grows a group one computer at a time. It keeps a list of candidates, which
//! are linked to the whole group, and gives up when too few are left to match the best so far.
//!
//! Counting the candidates is a weak test if most of them are linked. So they are first sorted into
//! teams of strangers, in which no two are linked. (This is known as colouring the graph.)
//!
//! ```text
//!     a ─ b
//!     │   │       Four candidates, but only two teams: a with d, and b with c.
//!     c ─ d       A group can take one from each team, so it can grow by at most two.
//! ```
//!
//! No method is known that is quick on every network, so the search has a limit. If several groups
//! tie for the largest, there is no one password, and that is an error.

mod inputs;
mod plain;

use aoc_core::{Names, limit, prelude::*};
use itertools::Itertools;

const MOST_COMPUTERS: usize = 20_000;
const MOST_COMPARISONS: usize = 300_000_000;

/// A computer's number in [`Network::names`].
type Computer = usize;

struct Network<'a> {
    names: Names<'a>,
    is_linked: Vec<Vec<bool>>,
    /// For each computer, those that are linked to it and have a higher number.
    higher: Vec<Vec<Computer>>,
}

#[input]
fn network(text: &str) -> Result<Network<'_>> {
    let links = parse!(text, lines("{:name}-{:name}"), name = word_of("a-z"))?;
    let mut names = Names::new();
    let mut numbered = Vec::with_capacity(links.len());
    for (a, b) in links {
        if a == b {
            return Err(Error::at(b, format!("{b} is linked to itself")));
        }
        numbered.push((names.number(a), names.number(b)));
    }
    limit(names.len(), MOST_COMPUTERS, "computers")?;

    let mut is_linked = vec![vec![false; names.len()]; names.len()];
    let mut higher = vec![Vec::new(); names.len()];
    for (a, b) in numbered {
        // A link that is listed twice counts once.
        if !is_linked[a][b] {
            is_linked[a][b] = true;
            is_linked[b][a] = true;
            higher[a.min(b)].push(a.max(b));
        }
    }
    Ok(Network { names, is_linked, higher })
}

#[day(23, part = 1, answer = 1226)]
#[example(answer = 4)]
fn triangles(Network { names, is_linked, higher }: &Network) -> Result<usize> {
    let comparisons = higher.iter().flatten().map(|&second| higher[second].len()).sum();
    limit(comparisons, MOST_COMPARISONS, "comparisons of computers")?;

    let has_t = names.iter().map(|name| name.starts_with('t')).collect_vec();
    let mut count = 0;
    for first in 0..names.len() {
        for &second in &higher[first] {
            for &third in &higher[second] {
                if (has_t[first] || has_t[second] || has_t[third]) && is_linked[first][third] {
                    count += 1;
                }
            }
        }
    }
    Ok(count)
}

#[day(23, part = 2, answer = "ao,gr,ii,io,iv,jd,lj,ly,mg,rn,sz,yz,zd")]
#[example(answer = "mo,pa,ru,tx")]
fn password(network: &Network) -> Result<String> {
    let mut search = Search { network, largest: Vec::new(), is_tied: false, comparisons: 0 };
    for (first, candidates) in network.higher.iter().enumerate() {
        search.grow(&mut vec![first], candidates)?;
    }
    ensure!(!search.is_tied, "several groups tie for the largest");
    Ok(search.largest.iter().map(|&computer| network.names[computer]).sorted().join(","))
}

struct Search<'a> {
    network: &'a Network<'a>,
    largest: Vec<Computer>,
    /// Whether another group is just as large.
    is_tied: bool,
    comparisons: usize,
}

impl Search<'_> {
    /// Looks at this group, and at all that can be made from it and the candidates.
    fn grow(&mut self, group: &mut Vec<Computer>, candidates: &[Computer]) -> Result<()> {
        self.record(group);
        if group.len() + candidates.len() < self.size_that_matters() {
            return Ok(());
        }
        self.comparisons += candidates.len().pow(2);
        limit(self.comparisons, MOST_COMPARISONS, "comparisons of computers")?;

        // Take candidates from the last team, so that the teams run out as soon as they can.
        let mut teams = self.teams_of_strangers(candidates);
        while group.len() + teams.len() >= self.size_that_matters()
            && let Some(last_team) = teams.last_mut()
        {
            let Some(next) = last_team.pop() else {
                teams.pop();
                continue;
            };
            let is_linked = &self.network.is_linked[next];
            let remaining = teams.iter().flatten().copied();
            let still_candidates = remaining.filter(|&other| is_linked[other]).collect_vec();
            group.push(next);
            self.grow(group, &still_candidates)?;
            group.pop();
        }
        Ok(())
    }

    fn record(&mut self, group: &[Computer]) {
        if group.len() > self.largest.len() {
            self.largest = group.to_vec();
            self.is_tied = false;
        } else if group.len() == self.largest.len() {
            self.is_tied = true;
        }
    }

    /// A group as large as the largest would show a tie. After that, only a larger one matters.
    fn size_that_matters(&self) -> usize {
        if self.is_tied { self.largest.len() + 1 } else { self.largest.len() }
    }

    /// Puts each computer in the first team in which it is linked to nobody.
    fn teams_of_strangers(&self, computers: &[Computer]) -> Vec<Vec<Computer>> {
        let mut teams: Vec<Vec<Computer>> = Vec::new();
        for &computer in computers {
            let is_linked = &self.network.is_linked[computer];
            match teams.iter_mut().find(|team| !team.iter().any(|&other| is_linked[other])) {
                Some(team) => team.push(computer),
                None => teams.push(vec![computer]),
            }
        }
        teams
    }
}
