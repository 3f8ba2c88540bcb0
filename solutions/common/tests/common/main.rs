//! The tests of what the seasons share.

mod md5;
