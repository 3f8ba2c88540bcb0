//! Keeps a program from the site, as one that submits its own answer would send a wrong guess on every try.
//!
//! It gets a proxy that hangs up, and a token that is no one's.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A program may insist on having a token, even if it has its input already.
pub(super) const NO_ONES_TOKEN: &str = "0000";
const TOKEN_VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];
const PROXY_VARIABLES: [&str; 3] = ["http_proxy", "https_proxy", "all_proxy"];
/// In hexadecimal digits. The site's tokens have 96 or 128.
const SHORTEST_TOKEN: usize = 96;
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
        for (name, _) in variables.iter().filter(|(_, value)| has_token(value)) {
            command.env(name, NO_ONES_TOKEN);
        }
        command.envs(TOKEN_VARIABLES.map(|name| (name, NO_ONES_TOKEN)));

        let proxy = format!("http://{}", self.proxy);
        for name in PROXY_VARIABLES {
            command.env(name, &proxy).env(name.to_uppercase(), &proxy);
        }
        command.env_remove("no_proxy").env_remove("NO_PROXY").env("NODE_USE_ENV_PROXY", "1");
    }

    /// Since this was last asked.
    pub fn has_called_site(&self) -> bool {
        self.has_called_site.swap(false, Ordering::SeqCst)
    }
}

/// People give the variable any name.
fn has_token(value: &OsStr) -> bool {
    let mut runs = value.as_encoded_bytes().split(|byte| !byte.is_ascii_hexdigit());
    runs.any(|run| run.len() >= SHORTEST_TOKEN)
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
