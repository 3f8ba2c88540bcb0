//! The session token and the contact: where they are found, and `login.toml`.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, value};

use super::folders;
use crate::files::read;
use crate::storage::write_private;
use crate::{Error, Result, ensure};

/// It has neither `Display` nor `Debug`, so that no message can hold it by accident.
pub(crate) struct Token {
    secret: String,
    /// Where it came from, such as "AOC_SESSION".
    pub source: String,
}

impl Token {
    /// Takes the token as people paste it: with white space, quotes or `session=`.
    pub fn new(pasted: &str, source: impl Into<String>) -> Result<Self> {
        let is_wrapping = |c: char| c.is_whitespace() || "\"';".contains(c);
        let cookie = pasted.trim_matches(is_wrapping);
        let named = ["session=", "session:"].iter().find_map(|name| cookie.strip_prefix(name));
        let secret = named.unwrap_or(cookie).trim_matches(is_wrapping).to_owned();
        let source = source.into();
        let is_token_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        ensure!(
            !secret.is_empty() && secret.bytes().all(is_token_byte),
            "the token from {source} is malformed: it should be the value of the site's `session` cookie, one word of letters and digits"
        );
        Ok(Self { secret, source })
    }

    /// The token that is in force.
    pub fn find() -> Result<Option<Self>> {
        Self::all()?.next().transpose()
    }

    /// Every token on this machine, the one in force first. A file is read only when its turn comes.
    fn all() -> Result<impl Iterator<Item = Result<Self>>> {
        let (home, settings) = folders::of_other_tools()?;
        let named = ["AOCD_CONFIG_DIR", "AOCD_DIR"].into_iter().find_map(variable);
        let aocd =
            named.map_or(home.join(".config/aocd"), |named| match named.strip_prefix("~/") {
                Some(below_home) => home.join(below_home),
                None => named.into(),
            });
        let cargo_aoc = settings.join(cargo_aoc_folder(std::env::consts::OS));
        let places = [
            Place::Variable("AOC_SESSION"),
            Place::Toml(login_path()?),
            Place::Variable("ADVENT_OF_CODE_SESSION"),
            Place::FirstWord(aocd.join("token")),
            Place::Text(home.join(".adventofcode.session")),
            Place::Text(settings.join("adventofcode.session")),
            Place::Toml(cargo_aoc.join("credentials.toml")),
        ];
        Ok(places.into_iter().filter_map(|place| place.token().transpose()))
    }

    pub(super) fn secret(&self) -> &str {
        &self.secret
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.secret == other.secret
    }

    /// The error for a token that the site did not take.
    pub(super) fn refused(&self) -> Error {
        let mut tokens = Self::all().into_iter().flatten().flatten();
        let is_in_force = tokens.next().is_some_and(|first| first.source == self.source);
        let advice = match tokens.find(|other| is_in_force && !other.is_same(self)) {
            Some(hidden) => format!(". It hides another, from {}", hidden.source),
            None => String::new(),
        };
        Error::new(format_args!(
            "the site refused the token from {}, which has expired or is incomplete. Give a fresh one to `aoc login`{advice}",
            self.source
        ))
    }
}

/// In the platform's folder for settings.
fn cargo_aoc_folder(system: &str) -> &'static str {
    match system {
        "macos" => "com.github.gobanos.cargo-aoc",
        "windows" => r"gobanos\cargo-aoc\config",
        _ => "cargo-aoc",
    }
}

enum Place {
    Variable(&'static str),
    Text(PathBuf),
    /// A remark may follow the token.
    FirstWord(PathBuf),
    /// Under the key `session`.
    Toml(PathBuf),
}

impl Place {
    fn token(&self) -> Result<Option<Token>> {
        let (pasted, source) = match self {
            Self::Variable(name) => (variable(name), name.to_string()),
            Self::Text(path) => (read(path)?, path.display().to_string()),
            Self::FirstWord(path) => {
                let word =
                    read(path)?.and_then(|text| Some(text.split_whitespace().next()?.to_owned()));
                (word, path.display().to_string())
            }
            Self::Toml(path) => (string_in(path, "session")?, path.display().to_string()),
        };
        pasted.map(|pasted| Token::new(&pasted, source)).transpose()
    }
}

/// How the site's owner can reach the user. It goes into the User-Agent.
pub(crate) struct Contact(pub(super) String);

impl Contact {
    pub fn new(text: &str, source: &str) -> Result<Self> {
        let text = text.trim();
        ensure!(
            !text.is_empty() && text.bytes().all(|byte| (b' '..=b'~').contains(&byte)),
            "the contact from {source} must be one line of ASCII, such as an email address or a URL"
        );
        Ok(Self(text.to_owned()))
    }

    pub fn find() -> Result<Option<Self>> {
        if let Some(text) = variable("AOC_CONTACT") {
            return Self::new(&text, "AOC_CONTACT").map(Some);
        }
        let path = login_path()?;
        let stored = string_in(&path, "contact")?;
        stored.map(|text| Self::new(&text, &path.display().to_string())).transpose()
    }
}

/// Writes `login.toml` and gives its path. Without a token, the one that is stored stays.
pub(crate) fn store(token: Option<&Token>, contact: &Contact) -> Result<PathBuf> {
    let path = login_path()?;
    // Logging in again is the cure for a damaged file.
    let mut login = document(&path).unwrap_or_default();
    if let Some(token) = token {
        login["session"] = value(&token.secret);
    }
    login["contact"] = value(&contact.0);
    write_private(&path, login.to_string().as_bytes())?;
    Ok(path)
}

fn login_path() -> Result<PathBuf> {
    Ok(folders::settings()?.join("login.toml"))
}

fn variable(name: &str) -> Option<String> {
    let text = std::env::var_os(name)?.to_string_lossy().into_owned();
    (!text.trim().is_empty()).then_some(text)
}

fn string_in(path: &Path, key: &str) -> Result<Option<String>> {
    Ok(document(path)?.get(key).and_then(|item| item.as_str()).map(str::to_owned))
}

/// The parser's own error is dropped, as it would quote the token.
fn document(path: &Path) -> Result<DocumentMut> {
    let parsed = read(path)?.unwrap_or_default().parse();
    Ok(parsed.map_err(|_| format!("{} is not valid TOML: run `aoc login`", path.display()))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_taken_as_people_paste_it() {
        for pasted in ["a1b2", " a1b2\r\n", "session=a1b2;", "'a1b2'", "session:\"a1b2\""] {
            assert_eq!(Token::new(pasted, "here").unwrap().secret, "a1b2");
        }
        for pasted in ["session=", "a1 b2", "a1\r\nHost: b2", "a1…b2"] {
            let message = Token::new(pasted, "here").err().unwrap().to_string();
            assert!(message.contains("from here") && !message.contains("a1"), "{message}");
        }
    }
}
