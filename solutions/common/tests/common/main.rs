//! The tests of what the seasons share.

mod assembunny;
mod device;
mod intcode;
mod matching;
mod md5;
mod recipes;
mod round_trip;
