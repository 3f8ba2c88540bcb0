//! Search with every item kept apart.

use super::*;

/// The floor of the elevator, and of each item: a generator at an even index, and then its chip.
type Layout = (usize, Vec<usize>);

#[day(11, part = 1, variant = "plain", with(extra_pairs = 0))]
#[day(11, part = 2, variant = "plain", with(extra_pairs = 2))]
fn every_item_apart(pairs: &[Pair], extra_pairs: u8) -> Result<u64> {
    let mut items: Vec<usize> = pairs.iter().flat_map(|pair| [pair.generator, pair.chip]).collect();
    items.extend([0, 0].repeat(extra_pairs.into()));
    limit(items.len(), 12, "items")?;
    ensure!(!fries_a_chip(&items), "a chip is fried before the first move");
    let mut search = breadth_first([(0, items)], next_layouts);
    let done = search.find(|((_, items), _)| items.iter().all(|&floor| floor == FLOORS - 1));
    Ok(done.ok_or("no safe moves bring everything to the fourth floor")?.1)
}

fn next_layouts((elevator, items): &Layout) -> Vec<Layout> {
    let at_hand = Vec::from_iter((0..items.len()).filter(|&item| items[item] == *elevator));
    let mut layouts = Vec::new();
    for to in (0..FLOORS).filter(|to| to.abs_diff(*elevator) == 1) {
        for (index, &first) in at_hand.iter().enumerate() {
            // Choosing the same item twice is carrying only that one.
            for &second in &at_hand[index..] {
                let mut moved = items.clone();
                moved[first] = to;
                moved[second] = to;
                if !fries_a_chip(&moved) {
                    layouts.push((to, moved));
                }
            }
        }
    }
    layouts
}

fn fries_a_chip(items: &[usize]) -> bool {
    let (pairs, _) = items.as_chunks();
    pairs.iter().any(|[own, chip]| own != chip && pairs.iter().any(|[other, _]| other == chip))
}
