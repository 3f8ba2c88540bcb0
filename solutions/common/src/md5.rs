//! MD5, for the puzzles that need millions of hashes.
//!
//! One hash is a chain of 64 steps, each waiting for the last, so it cannot be hurried. But many hashes can take the
//! same step at once, in the lanes of vector instructions. So everything here hashes in bulk:
//!
//! | to hash | use |
//! |---|---|
//! | a key followed by each number in turn, in search of leading zeros | [`with_zeros`] |
//! | the same texts, and then each hash again and again | [`stretched`] |
//! | any texts, such as those that grow a letter at a time | [`digests`] |

mod digest;
mod lanes;
mod message;
mod numbered;

pub use digest::Digest;
pub use message::{Message, digests};
pub use numbered::{Hashes, stretched, with_zeros};
