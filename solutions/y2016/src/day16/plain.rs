//! Fill the disk, and fold it pair by pair.

use super::*;

#[day(16, part = 1, variant = "plain", with(length = 272))]
#[day(16, part = 2, variant = "plain", with(length = 35_651_584))]
fn fill_and_fold(state: &str, length: usize) -> Result<String> {
    ensure!(length > 0 && length.is_multiple_of(2), "a disk of {length} digits has no checksum");
    limit(length, 100_000_000, "digits on the disk")?;
    let mut data: Vec<bool> = state.chars().map(|digit| digit == '1').collect();
    while data.len() < length {
        let mirrored: Vec<bool> = data.iter().rev().map(|digit| !digit).collect();
        data.push(false);
        data.extend(mirrored);
    }
    data.truncate(length);
    while data.len().is_multiple_of(2) {
        data = data.chunks(2).map(|pair| pair[0] == pair[1]).collect();
    }
    Ok(data.iter().map(|&digit| if digit { '1' } else { '0' }).collect())
}
