//! Records whose fields have names, such as `age:7 hat:red`, and come in any order.

use std::collections::BTreeSet;

use super::shape::{Fields, Leaf};
use super::token::{is_number, is_word};

/// Each record is some lines, with blanks or line ends between its fields.
pub(super) fn fields(records: &[&[&str]]) -> Option<Fields> {
    [':', '='].into_iter().find_map(|joiner| joined_by(joiner, records))
}

fn joined_by(joiner: char, records: &[&[&str]]) -> Option<Fields> {
    let mut orders = BTreeSet::new();
    let mut values = Vec::new();
    for record in records {
        let mut names = Vec::new();
        for field in record.iter().flat_map(|line| line.split([' ', '\t'])) {
            let (name, value) = field.split_once(joiner)?;
            let is_name = name.starts_with(char::is_alphabetic) && name.chars().all(is_word);
            // Such a mark separates the fields, and is no part of the value.
            if !is_name || value.is_empty() || value.ends_with([',', ';']) {
                return None;
            }
            names.push(name);
            values.push(value);
        }
        // A map refuses a name that comes twice.
        if BTreeSet::from_iter(&names).len() < names.len() {
            return None;
        }
        orders.insert(names);
    }
    let names = BTreeSet::from_iter(orders.iter().flatten());
    let names_recur = 2 * names.len() <= values.len();
    let has_several = orders.iter().any(|names| names.len() > 1);
    let value = if values.into_iter().all(is_number) { Leaf::Number } else { Leaf::Symbols };
    (orders.len() > 1 && names_recur && has_several).then_some(Fields { joiner, value })
}
