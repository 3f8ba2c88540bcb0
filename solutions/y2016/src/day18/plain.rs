//! Apply the four rules to each tile.

use super::*;

#[day(18, part = 1, variant = "plain", with(rows = 40))]
#[day(18, part = 2, variant = "plain", with(rows = 400_000))]
fn tile_by_tile(first_row: &str, rows: u64) -> Result<usize> {
    limit(rows.saturating_mul(first_row.len() as u64), 100_000_000, "tiles")?;
    let mut row = first_row.as_bytes().to_vec();
    let mut safe = 0;
    for _ in 0..rows {
        safe += row.iter().filter(|&&tile| tile == b'.').count();
        let between_walls = [b".", &row[..], b"."].concat();
        for (tile, above) in row.iter_mut().zip(between_walls.windows(3)) {
            *tile = if matches!(above, b"^^." | b".^^" | b"^.." | b"..^") { b'^' } else { b'.' };
        }
    }
    Ok(safe)
}
