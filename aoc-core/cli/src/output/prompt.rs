//! Asking the user.

use std::io::{self, IsTerminal, Write};

use crate::Result;
use crate::output::terminal::printable;

/// One line from stdin, after a prompt if that is a terminal. It is empty at the end of the input.
pub(crate) fn ask(question: &str) -> Result<String> {
    if can_ask() {
        _ = write!(io::stderr(), "{}", printable(question));
    }
    Ok(io::stdin().lines().next().transpose()?.unwrap_or_default())
}

/// [`ask`], without echo.
pub(crate) fn ask_secret(question: &str) -> Result<String> {
    if can_ask() { Ok(rpassword::prompt_password(printable(question))?) } else { ask(question) }
}

pub(crate) fn can_ask() -> bool {
    io::stdin().is_terminal()
}
