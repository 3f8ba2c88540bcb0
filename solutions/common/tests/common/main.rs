//! The tests of what the seasons share.

mod assembunny;
mod md5;
