use std::collections::HashMap;

use aoc_core::prelude::*;

#[test]
fn classes_and_choices() -> Result<()> {
    let order = parse!("lamp off +c0de", "{:letters} {:'on'|'off'} {:[+-]}{:[0-9a-f]+}")?;
    assert_eq!(order, ("lamp", "off", b'+', "c0de"));
    Ok(())
}

#[test]
fn one_or_more() -> Result<()> {
    assert_eq!(parse!("<1, 2>", "<{:u8, ...+}>")?, [1, 2]);
    assert!(parse!("<>", "<{:u8, ...+}>").is_err());
    assert_eq!(parse!("3;4", list1(u8, ";"))?, [3, 4]);
    assert_eq!(parse!("56", many1(digit))?, [5, 6]);
    Ok(())
}

#[test]
fn grids_and_maps() -> Result<()> {
    let card = parse!(" 1 20\n30  4", lines("{:u8 ...}") as Grid)?;
    assert_eq!(card[Point::new(1, 0)], 20);
    assert!(parse!("a=1\na=2", lines("{:word}={:u8}") as HashMap<_, _>).is_err());
    Ok(())
}
