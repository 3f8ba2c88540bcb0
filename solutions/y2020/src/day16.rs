//! Ticket Translation: add up the values on nearby tickets that fit no field (part 1). Then use the
//! other tickets to find each field's column, and multiply our own departure values (part 2).
//!
//! A field can have the columns whose values all fit it. Real inputs then yield to elimination, as one
//! field has a single column, another has two, and so on. A bipartite matching does not need that.
//!
//! Only the set of departure columns must be certain. It is, unless some departure field can take a
//! column outside the set while all other fields still find one.
//!
//! Our own ticket counts as valid. A ticket with an invalid 0 is invalid, though it adds nothing.

mod inputs;

use std::ops::RangeInclusive;

use aoc_common::match_up;
use aoc_core::prelude::*;
use aoc_core::{Names, limit};

const MOST_FIELDS: usize = 200;

struct Field<'a> {
    name: &'a str,
    ranges: [RangeInclusive<u64>; 2],
}

impl Field<'_> {
    fn allows(&self, value: u64) -> bool {
        self.ranges[0].contains(&value) || self.ranges[1].contains(&value)
    }
}

struct Notes<'a> {
    fields: Vec<Field<'a>>,
    own: Vec<u64>,
    nearby: Vec<Vec<u64>>,
}

impl Notes<'_> {
    fn is_valid(&self, value: u64) -> bool {
        self.fields.iter().any(|field| field.allows(value))
    }
}

#[input]
fn notes(text: &str) -> Result<Notes<'_>> {
    let (fields, own, nearby) = parse!(
        text,
        (lines(field), "your ticket:", any, "nearby tickets:", lines(any)),
        field = "{name:any}: {low:range} or {high:range}" => Field { name, ranges: [low, high] },
        range = "{from:u64}-{to:u64}" => {
            ensure!(from <= to, "this range runs backwards");
            from..=to
        }
    )?;
    limit(fields.len(), MOST_FIELDS, "fields")?;
    Names::defined(fields.iter().map(|field| field.name))?;
    let ticket = |line: &str| {
        let values = parse!(line, list1(u64, ","))?;
        if values.len() != fields.len() {
            return Err(Error::at(line, format!("expected {} values, one a field", fields.len())));
        }
        Ok(values)
    };
    let own = ticket(own)?;
    let nearby = nearby.into_iter().map(ticket).collect::<Result<_>>()?;
    Ok(Notes { fields, own, nearby })
}

#[day(16, part = 1, answer = 21103)]
#[example(answer = 44)]
fn error_rate(notes: &Notes) -> u64 {
    notes.nearby.iter().flatten().filter(|&&value| !notes.is_valid(value)).sum()
}

/// For each field, the columns in which it allows every valid ticket's value.
fn possible_columns(notes: &Notes) -> Vec<Vec<usize>> {
    let is_valid = |ticket: &&Vec<u64>| ticket.iter().all(|&value| notes.is_valid(value));
    let tickets = Vec::from_iter(notes.nearby.iter().filter(is_valid).chain([&notes.own]));
    let columns_of = |field: &Field| {
        let fits = |&column: &usize| tickets.iter().all(|ticket| field.allows(ticket[column]));
        (0..notes.fields.len()).filter(fits).collect()
    };
    notes.fields.iter().map(columns_of).collect()
}

#[day(16, part = 2, answer = 7800494381316)]
#[example(answer = 15)]
fn departure_product(notes: &Notes) -> Result<u128> {
    let is_departure = |&field: &usize| notes.fields[field].name.starts_with("departure");
    let departures = Vec::from_iter((0..notes.fields.len()).filter(is_departure));
    ensure!(!departures.is_empty(), "no field starts with \"departure\"");

    let possible = possible_columns(notes);
    let columns = match_up(&possible).ok_or("no order of the fields fits the tickets")?;
    let departure_columns = Vec::from_iter(departures.iter().map(|&field| columns[field]));
    for field in departures {
        let mut elsewhere = possible.clone();
        elsewhere[field].retain(|column| !departure_columns.contains(column));
        let name = notes.fields[field].name;
        ensure!(match_up(&elsewhere).is_none(), "\"{name}\" fits more than one column");
    }
    Ok(departure_columns.iter().map(|&column| u128::from(notes.own[column])).product())
}
