//! Fields of asteroids.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Part 2 needs 201 asteroids, so the tiniest fields are for part 1 alone.
#[generator(10, seed = 1)]
fn field(rng: &mut Rng, scale: f64) -> String {
    let is_tiny = scale < 0.02;
    let count = if is_tiny { rng.range(2..=12) } else { 201 + scaled(150, scale, 0) };
    loop {
        let side = (count * rng.range(2..=4_usize)).isqrt() + 1;
        let mut cells = vec![b'.'; side * side];
        cells[..count].fill(b'#');
        rng.shuffle(&mut cells);
        let text = Grid::from_cells(side, cells).to_string().trim_end().to_owned() + "\n";
        if is_tiny || super::survey(&text).is_ok_and(|survey| super::two_hundredth(&survey).is_ok())
        {
            return text;
        }
    }
}

unusual_inputs!(
    10,
    [
        Unusual::new("#").gives(1, 0).refused(2, "fewer than 200"),
        Unusual::new("#\n#\n.\n#").gives(1, 2),
        Unusual::new("..\n..").refused(1, "no asteroids"),
        // The asteroid below the row sees it all, and sweeps it from the left after the one straight above.
        Unusual::new("#".repeat(210) + "\n" + &".".repeat(209) + "#")
            .gives(1, 210)
            .gives(2, 19_800),
    ]
);
