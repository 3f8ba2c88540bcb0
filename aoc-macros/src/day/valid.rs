//! What a stack of attributes must agree on, among themselves and with their function.

use syn::{Error, Result, Signature};

use super::ast::{Day, Example};
use crate::call::Call;

/// How each of the days calls the function.
pub fn check<'a>(days: &'a [Day], signature: &'a Signature) -> Result<Vec<Call<'a>>> {
    let checked = days.iter().enumerate().map(|(index, day)| {
        let earlier = days[..index]
            .iter()
            .filter(|other| (other.day, &other.variant) == (day.day, &day.variant));
        if let Some(part) =
            earlier.flat_map(|other| &other.parts).find(|part| day.parts.contains(part))
        {
            let message = format!("day {} part {part} is given twice", day.day);
            return Err(Error::new(day.span, message));
        }
        check_variant(day)?;
        let call = Call::check(signature, &day.with)?;
        day.examples.iter().try_for_each(|example| check_example(day, example))?;
        Ok(call)
    });
    checked.collect()
}

fn check_variant(day: &Day) -> Result<()> {
    match (&day.variant, day.answers.iter().flatten().next(), day.examples.first()) {
        (Some(_), Some(_), _) => Err(Error::new(
            day.span,
            "a variant has no `answer`: it is tested on the main solver's",
        )),
        (Some(_), _, Some(example)) => Err(Error::new(
            example.span,
            "a variant has no #[example]: it is tested on the main solver's",
        )),
        _ => Ok(()),
    }
}

fn check_example(day: &Day, example: &Example) -> Result<()> {
    for pair in &example.with {
        let name = &pair.name;
        let Some(overridden) = day.with.iter().find(|given| given.name == *name) else {
            return Err(Error::new(
                name.span(),
                format!("the #[day] above has no `with({name} = ...)` to override"),
            ));
        };
        if overridden.literal_text().is_none() || pair.literal_text().is_none() {
            let message = format!(
                "an example can override `{name}` only if both values are literals, such as 10 or \"up\""
            );
            return Err(Error::new_spanned(&pair.value, message));
        }
    }
    Ok(())
}
