//! Aplenty: follow one part at a time. One part stands for each block of ratings that no rule divides.

use std::collections::HashMap;

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

/// A tree of workflows, in which each rule divides the ratings that can reach it.
#[generator(19, seed = 1)]
fn system(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(550, scale, 1);
    let letters = || "bcdfghjklmnpqrstvxz".chars().map(String::from);
    let names = iproduct!(letters(), letters(), letters().chain([String::new()]));
    let mut names = names.map(|(a, b, c)| a + &b + &c).collect_vec();
    rng.shuffle(&mut names);
    names[0] = "in".into();

    let (mut reaching, mut workflows) = (vec![[[1, 4000]; 4]], Vec::new());
    while let Some(&(mut ratings)) = reaching.get(workflows.len()) {
        let place = workflows.len();
        let mut target = |rng: &mut Rng, ratings| {
            if reaching.len() < count.min(names.len()) && (place < 3 || rng.chance(0.6)) {
                reaching.push(ratings);
                names[reaching.len() - 1].as_str()
            } else {
                *rng.pick(&["A", "R"])
            }
        };
        let mut rules = Vec::new();
        for _ in 0..rng.range(1..=3) {
            let category = rng.range(0..4_usize);
            let [low, high]: [i64; 2] = ratings[category];
            let cut = low + (high - low) * rng.range(30..70_i64) / 100;
            let mut taken = ratings;
            let test;
            (test, taken[category], ratings[category]) = match rng.chance(0.5) {
                true => (format!("<{}", cut + 1), [low, cut], [cut + 1, high]),
                false => (format!(">{cut}"), [cut + 1, high], [low, cut]),
            };
            rules.push(format!("{}{test}:{},", &"xmas"[category..=category], target(rng, taken)));
        }
        workflows.push(format!("{}{{{}{}}}\n", names[place], rules.concat(), target(rng, ratings)));
    }
    rng.shuffle(&mut workflows);
    let part = |_| {
        // Some parts are on the very edge of what reaches a workflow.
        let edges = rng.pick(&reaching);
        let [x, m, a, s] = edges.map(|ends| match rng.chance(0.2) {
            true => *rng.pick(&ends),
            false => rng.range(1..=4000),
        });
        format!("{{x={x},m={m},a={a},s={s}}}\n")
    };
    workflows.concat() + "\n" + &(0..scaled(200, scale, 1)).map(part).join("")
}

type Test<'a> = (char, char, i64, &'a str);
type Workflows<'a> = HashMap<&'a str, (Vec<Test<'a>>, &'a str)>;

fn read(text: &str) -> Result<(Workflows<'_>, Vec<Vec<i64>>)> {
    parse!(text, (lines("{name}{{{tests:test...}{last}}}" => (name, (tests, last))) as _, lines(ints)),
        test = "{:char}{:char}{:i64}:{:word},")
}

#[day(19, part = 1, variant = "plain")]
fn accepted_parts(text: &str) -> Result<i64> {
    let (workflows, parts) = read(text)?;
    parts.iter().map(|part| Ok(verdict(&workflows, part)? * part.iter().sum::<i64>())).sum()
}

#[day(19, part = 2, variant = "plain")]
fn accepted_ratings(text: &str) -> Result<i64> {
    let (workflows, _) = read(text)?;
    let blocks = ['x', 'm', 'a', 's'].map(|letter| {
        let tests = workflows.values().flat_map(|(tests, _)| tests).filter(|test| test.0 == letter);
        let cuts = tests.map(|&(_, sign, n, _)| (n + i64::from(sign == '>')).clamp(1, 4001));
        cuts.chain([1, 4001]).sorted().dedup().tuple_windows::<(_, _)>().collect_vec()
    });
    limit(blocks.iter().map(Vec::len).product::<usize>(), 5_000_000, "blocks of ratings")?;
    let accepted = |block: [&(i64, i64); 4]| {
        let size: i64 = block.iter().map(|(low, end)| end - low).product();
        Ok(size * verdict(&workflows, &block.map(|ends| ends.0))?)
    };
    let [x, m, a, s] = &blocks;
    iproduct!(x, m, a, s).map(<[_; 4]>::from).map(accepted).sum()
}

/// 1 if the part is accepted, and 0 if it is rejected.
fn verdict(workflows: &Workflows, part: &[i64]) -> Result<i64> {
    let mut name = "in";
    for _ in 0..=workflows.len() {
        let Some((tests, last)) = workflows.get(name) else { return Ok((name == "A").into()) };
        let passed = tests.iter().find(|&&(letter, sign, n, _)| {
            let rating = "xmas".find(letter).and_then(|category| part.get(category));
            rating.is_some_and(|&rating| if sign == '<' { rating < n } else { rating > n })
        });
        name = passed.map_or(*last, |test| test.3);
    }
    bail!("parts loop through `{name}`")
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
    ]
);
