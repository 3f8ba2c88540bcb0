//! The daily loop, against a mock of the site on loopback.

mod download;
#[cfg(unix)]
mod kills;
mod leaderboard;
mod login;
mod mock;
mod pages;
mod project;
mod read;
mod record;
mod submit;
mod user;
mod watch;
