//! The site's pages, and what each kind of reply to them means.

use std::time::Duration;

use super::board::Board;
use super::cache::Cache;
use super::calendar::{self, clock_face};
use super::login::{Contact, Token};
use super::page::Page;
use super::transport::{PostFailure, Reply, Transport};
use super::verdict::Response;
use crate::date::Date;
use crate::files::clean;
use crate::storage::lock;
use crate::{Error, Result, ensure};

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
    Lost(Error),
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
        self.accept("/settings", self.transport.get("/settings")?).map(drop)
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

    /// A page is kept once it has all its answers. Until then a star won in the browser may change it.
    pub fn page(&self, date: Date) -> Result<Page> {
        let name = format!("page-{}-{}", date.year, date.stem());
        if let Some((html, _)) = self.cache.get(&name) {
            return Ok(Page::parse(&html));
        }
        let path = path_of(date)?;
        let html = self.accept(&path, self.transport.get(&path)?)?;
        let page = Page::parse(&html);
        if let Some(token) = self.token().filter(|_| page.is_logged_out) {
            return Err(token.refused());
        }
        ensure!(page.parts > 0, "the reply from {} holds no puzzle", self.transport.url(&path));
        if page.answers.iter().all(Option::is_some) {
            self.cache.put(&name, html)?;
        }
        Ok(page)
    }

    pub fn submit(&self, date: Date, part: u8, answer: &str) -> Sent {
        let path = match path_of(date) {
            Ok(day) => format!("{day}/answer"),
            Err(error) => return Sent::Failed(error),
        };
        match self.transport.post(&path, &[("level", &part.to_string()), ("answer", answer)]) {
            Err(PostFailure::Unsent(error)) => Sent::Failed(error),
            Err(PostFailure::Unanswered(error)) => Sent::Lost(error),
            Ok(reply) => {
                let failure = if reply.status >= 500 { Sent::Lost } else { Sent::Failed };
                let html = self.accept(&path, reply);
                html.map_or_else(failure, |html| Sent::Answered(Response::parse(&html)))
            }
        }
    }

    /// A private leaderboard, and how old this copy of it is.
    pub fn board(&self, year: u16, id: u64) -> Result<(Board, Duration)> {
        let name = format!("board-{year}-{id}");
        let _turn = lock(&self.cache.folder.join("board.lock"), || ())?;
        if let Some((json, age)) = self.cache.get(&name).filter(|(_, age)| *age < BOARD_LIFETIME) {
            return Ok((Board::parse(&json)?, age));
        }
        let path = format!("/{year}/leaderboard/private/view/{id}.json");
        let reply = self.transport.get(&path)?;
        ensure!(
            !matches!(reply.status, 300..400 | 404),
            "no access to leaderboard {id} of {year}: you have not joined it, or the token from {} has expired",
            self.token_source()
        );
        let json = self.accept(&path, reply)?;
        let board = Board::parse(&json)?;
        self.cache.put(&name, json)?;
        Ok((board, Duration::ZERO))
    }

    /// The text of a good reply.
    fn accept(&self, path: &str, reply: Reply) -> Result<String> {
        let is_log_in_request = reply.text.contains("Puzzle inputs differ by user");
        let meaning = match (reply.status, self.token()) {
            (300..400, Some(token)) => return Err(token.refused()),
            (200 | 400, Some(token)) if is_log_in_request => return Err(token.refused()),
            (200, _) => return Ok(reply.text),
            (404, _) => "the day has not unlocked yet, or does not exist".to_owned(),
            (429, _) => "too many requests; wait some minutes before the next".to_owned(),
            (500, Some(token)) => {
                format!("the site is down, or the token from {} is malformed", token.source)
            }
            (500.., _) => "the site is down; try again later".to_owned(),
            _ => "the site refused the request".to_owned(),
        };
        Err(format!("{} gave status {}: {meaning}", self.transport.url(path), reply.status).into())
    }

    fn token_source(&self) -> &str {
        self.token().map_or("nowhere", |token| &token.source)
    }
}

/// A locked day has no path, so that nothing can ask the site for it early.
fn path_of(date: Date) -> Result<String> {
    let left = calendar::unlock(date).saturating_sub(calendar::now());
    ensure!(left.is_zero(), "{date} unlocks in {}", clock_face(left));
    Ok(format!("/{}/day/{}", date.year, date.day))
}
