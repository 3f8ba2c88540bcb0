//! The daily loop, against a mock of the site on loopback. What needs a project to be built is in `slow/daily`.

#[cfg(target_os = "linux")]
mod certificates;
mod download;
#[cfg(unix)]
mod kills;
mod leaderboard;
mod login;
mod project;
mod read;
mod record;
mod submit;
mod years;
