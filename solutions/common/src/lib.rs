//! What several of our days share, and the loops that are too long to run unoptimised.
//!
//! Tests build the seasons without optimisation, and this crate with it. That holds only for what is compiled here, so
//! a hot loop's function is neither generic nor `#[inline]`.

pub mod assembunny;
mod banner;
pub mod cups;
pub mod device;
pub mod duel;
pub mod intcode;
pub mod jumps;
pub mod knot;
mod matching;
mod maze;
pub mod md5;
pub mod memory_game;
mod only;
pub mod recipes;
mod round_trip;
pub mod tablet;
mod transmission;
pub mod virus;
mod walls;

pub use banner::random_banner;
pub use matching::match_up;
pub use maze::perfect_maze;
pub use only::the_only;
pub use round_trip::cheapest_round_trip;
pub use transmission::transmission_phases;
pub use walls::walled;
