//! A tree of workflows, in which each rule divides the ratings that can reach it.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

const CATEGORIES: [char; 4] = ['x', 'm', 'a', 's'];

/// For each category, the lowest and the highest rating.
type Ratings = [[i64; 2]; 4];

#[generator(19, seed = 1)]
fn system(rng: &mut Rng, scale: f64) -> String {
    let mut names = names(rng);
    names.truncate(scaled(550, scale, 1));
    let mut tree = Tree { names, reaching: vec![[[1, 4000]; 4]] };
    let mut workflows = Vec::new();
    while workflows.len() < tree.reaching.len() {
        workflows.push(tree.workflow(rng, workflows.len()));
    }
    rng.shuffle(&mut workflows);
    let parts: String = (0..scaled(200, scale, 1)).map(|_| part(rng, &tree.reaching)).collect();
    format!("{}\n{parts}", workflows.concat())
}

/// `in`, and then names of two or three consonants.
fn names(rng: &mut Rng) -> Vec<String> {
    let letters = || "bcdfghjklmnpqrstvxz".chars().map(String::from);
    let spellings = iproduct!(letters(), letters(), letters().chain([String::new()]));
    let mut names = spellings.map(|(a, b, c)| a + &b + &c).collect_vec();
    rng.shuffle(&mut names);
    names[0] = "in".into();
    names
}

struct Tree {
    /// The tree stops growing when these run out.
    names: Vec<String>,
    /// For each workflow that has been named so far, the ratings that reach it.
    reaching: Vec<Ratings>,
}

impl Tree {
    fn workflow(&mut self, rng: &mut Rng, number: usize) -> String {
        let mut rest = self.reaching[number];
        let mut rules = String::new();
        for _ in 0..rng.range(1..=3) {
            let category = rng.range(0..4_usize);
            let [low, high] = rest[category];
            let cut = low + (high - low) * rng.range(30..70_i64) / 100;
            let mut taken = rest;
            let condition = if rng.chance(0.5) {
                taken[category] = [low, cut];
                rest[category] = [cut + 1, high];
                format!("<{}", cut + 1)
            } else {
                taken[category] = [cut + 1, high];
                rest[category] = [low, cut];
                format!(">{cut}")
            };
            let target = self.target(rng, number, taken);
            rules += &format!("{}{condition}:{target},", CATEGORIES[category]);
        }
        let otherwise = self.target(rng, number, rest);
        format!("{}{{{rules}{otherwise}}}\n", self.names[number])
    }

    /// A new workflow or a verdict. The first few workflows always branch, so that the tree lives.
    fn target(&mut self, rng: &mut Rng, from: usize, ratings: Ratings) -> String {
        if let Some(name) = self.names.get(self.reaching.len())
            && (from < 3 || rng.chance(0.6))
        {
            self.reaching.push(ratings);
            return name.clone();
        }
        rng.pick(&["A", "R"]).to_string()
    }
}

/// Some of its ratings are on the very edge of what reaches a workflow.
fn part(rng: &mut Rng, reaching: &[Ratings]) -> String {
    let edges = *rng.pick(reaching);
    let rating =
        |ends: [i64; 2]| if rng.chance(0.2) { *rng.pick(&ends) } else { rng.range(1..=4000) };
    let [x, m, a, s] = edges.map(rating);
    format!("{{x={x},m={m},a={a},s={s}}}\n")
}

/// Four workflows in a row, each of which cuts one rating into 200 pieces and passes them all on.
fn shared_targets() -> String {
    let mut text = String::new();
    let chain = ["in", "b", "c", "d", "A"];
    for (category, [name, target]) in CATEGORIES.iter().zip(chain.array_windows()) {
        let rules: String = (2..=200).map(|cut| format!("{category}<{cut}:{target},")).collect();
        text += &format!("{name}{{{rules}{target}}}\n");
    }
    text + "\n{x=1,m=2,a=3,s=4}"
}

unusual_inputs!(
    19,
    [
        Unusual::new("in{A}\n\n{x=1,m=2,a=3,s=4}").gives(1, 10).gives(2, 4000_u64.pow(4)),
        Unusual::new("in{x<1:A,x>4000:A,R}\n\n{x=1,m=1,a=1,s=1}").gives(1, 0).gives(2, 0),
        // No part can take the way back.
        Unusual::new("in{x>1:R,b}\nb{x>5:in,A}\n\n{x=1,m=1,a=1,s=1}").gives(2, 4000_u64.pow(3)),
        Unusual::new("in{x>1:in,A}\n\n{x=1,m=1,a=1,s=1}").gives(1, 4).refused(2, "loop"),
        Unusual::new("in{x>1:b,A}\n\n{x=1,m=1,a=1,s=1}").refused(1, "not defined"),
        Unusual::new(shared_targets()).gives(1, 10).refused(2, "limit").slow(),
    ]
);
