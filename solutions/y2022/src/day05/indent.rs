//! Notices a drawing whose indent changed when it was saved. Only its column tells which stack a
//! crate is on, so such a drawing could give a wrong answer without any other sign.

use aoc_core::prelude::*;

pub const TRIMMED: &str = "the first line may have lost its leading spaces";

/// A stack takes three columns, and a space parts it from the next.
const STACK_WIDTH: usize = 4;

/// The first stack's number stands under its letters, so at most one space comes before it.
pub fn check_none_added(text: &str) -> Result<()> {
    let Some(labels) = text.lines().find(|line| line.trim_start().starts_with('1')) else {
        return Ok(());
    };
    if !labels.starts_with('1') && !labels.starts_with(" 1") {
        return Err(Error::at(labels, "the drawing is indented: this 1 belongs in column 2"));
    }
    Ok(())
}

/// A short top line that starts with a crate is in doubt if something else looks trimmed too.
pub fn check_none_lost(text: &str, stacks: usize) -> Result<()> {
    let lines = text.lines().skip_while(|line| line.trim().is_empty());
    let drawing: Vec<&str> = lines.take_while(|line| line.contains(['[', '1'])).collect();
    let [top, below @ ..] = &drawing[..] else { return Ok(()) };
    let full_width = (STACK_WIDTH * stacks).saturating_sub(1);
    let top_is_short = top.starts_with('[') && top.len() < full_width;

    // If the other lines are padded to the full width, the top one was too.
    let rest_is_full = below.iter().all(|line| line.len() == full_width);
    let rest_is_padded = rest_is_full && below.iter().any(|line| line.ends_with(' '));
    // If the stack numbers start at the margin, every line was trimmed.
    let all_is_trimmed = below.last().is_some_and(|labels| labels.starts_with('1'));

    if top_is_short && (rest_is_padded || all_is_trimmed) {
        bail!("the drawing is ambiguous: {TRIMMED}");
    }
    Ok(())
}
