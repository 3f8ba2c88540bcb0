//! Passport Processing: count the passports that have all seven required fields (part 1), and those
//! whose seven values are also valid (part 2).
//!
//! A key that is unknown, or that stands twice in a passport, is an error.

mod inputs;

use std::ops::RangeInclusive;

use aoc_core::prelude::*;

const REQUIRED: [&str; 7] = ["byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"];
const OPTIONAL: &str = "cid";
const EYE_COLOURS: [&str; 7] = ["amb", "blu", "brn", "gry", "grn", "hzl", "oth"];

/// Keys with their values.
type Passport<'a> = Vec<(&'a str, &'a str)>;

#[input]
fn passports(text: &str) -> Result<Vec<Passport<'_>>> {
    let passports: Vec<Passport> = parse!(text, sections(list1("{}:{:any}", one_of(" ", "\n"))))?;
    for passport in &passports {
        for (place, &(key, value)) in passport.iter().enumerate() {
            // A lost or unusual space would hide the next field inside this value.
            if let Some(odd) = value.matches(|it: char| it == ':' || !it.is_ascii_graphic()).next()
            {
                return Err(Error::at(odd, format!("a value cannot hold {odd:?}")));
            }
            if key != OPTIONAL && !REQUIRED.contains(&key) {
                return Err(Error::at(key, "a passport has no such field"));
            }
            if passport[..place].iter().any(|&(earlier, _)| earlier == key) {
                return Err(Error::at(key, "the passport has this field already"));
            }
        }
    }
    Ok(passports)
}

fn is_complete(passport: &Passport) -> bool {
    passport.iter().filter(|&&(key, _)| key != OPTIONAL).count() == REQUIRED.len()
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_number_in(text: &str, range: RangeInclusive<u32>) -> bool {
    // `parse` alone would allow a plus sign.
    is_digits(text) && text.parse().is_ok_and(|number| range.contains(&number))
}

fn is_valid(key: &str, value: &str) -> bool {
    let is_year_in = |range| value.len() == 4 && is_number_in(value, range);
    let is_height_in =
        |unit: &str, range| value.strip_suffix(unit).is_some_and(|it| is_number_in(it, range));
    let is_hex = |byte: u8| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
    match key {
        "byr" => is_year_in(1920..=2002),
        "iyr" => is_year_in(2010..=2020),
        "eyr" => is_year_in(2020..=2030),
        "hgt" => is_height_in("cm", 150..=193) || is_height_in("in", 59..=76),
        "hcl" => value.len() == 7 && value.starts_with('#') && value.bytes().skip(1).all(is_hex),
        "ecl" => EYE_COLOURS.contains(&value),
        "pid" => value.len() == 9 && is_digits(value),
        _ => true,
    }
}

#[day(4, part = 1, answer = 202)]
#[example(answer = 2)]
fn complete(passports: &[Passport]) -> usize {
    passports.iter().filter(|passport| is_complete(passport)).count()
}

#[day(4, part = 2, answer = 145)]
#[example(answer = 1)]
fn valid(passports: &[Passport]) -> usize {
    let complete = passports.iter().filter(|passport| is_complete(passport));
    complete.filter(|passport| passport.iter().all(|(key, value)| is_valid(key, value))).count()
}
