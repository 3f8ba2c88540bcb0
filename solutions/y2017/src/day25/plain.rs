//! Take one step at a time.

use aoc_core::prelude::*;

use super::Blueprint;

#[day(25, part = 1, variant = "plain", input = super)]
fn checksum(blueprint: &Blueprint) -> usize {
    // The slots on each side of the cursor, with the nearest last.
    let mut left = Vec::new();
    let mut right = Vec::new();
    let mut is_one = false;
    let mut state = blueprint.first_state;
    for _ in 0..blueprint.steps {
        let rule = blueprint.rules[state][usize::from(is_one)];
        let (behind, ahead) =
            if rule.movement < 0 { (&mut right, &mut left) } else { (&mut left, &mut right) };
        behind.push(rule.writes_one);
        is_one = ahead.pop().unwrap_or(false);
        state = rule.next_state;
    }
    left.iter().chain(&right).chain([&is_one]).filter(|&&is_one| is_one).count()
}
