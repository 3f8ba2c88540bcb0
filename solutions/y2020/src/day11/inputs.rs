use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{ADJACENT, FLOOR, settle};

/// Blocks of empty seats between aisles, with stray gaps.
#[generator(11, seed = 1)]
fn waiting_area(rng: &mut Rng, scale: f64) -> String {
    let width = scaled(95, scale.sqrt(), rng.range(2..=7));
    let height = scaled(92, scale.sqrt(), rng.range(2..=7));
    loop {
        let is_aisle = Vec::from_iter((0..width).map(|x| x % 4 == 3 && rng.chance(0.5)));
        let layout = Grid::from_fn(width, height, |at| {
            let bare = if is_aisle[at.x as usize] { 0.85 } else { 0.12 };
            if rng.chance(bare) { FLOOR } else { b'L' }
        });
        // From empty seats, the rules of part 2 always settle.
        if !matches!(settle(&layout, ADJACENT, &mut |_| {}), Ok(None)) {
            return layout.to_string().trim_end().to_owned() + "\n";
        }
    }
}

unusual_inputs!(
    11,
    [
        Unusual::new("...").gives(1, 0).gives(2, 0),
        Unusual::new("#.L").gives(1, 2).gives(2, 1),
        Unusual::new(".LL.\nLLLL\nLLLL\n.LL.").refused(1, "never settle"),
    ]
);
