//! Keeps a program from the site, as one that submits its own answer would send a wrong guess on every try.
//!
//! It gets a proxy that hangs up and, in its environment and its files, a token that is no one's.

use std::ffi::OsString;
use std::io::{self, Read};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::ops::RangeInclusive;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A program may insist on having a token, even if it has its input already.
pub(super) const NO_ONES_TOKEN: &str = "0000";
const TOKEN_VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];
const PROXY_VARIABLES: [&str; 3] = ["http_proxy", "https_proxy", "all_proxy"];
/// In hexadecimal digits. The site's tokens have 96 or 128.
const TOKEN_LENGTH: RangeInclusive<usize> = 96..=128;
/// Java ignores the variables for a proxy, but takes options from this one.
const JAVA_OPTIONS: &str = "JAVA_TOOL_OPTIONS";
const WAIT_FOR_REQUEST: Duration = Duration::from_secs(1);

pub(super) struct Offline {
    proxy: SocketAddr,
    has_called_site: Arc<AtomicBool>,
}

impl Offline {
    pub fn start() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let offline = Self { proxy: listener.local_addr()?, has_called_site: Arc::default() };
        let has_called_site = Arc::clone(&offline.has_called_site);
        std::thread::spawn(move || {
            for mut caller in listener.incoming().flatten() {
                let mut request = [0; 256];
                _ = caller.set_read_timeout(Some(WAIT_FOR_REQUEST));
                _ = caller.read(&mut request);
                // A build tool may make calls of its own, and get on without them.
                if String::from_utf8_lossy(&request).contains("adventofcode") {
                    has_called_site.store(true, Ordering::SeqCst);
                }
            }
        });
        Ok(offline)
    }

    /// Overrides what `command` has been given so far, and what it would inherit.
    pub fn apply(&self, command: &mut Command) {
        let given =
            command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into())));
        let variables: Vec<(OsString, OsString)> = std::env::vars_os().chain(given).collect();
        // People give the variable any name.
        for (name, value) in &variables {
            if let Some(value) = without_tokens(&value.to_string_lossy()) {
                command.env(name, value);
            }
        }
        command.envs(TOKEN_VARIABLES.map(|name| (name, NO_ONES_TOKEN)));

        let proxy = format!("http://{}", self.proxy);
        for name in PROXY_VARIABLES {
            command.env(name, &proxy).env(name.to_uppercase(), &proxy);
        }
        command.env_remove("no_proxy").env_remove("NO_PROXY").env("NODE_USE_ENV_PROXY", "1");

        let given = variables.into_iter().rfind(|(name, _)| name == JAVA_OPTIONS);
        let mut options = given.map(|(_, value)| value).unwrap_or_default();
        let host = self.proxy.ip();
        let port = self.proxy.port();
        for scheme in ["http", "https"] {
            options.push(format!(" -D{scheme}.proxyHost={host} -D{scheme}.proxyPort={port}"));
        }
        // Gradle's daemon may outlive the proxy, and must still reach its repositories then.
        options.push(" -Dhttp.nonProxyHosts=*.org");
        command.env(JAVA_OPTIONS, options);
    }

    /// Since this was last asked.
    pub fn has_called_site(&self) -> bool {
        self.has_called_site.swap(false, Ordering::SeqCst)
    }
}

/// Java announces those options on standard error, where they would pass for a complaint.
pub(super) fn without_announcement(stderr: &str) -> String {
    stderr.split_inclusive('\n').filter(|line| !line.contains(JAVA_OPTIONS)).collect()
}

/// `None` if the text has no token.
pub(super) fn without_tokens(text: &str) -> Option<String> {
    let runs = text.split(|c: char| !matches!(c, '0'..='9' | 'a'..='f'));
    let mut tokens =
        runs.filter(|run| TOKEN_LENGTH.contains(&run.len()) && run.contains(char::is_alphabetic));
    let once = text.replace(tokens.next()?, NO_ONES_TOKEN);
    Some(tokens.fold(once, |text, token| text.replace(token, NO_ONES_TOKEN)))
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn the_proxy_hangs_up_and_notes_a_call_to_the_site() {
        let offline = Offline::start().unwrap();
        for (host, is_site) in [("adventofcode.invalid", true), ("packages.invalid", false)] {
            let mut call = TcpStream::connect(offline.proxy).unwrap();
            call.write_all(format!("CONNECT {host}:443 HTTP/1.1\r\n\r\n").as_bytes()).unwrap();
            assert_eq!(call.read(&mut [0]).unwrap_or(0), 0);
            assert_eq!(offline.has_called_site(), is_site);
        }
    }
}
