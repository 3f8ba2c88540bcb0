//! The site's pages, and what each kind of reply to them means.

use std::time::Duration;

use super::board::Board;
use super::cache::Cache;
use super::calendar::{self, format_wait};
use super::login::{Contact, Token};
use super::page::Page;
use super::transport::{PostFailure, Reply, Transport};
use super::verdict::Response;
use crate::date::Date;
use crate::files::clean;
use crate::storage::lock;
use crate::{Error, Result, bail, ensure};

const BOARD_LIFETIME: Duration = Duration::from_secs(15 * 60);
/// For so long after the unlock, a 404 may mean only that this machine's clock is ahead.
const CLOCK_DOUBT: Duration = Duration::from_secs(15);

pub(crate) struct Client {
    transport: Transport,
    cache: Cache,
}

/// What came of sending an answer.
pub(crate) enum Sent {
    Answered(Response),
    /// The site has not judged it.
    Failed(Error),
    /// The site may have judged it.
    Lost(Failure),
}

/// A request that gave no good reply.
pub(crate) struct Failure {
    pub error: Error,
    pub blame: Blame,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blame {
    Token,
    /// A token that is cut short and an outage look the same.
    TokenOrSite,
    Other,
}

/// What submitting needs of the site.
pub(crate) trait Judge {
    fn submit(&self, date: Date, part: u8, answer: &str) -> Sent;
    fn page(&self, date: Date) -> Result<Page, Failure>;
    /// Changes with the token.
    fn account(&self) -> &str;
    /// Part 1's accepted answer, if a page that was read earlier has shown it.
    fn first_answer_seen(&self, date: Date) -> Option<String>;
}

impl Client {
    pub fn new(token: Option<Token>, contact: &Contact) -> Result<Self> {
        let transport = Transport::new(token, contact)?;
        let secret = transport.token.as_ref().map_or("", Token::secret);
        Ok(Self { cache: Cache::new(&transport.address.base, secret)?, transport })
    }

    pub fn token(&self) -> Option<&Token> {
        self.transport.token.as_ref()
    }

    pub fn check_token(&self) -> Result<()> {
        Ok(self.accept("/settings", self.transport.get("/settings")?).map(drop)?)
    }

    /// The input, exactly as it was served.
    pub fn input(&self, date: Date) -> Result<String> {
        let path = format!("{}/input", path_of(date)?);
        let mut reply = self.transport.get(&path)?;
        while reply.status == 404 && calendar::now() < calendar::unlock(date) + CLOCK_DOUBT {
            std::thread::sleep(Duration::from_secs(1));
            reply = self.transport.get(&path)?;
        }
        let is_verbatim = reply.is_verbatim;
        let text = self.accept(&path, reply)?;
        let name = format!("the reply from {}", self.transport.url(&path));
        let opening = text.trim_start().to_ascii_lowercase();
        let is_page = opening.starts_with("<html") || opening.starts_with("<!doctype");
        ensure!(is_verbatim && !is_page, "{name} is not a puzzle input");
        ensure!(clean(&name, text.as_bytes())?.is_some(), "{name} is empty");
        Ok(text)
    }

    /// A private leaderboard, and how old this copy of it is. The site is asked once in 15 minutes, whatever it replies.
    pub fn board(&self, year: u16, id: u64) -> Result<(Board, Duration)> {
        let (name, refusal) = (format!("board-{year}-{id}"), format!("refused-{year}-{id}"));
        let _turn = lock(&self.cache.folder.join("board.lock"), || ())?;
        let recent = |name| self.cache.get(name).filter(|(_, age)| *age < BOARD_LIFETIME);
        if let Some((json, age)) = recent(&name) {
            return Ok((Board::parse(&json)?, age));
        }
        if let Some((message, age)) = recent(&refusal) {
            let (ago, left) = (format_wait(age), format_wait(BOARD_LIFETIME - age));
            bail!("{message}. That was {ago} ago, and the site may be asked again in {left}");
        }
        let path = format!("/{year}/leaderboard/private/view/{id}.json");
        let reply = self.transport.get(&path)?;
        let read = || -> Result<Board> {
            ensure!(
                !matches!(reply.status, 300..400 | 404),
                "no access to leaderboard {id} of {year}: you have not joined it, or the token from {} has expired",
                self.token().map_or("nowhere", |token| &token.source)
            );
            let json = self.accept(&path, reply)?;
            let board = Board::parse(&json)?;
            self.cache.put(&name, json)?;
            Ok(board)
        };
        let board = read().inspect_err(|error| _ = self.cache.put(&refusal, error.to_string()))?;
        Ok((board, Duration::ZERO))
    }

