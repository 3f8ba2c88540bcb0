//! The daily loop in projects that are really built, against a mock of the site on loopback.

mod debugging;
mod project;
mod record;
mod released;
mod watch;
