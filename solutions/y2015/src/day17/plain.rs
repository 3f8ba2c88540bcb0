//! Try every set.

use super::*;

#[day(17, variant = "plain", with(litres = 150))]
fn every_set(sizes: &[usize], litres: usize) -> Result<(u64, Option<u64>)> {
    limit(sizes.len(), 26, "containers")?;
    let mut by_count = vec![0; sizes.len() + 1];
    choose(sizes, litres, &mut by_count);
    Ok((by_count.iter().sum(), by_count.into_iter().find(|&sets| sets > 0)))
}

/// `by_count[n]` counts the sets that take `n` more containers.
fn choose(sizes: &[usize], litres: usize, by_count: &mut [u64]) {
    let Some((&size, rest)) = sizes.split_first() else {
        if litres == 0 {
            by_count[0] += 1;
        }
        return;
    };
    choose(rest, litres, by_count);
    if size <= litres {
        choose(rest, litres - size, &mut by_count[1..]);
    }
}
