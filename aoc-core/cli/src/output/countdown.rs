//! Waiting for a moment, in sight of the user.

use std::fmt::Display;
use std::time::Duration;

use crate::output::terminal;
use crate::site::calendar::{format_wait, now};

/// `what` is followed by "in 1:30". Returns at once, and says nothing, if the moment has passed.
pub(crate) fn until(moment: Duration, what: impl Display) {
    // The clock is read afresh each second, as the machine may sleep in between.
    let left = || moment.checked_sub(now());
    if let Some(time) = left() {
        terminal::note(format_args!("{what} in {}; waiting", format_wait(time)));
    }
    while let Some(time) = left() {
        terminal::progress(format_wait(time));
        std::thread::sleep(Duration::from_millis(u64::from(time.subsec_millis()) + 1));
    }
    terminal::clear_progress();
}
