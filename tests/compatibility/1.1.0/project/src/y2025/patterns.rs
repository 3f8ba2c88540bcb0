use std::collections::{BTreeMap, BTreeSet};
use std::error::Error as _;
use std::net::Ipv4Addr;

use aoc_core::{pattern, prelude::*};
use nom::Parser;

#[test]
fn collections() -> Result<()> {
    let map: BTreeMap<&str, BTreeSet<u8>> = parse!("a: 2 1", lines("{}: { ... as _}") as _)?;
    assert_eq!(map["a"], BTreeSet::from([1, 2]));
    assert_eq!(parse!("2x3\n4x5", lines(ints as [u32; 2]))?, [[2, 3], [4, 5]]);
    Ok(())
}

#[test]
fn fields_and_characters() -> Result<()> {
    assert_eq!(parse!("#0a10", "#{:2hex... as [u8; 2]}")?, [10, 16]);
    assert_eq!(parse!("f( 1) f(20) f(300)", scan("f({:1-2digits as u8})"))?, [20]);
    assert_eq!(parse!("#.", grid(byte_of("#.")))?.cells(), b"#.");
    assert_eq!(parse!("ab,c", list(word_of("a-c"), ","))?, ["ab", "c"]);
    Ok(())
}

#[test]
fn other_types_and_errors() -> Result<()> {
    assert_eq!(parse!("10.0.0.1 true", "{:Ipv4Addr} {:bool}")?, (Ipv4Addr::new(10, 0, 0, 1), true));
    let error = parse!("10.0.0.1\n10.0", lines(Ipv4Addr)).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(1)));
    assert!(error.message().contains("10.0") && error.source().is_some());
    assert_eq!(nom::multi::many1(pattern!("<{:u8}>")).parse("<1><2>!"), Ok(("!", vec![1, 2])));
    Ok(())
}
