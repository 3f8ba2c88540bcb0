//! Give each item one of its options, and no option twice: a bipartite matching.
//!
//! The items are seated one by one. If all of an item's options are taken, it asks their holders in
//! turn to move, and they ask others. An option that could not be freed is not tried again for the
//! same item, so seating one looks at each list at most twice. This is Kuhn's algorithm.

/// For each item one of its `options`, all different, or `None` if that cannot be done.
pub fn match_up(options: &[Vec<usize>]) -> Option<Vec<usize>> {
    let count = options.iter().flatten().max().map_or(0, |last| last + 1);
    let mut holders = vec![None; count];
    let mut chosen = vec![0; options.len()];
    for item in 0..options.len() {
        if !seat(item, options, &mut holders, &mut vec![false; count]) {
            return None;
        }
    }
    for (option, holder) in holders.into_iter().enumerate() {
        if let Some(item) = holder {
            chosen[item] = option;
        }
    }
    Some(chosen)
}

fn seat(
    item: usize,
    options: &[Vec<usize>],
    holders: &mut [Option<usize>],
    is_tried: &mut [bool],
) -> bool {
    if let Some(&free) = options[item].iter().find(|&&option| holders[option].is_none()) {
        holders[free] = Some(item);
        return true;
    }
    for &option in &options[item] {
        if is_tried[option] {
            continue;
        }
        is_tried[option] = true;
        if holders[option].is_some_and(|holder| seat(holder, options, holders, is_tried)) {
            holders[option] = Some(item);
            return true;
        }
    }
    false
}
