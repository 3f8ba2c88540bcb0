//! A serial number for which each part has one best square.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{best_of_any_size, best_of_three, table};

#[generator(11, seed = 1)]
fn serial(rng: &mut Rng, scale: f64) -> String {
    loop {
        let text = format!("{}\n", rng.range(1..scaled(10_000, scale, 100)));
        let Ok(table) = table(&text) else { continue };
        if best_of_three(&table).is_ok() && best_of_any_size(&table).is_ok() {
            return text;
        }
    }
}

unusual_inputs!(
    11,
    [
        Unusual::new("987654999").gives(1, "21,77").gives(2, "224,222,27").slow(),
        Unusual::new("-4").refused(1, "expected"),
    ]
);