    /// The text of a good reply.
    fn accept(&self, path: &str, reply: Reply) -> Result<String, Failure> {
        let is_log_in_request = reply.text.contains("Puzzle inputs differ by user");
        let mut blame = Blame::Other;
        let meaning = match (reply.status, self.token()) {
            (300..400, Some(token)) => return Err(refused(token)),
            (200 | 400, Some(token)) if is_log_in_request => return Err(refused(token)),
            (200, _) => return Ok(reply.text),
            (404, _) => "the day has not unlocked yet, or does not exist".to_owned(),
            (429, _) => "too many requests; wait some minutes before the next".to_owned(),
            (500, Some(token)) => {
                blame = Blame::TokenOrSite;
                format!("the site is down, or the token from {} is malformed", token.source)
            }
            (500.., _) => "the site is down; try again later".to_owned(),
            _ => "the site refused the request".to_owned(),
        };
        let message =
            format!("{} gave status {}: {meaning}", self.transport.url(path), reply.status);
        Err(Failure { error: message.into(), blame })
    }
}

impl Judge for Client {
    fn submit(&self, date: Date, part: u8, answer: &str) -> Sent {
        let path = match path_of(date) {
            Ok(day) => format!("{day}/answer"),
            Err(error) => return Sent::Failed(error),
        };
        let form = [("level", &*part.to_string()), ("answer", answer)];
        let reply = match self.transport.post(&path, &form) {
            Err(PostFailure::Unsent(error)) => return Sent::Failed(error),
            Err(PostFailure::Unanswered(error)) => return Sent::Lost(error.into()),
            Ok(reply) => reply,
        };
        let may_be_judged = reply.status >= 500;
        match (self.accept(&path, reply).map(|html| Response::parse(&html)), self.token()) {
            (Ok(response), Some(token)) if response.is_logged_out => Sent::Failed(token.refused()),
            (Ok(response), _) => Sent::Answered(response),
            (Err(failure), _) if may_be_judged => Sent::Lost(failure),
            (Err(failure), _) => Sent::Failed(failure.error),
        }
    }

    /// A page is kept once both its stars are won. Until then a star won in the browser may change it.
    fn page(&self, date: Date) -> Result<Page, Failure> {
        let name = cache_name("page", date);
        if let Some((html, _)) = self.cache.get(&name) {
            return Ok(Page::parse(&html));
        }
        let path = path_of(date)?;
        let html = self.accept(&path, self.transport.get(&path)?)?;
        let page = Page::parse(&html);
        if let Some(token) = self.token().filter(|_| page.is_logged_out) {
            return Err(refused(token));
        }
        if page.parts == 0 {
            let url = self.transport.url(&path);
            return Err(Error::new(format_args!("the reply from {url} holds no puzzle")).into());
        }
        if let Some(first) = page.answer(1) {
            self.cache.put(&cache_name("part1", date), first.to_owned())?;
            if page.answer(2).is_some() || (date.is_last() && page.is_complete) {
                self.cache.put(&name, html)?;
            }
        }
        Ok(page)
    }

    fn account(&self) -> &str {
        &self.cache.account
    }

    fn first_answer_seen(&self, date: Date) -> Option<String> {
        self.cache.get(&cache_name("part1", date)).map(|(answer, _)| answer)
    }
}

fn cache_name(kind: &str, date: Date) -> String {
    format!("{kind}-{}-{}", date.year, date.stem())
}

fn refused(token: &Token) -> Failure {
    Failure { error: token.refused(), blame: Blame::Token }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { error, blame: Blame::Other }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        failure.error
    }
}

/// A locked day has no path, so that nothing can ask the site for it early.
fn path_of(date: Date) -> Result<String> {
    let left = calendar::unlock(date).saturating_sub(calendar::now());
    ensure!(left.is_zero(), "{date} unlocks in {}", format_wait(left));
    Ok(format!("/{}/day/{}", date.year, date.day))
}
