//! Handy Haversacks: rules say which bags each bag holds. How many colours hold a shiny gold bag, at
//! any depth (part 1), and how many bags does a shiny gold one hold (part 2)?
//!
//! Part 1 follows the rules backwards from gold. Part 2 follows them forwards, and remembers each
//! colour's total, as many routes lead to the same colour.
//!
//! Every colour needs a rule. A bag that holds its own colour makes part 2 endless.

mod inputs;

use aoc_core::prelude::*;
use aoc_core::{Names, breadth_first};

/// Colours are numbered in the order of their rules.
struct Rules {
    contents: Vec<Vec<Bags>>,
    gold: usize,
}

struct Bags {
    count: u128,
    colour: usize,
}

#[input]
fn rules(text: &str) -> Result<Rules> {
    let listed: Vec<(&str, Vec<(u128, &str)>)> = parse!(
        text,
        lines("{:any} bags contain {:contents}."),
        contents = one_of("no other bags" => vec![], list1("{} {:any} bag{'s'?}", ", "))
    )?;
    let colours = Names::defined(listed.iter().map(|&(colour, _)| colour))?;
    let mut contents = Vec::new();
    for (_, held) in listed {
        let mut bags = Vec::new();
        for (count, name) in held {
            if count == 0 {
                return Err(Error::at(name, "a rule cannot ask for 0 bags"));
            }
            bags.push(Bags { count, colour: colours.lookup(name)? });
        }
        contents.push(bags);
    }
    let gold = colours.get("shiny gold").ok_or("there is no rule for shiny gold bags")?;
    Ok(Rules { contents, gold })
}

#[day(7, part = 1, answer = 47)]
#[example(answer = 2)]
fn colours_around_gold(rules: &Rules) -> usize {
    let mut holders = vec![Vec::new(); rules.contents.len()];
    for (outer, contents) in rules.contents.iter().enumerate() {
        for bags in contents {
            holders[bags.colour].push(outer);
        }
    }
    let holders_of = |&colour: &usize| holders[colour].iter().copied();
    breadth_first(holders_of(&rules.gold), holders_of).count()
}

#[derive(Clone, Copy)]
enum Total {
    Unknown,
    BeingCounted,
    Known(u128),
}

fn bags_inside(rules: &Rules, colour: usize, totals: &mut [Total]) -> Result<u128> {
    match totals[colour] {
        Total::Known(total) => return Ok(total),
        Total::BeingCounted => bail!("a bag holds its own colour, so the bags never end"),
        Total::Unknown => totals[colour] = Total::BeingCounted,
    }
    let mut total = 0;
    for bags in &rules.contents[colour] {
        total += bags.count * (1 + bags_inside(rules, bags.colour, totals)?);
    }
    totals[colour] = Total::Known(total);
    Ok(total)
}

#[day(7, part = 2, answer = 8421)]
#[example(answer = 22)]
fn bags_inside_gold(rules: &Rules) -> Result<u128> {
    bags_inside(rules, rules.gold, &mut vec![Total::Unknown; rules.contents.len()])
}
