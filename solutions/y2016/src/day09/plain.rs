//! Give each character a weight: the product of the repeats of all the markers that cover it.

use super::*;

#[day(9, part = 2, variant = "plain")]
fn sum_of_weights(file: &str) -> Result<u128> {
    limit(file.len(), 200_000, "characters")?;
    let mut weights = vec![1_u128; file.len()];
    let mut total = 0;
    let mut place = 0;
    while place < file.len() {
        let Some(marker) = file[place..].strip_prefix('(') else {
            total += weights[place];
            place += 1;
            continue;
        };
        let (marker, _) = marker.split_once(')').ok_or("a marker is not closed")?;
        let (length, times) = parse!(marker, "{:usize}x{:u128}")?;
        let own_weight = weights[place];
        place += marker.len() + 2;
        for weight in weights[place..].get_mut(..length).ok_or("data runs past the end")? {
            if *weight != own_weight {
                return Err(Error::over_limit("weights work only for nested markers"));
            }
            *weight *= times;
        }
    }
    Ok(total)
}
