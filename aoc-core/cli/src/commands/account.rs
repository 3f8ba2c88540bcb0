//! A client of the site, with the user's token and contact.

use crate::output::prompt;
use crate::site::Client;
use crate::site::login::{self, Contact, Token};
use crate::{Result, ensure};

pub(super) const NO_TOKEN: &str = "no session token was found: run `aoc login`, or set AOC_SESSION";

pub(super) fn logged_in() -> Result<Client> {
    client(Some(Token::find()?.ok_or(NO_TOKEN)?))
}

pub(super) fn client(token: Option<Token>) -> Result<Client> {
    if let Some(contact) = Contact::find()? {
        return Client::new(token, &contact);
    }
    ensure!(
        prompt::can_ask(),
        "each request names a contact, such as your email address, so that the site can tell whose it is: give one to `aoc login`, or set AOC_CONTACT"
    );
    let contact = ask_for_contact()?;
    login::store(None, &contact)?;
    Client::new(token, &contact)
}

pub(super) fn ask_for_contact() -> Result<Contact> {
    let typed = prompt::ask(
        "Each request names a contact, so that the site can tell whose it is. Your email address or URL: ",
    )?;
    ensure!(
        !typed.trim().is_empty(),
        "each request names a contact: give your email address or a URL, with `aoc login --contact` or in AOC_CONTACT"
    );
    Contact::new(&typed, "the prompt")
}
