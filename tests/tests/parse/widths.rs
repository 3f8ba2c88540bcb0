//! Holes with a width, and `digits`.

use aoc_core::prelude::*;

use crate::support::{assert_survives_damage, assert_survives_saving, failure};

#[test]
fn a_width_cuts_a_run_of_characters() {
    assert_eq!(parse!("(#0a1f32)", "(#{:5hex as u32}{:digit})").unwrap(), (0x0a1f3, 2));
    assert_eq!(parse!("ff0010", "{:2hex... as [u8; 3]}").unwrap(), [255, 0, 16]);
    let date: (u16, u8, &str) = parse!("202512nd", "{:4}{:2}{:2}").unwrap();
    assert_eq!(date, (2025, 12, "nd"));
    assert_eq!(parse!("é→ab", "{:2any}{_:1}{:1word?}").unwrap(), ("é→", Some("b")));
    assert_eq!(
        parse!("1-23-4", "{:3pair}{:3pair}", pair = "{:u8}-{:u8}").unwrap(),
        ((1, 2), (3, 4))
    );
}

#[test]
fn a_fixed_field_may_be_padded_but_not_short() {
    assert_eq!(parse!("  12  345", "{:3u16...}").unwrap(), [1, 2, 345]);
    for short in ["12", "12 ", "12\r\n3", "12x"] {
        assert_eq!(failure(parse!(short, "{:3u8}")), "1:1 expected a field of 3 characters");
    }
}

#[test]
fn digits_takes_no_blank_and_no_sign() {
    let text = "f(1,2) f( 3,4) f(+5,6) f(7,-8) f(1234,5) f(99999999999,1) f(321,007)";
    let products = parse!(text, scan("f({a:1-3digits as u32},{b:1-3digits as u32})" => a * b));
    assert_eq!(products.unwrap(), [2, 321 * 7]);
    assert_eq!(failure(parse!("+1", digits as u8)), "1:1 expected a digit");
    assert_eq!(failure(parse!("256", digits as u8)), "1:1 this number does not fit in u8");
    let short = parse!("1x", "{_:2-3digits}x");
    assert_eq!(failure(short), "1:1 expected a field of 2 to 3 characters");
}

#[test]
fn what_one_field_has_seen_does_not_mislead_the_next() {
    assert_eq!(parse!("aaab!", scan("{:3shout}"), shout = "{:any}!").unwrap(), ["ab"]);
    let read: Vec<u8> = parse!("1 2 3", one_of("{:3ints}!", ints)).unwrap();
    assert_eq!(read, [1, 2, 3]);
}

#[test]
fn fields_survive_saving_and_damage() {
    fn read(text: &str) -> Result<String> {
        let rows = parse!(text, lines("{:2any}{:3u8}|{:1-2char}{:1-4word,...}"))?;
        Ok(format!("{rows:?}"))
    }
    let sample = "é  12|xab,c\nab7  |→";
    assert_survives_saving(sample, read);
    assert_survives_damage(sample, read);
}

#[test]
fn new_built_ins_leave_their_names_to_holes_and_rules() {
    assert_eq!(parse!("1 2", "{digits} {bool}" => u8::max(digits, bool)).unwrap(), 2);
    let read = parse!("12 y", "{:digits} {:bool}", digits = many(digit), bool = char);
    assert_eq!(read.unwrap(), (vec![1, 2], 'y'));
}
