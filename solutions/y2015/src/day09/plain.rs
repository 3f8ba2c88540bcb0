//! Try every order.

use itertools::Itertools;

use super::*;

#[day(9, variant = "plain")]
fn every_order(distances: &[Vec<i64>]) -> Result<(i64, i64)> {
    let places = distances.len();
    limit(places, 10, "places")?;
    let length =
        |route: Vec<usize>| route.windows(2).map(|leg| distances[leg[0]][leg[1]]).sum::<i64>();
    let extremes = (0..places).permutations(places).map(length).minmax();
    Ok(extremes.into_option().ok_or("there are no places")?)
}
