//! One request and its whole reply, within limits of time and size.

use std::io::{Cursor, ErrorKind};
use std::sync::Arc;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy, RequestBuilder, SendBody};

use super::address::Address;
use super::login::{Contact, Token};
use super::throttle::in_turn;
use crate::{Error, Result};

const GAP: Duration = Duration::from_secs(3);
const TIMEOUT: Duration = Duration::from_secs(30);
const MAX_MEGABYTES: u64 = 8;

pub(super) struct Transport {
    pub address: Address,
    pub token: Option<Token>,
    agent: Agent,
    gap: Duration,
    timeout: Duration,
}

pub(super) struct Reply {
    pub status: u16,
    /// Any echo of the token is redacted.
    pub text: String,
    /// Whether `text` is the bytes that were served.
    pub is_verbatim: bool,
}

pub(super) enum PostFailure {
    /// The form never left this machine.
    Unsent(Error),
    /// The site may have acted on it.
    Unanswered(Error),
}

impl Transport {
    pub fn new(token: Option<Token>, contact: &Contact) -> Result<Self> {
        let address = Address::get()?;
        let usual_gap = if address.is_loopback { Duration::ZERO } else { GAP };
        let gap = address.test_setting("AOC_TEST_GAP").unwrap_or(usual_gap);
        let timeout = address.test_setting("AOC_TEST_TIMEOUT").unwrap_or(TIMEOUT);
        #[allow(
            deprecated,
            reason = "its successor, aws-lc, is a large C library that every user would have to build"
        )]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .user_agent(user_agent(env!("CARGO_PKG_REPOSITORY"), &contact.0))
            .tls_config(
                TlsConfig::builder()
                    .root_certs(RootCerts::PlatformVerifier)
                    .unversioned_rustls_crypto_provider(cryptography)
                    .build(),
            )
            // A proxy could read the token in a plain request.
            .proxy(proxy_from_variables(&address.base).filter(|_| !address.is_loopback))
            .http_status_as_error(false)
            .max_redirects(0)
            // A connection that went stale during a wait would leave an answer's fate unknown.
            .max_idle_connections(0)
            .timeout_global(Some(timeout));
        Ok(Self { agent: config.build().new_agent(), address, token, gap, timeout })
    }

    pub fn get(&self, path: &str) -> Result<Reply> {
        let request = self.signed(self.agent.get(self.url(path)));
        in_turn(self.gap, || self.receive(path, request.call()))?
    }

    pub fn post(&self, path: &str, form: &[(&str, &str)]) -> Result<Reply, PostFailure> {
        let fields = form.iter().map(|(name, value)| {
            format!("{name}={}", utf8_percent_encode(value, NON_ALPHANUMERIC))
        });
        let mut body = Cursor::new(Vec::from_iter(fields).join("&"));
        let request = self
            .signed(self.agent.post(self.url(path)))
            .content_type("application/x-www-form-urlencoded")
            .header("Content-Length", body.get_ref().len());
        let send = || self.receive(path, request.send(SendBody::from_reader(&mut body)));
        in_turn(self.gap, send).flatten().map_err(|error| match body.position() {
            0 => PostFailure::Unsent(error),
            _ => PostFailure::Unanswered(error),
        })
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.address.base)
    }

    fn signed<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        match &self.token {
            Some(token) => request.header("Cookie", format!("session={}", token.secret())),
            None => request,
        }
    }

    fn receive(&self, path: &str, sent: Result<Response<Body>, ureq::Error>) -> Result<Reply> {
        let read = sent.and_then(|response| {
            let status = response.status().as_u16();
            let body = response.into_body().into_with_config().limit(MAX_MEGABYTES << 20);
            Ok((status, body.read_to_vec()?))
        });
        let (status, bytes) = read.map_err(|error| {
            Error::new(format_args!("{}: {}", self.url(path), self.redacted(&self.cause(&error))))
        })?;
        let text = self.redacted(&String::from_utf8_lossy(&bytes));
        Ok(Reply { status, is_verbatim: text.as_bytes() == bytes, text })
    }

    fn cause(&self, error: &ureq::Error) -> String {
        match error {
            ureq::Error::Timeout(_) => format!("no whole reply came within {:?}", self.timeout),
            ureq::Error::BodyExceedsLimit(_) => {
                format!("the reply is over the limit of {MAX_MEGABYTES} MB")
            }
            ureq::Error::Io(error) if error.kind() == ErrorKind::UnexpectedEof => {
                "the reply was cut short".to_owned()
            }
            ureq::Error::Io(error) => format!("the connection failed: {error}"),
            other => format!("the request failed: {other}"),
        }
    }

    fn redacted(&self, text: &str) -> String {
        // A few letters are no real token, and would turn up in any page.
        match self.token.as_ref().map(Token::secret).filter(|secret| secret.len() >= 8) {
            Some(secret) => text.replace(secret, "[token]"),
            None => text.to_owned(),
        }
    }
}

/// The site asks for the tool's name, its source, and a way to reach its maintainer, which the repository is too.
/// The user's contact tells whose requests these are.
fn user_agent(repository: &str, contact: &str) -> String {
    let source = if repository.is_empty() { String::new() } else { format!("+{repository}; ") };
    format!("aoc-core/{} ({source}{contact})", env!("CARGO_PKG_VERSION"))
}

fn proxy_from_variables(url: &str) -> Option<Proxy> {
    let for_https = ["HTTPS_PROXY", "https_proxy"].map(std::env::var);
    proxy(url, Proxy::try_from_env(), for_https.iter().flatten())
}

/// A proxy `for_https` comes first, as in curl. ureq's `usual` one prefers ALL_PROXY, but it alone knows NO_PROXY.
fn proxy(
    url: &str,
    usual: Option<Proxy>,
    for_https: impl IntoIterator<Item = impl AsRef<str>>,
) -> Option<Proxy> {
    let url = url.parse().ok()?;
    let usual = usual.filter(|usual| !usual.is_no_proxy(&url))?;
    for_https.into_iter().find_map(|proxy| Proxy::new(proxy.as_ref()).ok()).or(Some(usual))
}

#[cfg(test)]
mod tests {
    use ureq::ProxyProtocol;

    use super::*;

    #[test]
    fn the_agent_names_the_repository_if_there_is_one() {
        let comment =
            |repository| user_agent(repository, "me").split_once(' ').unwrap().1.to_owned();
        assert_eq!(
            ["", "https://example.invalid/kit"].map(comment),
            ["(me)", "(+https://example.invalid/kit; me)"]
        );
    }

    #[test]
    fn a_socks_proxy_for_all_does_not_hide_the_one_for_https() {
        let socks = Proxy::builder(ProxyProtocol::Socks5)
            .host("localhost")
            .port(1)
            .no_proxy("direct.invalid");
        let socks = socks.build().ok();
        let port = |url, for_https: &[&str]| Some(proxy(url, socks.clone(), for_https)?.port());
        assert_eq!(port("https://site.invalid", &["", "http://localhost:2"]), Some(2));
        assert_eq!(port("https://site.invalid", &[]), Some(1));
        assert_eq!(port("https://direct.invalid", &["http://localhost:2"]), None);
    }
}
