//! Balance Bots: a bot that holds two chips hands the lower and the higher on, to other bots or to
//! output bins. Which bot compares two given chips (part 1), and what is the product of the chips
//! in bins 0, 1 and 2 (part 2)?
//!
//! The factory runs in rounds, in each of which all the bots that hold two chips hand them on. A
//! bot may work many times, or never. One that would hold three chips is an error, as nothing says
//! which two it compares. The factory must come to rest within two million comparisons.

mod inputs;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const MOST_COMPARISONS: usize = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    Bot(u64),
    Output(u64),
}

enum Instruction {
    Value { chip: u64, to: Place },
    Rule { bot: u64, targets: [Place; 2] },
}

#[derive(Default)]
struct Factory {
    first_deliveries: Vec<(u64, Place)>,
    /// Where each bot puts its lower chip, and its higher.
    rules: FxHashMap<u64, [Place; 2]>,
}

#[input]
fn factory(text: &str) -> Result<Factory> {
    let instructions = parse!(
        text,
        lines(one_of(
            "value {chip} goes to {to:place}" => Instruction::Value { chip, to },
            "bot {bot} gives low to {low:place} and high to {high:place}"
                => Instruction::Rule { bot, targets: [low, high] },
        )),
        place = one_of("bot {n}" => Place::Bot(n), "output {n}" => Place::Output(n))
    )?;
    let mut factory = Factory::default();
    for instruction in instructions {
        match instruction {
            Instruction::Value { chip, to } => factory.first_deliveries.push((chip, to)),
            Instruction::Rule { bot, targets } => {
                ensure!(factory.rules.insert(bot, targets).is_none(), "bot {bot} has two rules");
            }
        }
    }
    Ok(factory)
}

/// What has happened once the factory is at rest.
#[derive(Default)]
struct Record {
    /// Each time that a bot worked: the bot, and its two chips in rising order.
    comparisons: Vec<(u64, [u64; 2])>,
    chips_at: FxHashMap<Place, Vec<u64>>,
}

fn run(factory: &Factory) -> Result<Record> {
    let mut record = Record::default();
    let mut deliveries = factory.first_deliveries.clone();
    while !deliveries.is_empty() {
        let mut ready = Vec::new();
        for (chip, to) in deliveries.drain(..) {
            let held = record.chips_at.entry(to).or_default();
            held.push(chip);
            match (to, held.as_slice()) {
                (Place::Bot(bot), &[a, b]) => ready.push((bot, [a.min(b), a.max(b)])),
                (Place::Bot(bot), [_, _, _]) => bail!("bot {bot} gets a third chip"),
                _ => {}
            }
        }
        for &(bot, chips) in &ready {
            let Some(&targets) = factory.rules.get(&bot) else {
                bail!("bot {bot} holds two chips, but has no rule")
            };
            deliveries.extend(chips.into_iter().zip(targets));
            record.chips_at.remove(&Place::Bot(bot));
        }
        record.comparisons.extend(ready);
        limit(record.comparisons.len(), MOST_COMPARISONS, "comparisons")?;
    }
    Ok(record)
}

#[day(10, part = 1, answer = 112, with(low = 17, high = 61))]
#[example(answer = 4)]
fn comparing_bot(factory: &Factory, low: u64, high: u64) -> Result<u64> {
    let wanted = [low.min(high), low.max(high)];
    let comparisons = run(factory)?.comparisons;
    let bots = comparisons.iter().filter(|(_, chips)| *chips == wanted).map(|&(bot, _)| bot);
    match bots.dedup().collect_vec()[..] {
        [] => bail!("no bot compares {low} with {high}"),
        [bot] => Ok(bot),
        [bot, other, ..] => bail!("bots {bot} and {other} both compare {low} with {high}"),
    }
}

#[day(10, part = 2, answer = 642349)]
#[example(answer = 9333)]
fn product_of_outputs(factory: &Factory) -> Result<u128> {
    let mut record = run(factory)?;
    let mut product = 1;
    for output in 0..3 {
        let chips = record.chips_at.remove(&Place::Output(output)).unwrap_or_default();
        let Ok(&chip) = chips.iter().all_equal_value() else {
            bail!("output {output} gets {} chips, and not one", chips.len())
        };
        product *= u128::from(chip);
    }
    Ok(product)
}
