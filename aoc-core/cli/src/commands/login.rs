//! `aoc login`.

use super::account;
use super::context::{Exit, Failure};
use crate::output::prompt;
use crate::output::terminal;
use crate::site::Client;
use crate::site::login::{self, Contact, Token};
use crate::{Error, Result};

/// Store your session token, and a contact for the site's owner
///
/// The token is the value of the cookie called `session`, which your browser's developer tools show while you are
/// logged in to the site. It is read without echo, or from standard input; then it is checked, and stored where only
/// you can read it. AOC_SESSION and AOC_CONTACT override what is stored. The tokens of aocd, aoc-cli and cargo-aoc
/// are found without this command.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Your email address or a URL, which is sent with each request [default: the one that you gave before, or else you are asked]
    #[arg(long)]
    contact: Option<String>,
}

pub(super) fn run(args: &Args) -> Exit {
    let given = args.contact.as_ref().map(|text| Contact::new(text, "--contact"));
    let given = given.transpose().map_err(Failure::Usage)?;
    let token = ask_for_token()?;
    let contact =
        given.or_else(|| Contact::find().ok()?).map_or_else(account::ask_for_contact, Ok)?;
    let client = Client::new(Some(token), &contact)?;
    client.check_token()?;
    let path = login::store(client.token(), &contact)?;
    terminal::result(terminal::printable(&format!(
        "logged in; the token is in {}",
        path.display()
    )))?;

    let is_stored = |token: &Token| client.token().is_some_and(|stored| stored.is_same(token));
    if !Token::find().is_ok_and(|in_force| in_force.iter().all(is_stored)) {
        terminal::warning("AOC_SESSION holds another token, which is used until you unset it");
    }
    Ok(())
}

fn ask_for_token() -> Result<Token> {
    let found = Token::find().ok().flatten();
    let offer =
        found.as_ref().map(|token| format!(", or nothing for the one from {}", token.source));
    let typed = prompt::ask_secret(&format!(
        "The value of the site's `session` cookie, from your browser's developer tools{}: ",
        offer.unwrap_or_default()
    ))?;
    match typed.trim() {
        "" => found.ok_or_else(|| Error::new("no token was given")),
        typed => Token::new(typed, if prompt::can_ask() { "the prompt" } else { "standard input" }),
    }
}
