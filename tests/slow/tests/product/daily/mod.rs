//! The daily loop in projects that are really built, against a mock of the site on loopback.

mod debugging;
mod one_day;
mod project;
mod record;
mod released;
mod surroundings;
mod watch;
