//! Where requests go: the site over HTTPS, or a stand-in for it on this machine.

use std::net::IpAddr;
use std::time::Duration;

use ureq::http::Uri;

use crate::{Result, ensure};

const SITE: &str = "https://adventofcode.com";

pub(super) struct Address {
    /// Without a final slash.
    pub base: String,
    pub is_loopback: bool,
}

impl Address {
    pub fn get() -> Result<Self> {
        let given = std::env::var_os("AOC_BASE_URL").filter(|url| !url.is_empty());
        Self::parse(&given.map_or(SITE.into(), |url| url.to_string_lossy().into_owned()))
    }

    fn parse(url: &str) -> Result<Self> {
        let base = url.trim().trim_end_matches('/').to_owned();
        let is_loopback = base.parse().is_ok_and(|uri| is_loopback(&uri));
        ensure!(
            is_loopback || base == SITE,
            "AOC_BASE_URL must be {SITE} or a loopback address such as http://127.0.0.1:8000, as the token goes nowhere else"
        );
        Ok(Self { base, is_loopback })
    }

    /// A number of seconds that a test sets in the variable `name`. None holds for the real site.
    pub fn test_setting(&self, name: &str) -> Option<Duration> {
        let seconds = std::env::var(name).ok().filter(|_| self.is_loopback)?;
        Duration::try_from_secs_f64(seconds.parse().ok()?).ok()
    }
}

fn is_loopback(uri: &Uri) -> bool {
    let host = uri.host().unwrap_or_default();
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    matches!(uri.scheme_str(), Some("http" | "https"))
        && (host == "localhost" || address.is_ok_and(|address| address.is_loopback()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_site_over_https_and_loopback_are_addresses() {
        for url in ["http://127.0.0.1:81/", "http://localhost:81", "https://[::1]:81/mock"] {
            assert!(Address::parse(url).unwrap().is_loopback, "{url}");
        }
        assert!(!Address::parse(SITE).unwrap().is_loopback);
        for url in [
            &SITE.replace("https", "http"),
            &format!("{SITE}.invalid"),
            "http://127.0.0.1.invalid",
            "http://localhost@elsewhere.invalid",
            "127.0.0.1:81",
        ] {
            assert!(Address::parse(url).is_err(), "{url}");
        }
    }
}
