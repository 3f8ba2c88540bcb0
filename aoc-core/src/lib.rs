//! Advent of Code in one annotated function a day.
//!
//! ```
//! use aoc_core::prelude::*;
//!
//! #[input]
//! fn crates(text: &str) -> Result<Vec<[u32; 3]>> {
//!     parse!(text, lines("{w} by {h}, {kg} kg" => [w, h, kg]))
//! }
//!
//! #[day(1, part = 1, year = 2025)]
//! #[example(text = "2 by 3, 10 kg\n1 by 1, 4 kg", answer = 14)]
//! fn load(crates: &[[u32; 3]]) -> u32 {
//!     crates.iter().map(|[_, _, kg]| kg).sum()
//! }
//! # fn main() {}
//! ```
//!
//! [`macro@day`] registers a solver and generates its tests, [`parse!`] reads the input, and `main!` is the
//! command line.
//!
//! | feature | gives |
//! |---|---|
//! | none | The attributes, their tests, `parse!` and the toolkit. |
//! | `run` | Also `main!`, with the commands about this program's own days. It passes the others on to the installed `aoc`. |
//! | `cli`, the default | Also the site's client and every other command. |

#![warn(missing_docs)]

// By name, as the rest of that crate is not public.
pub use aoc_core_lib::{
    Bounds, BucketQueue, Colour, Compass, Cycle, Direction, DisjointSets, Error, Generated,
    Gradient, Grid, Hex, Intervals, Memo, Names, Paths, Picture, Point, Point3, Point4, Polygon,
    Recorder, Result, Rng, bail, breadth_first, chinese_remainder, day, ensure, example, generator,
    input, parse, pattern, prelude, read_letters, set_bits, show,
};

// For generators, and for tests beyond the examples.
pub use aoc_core_lib::{Unusual, limit, scaled, unusual_inputs};

/// Defines `fn main` as the `aoc` command line, for the days in this program.
///
/// ```no_run
/// aoc_core::main!();
/// ```
///
/// It also generates two tests: that no day's file lacks its `mod` line, and that the answers in `answers.toml` come out.
///
/// If the days are in a library, name it beside this line, or the linker drops them: `use my_days as _;`.
///
/// `main!(built_in = FILES)` builds in the files of `data/`, so that an installed program runs anywhere.
/// `FILES` is a `&[(&str, &[u8])]` of paths, such as `2022/01.txt`, and contents.
#[cfg(feature = "run")]
#[macro_export]
macro_rules! main {
    () => {
        $crate::main!(built_in = &[]);
    };
    (built_in = $files:expr) => {
        fn main() -> ::std::process::ExitCode {
            $crate::__private::main(::core::env!("CARGO_MANIFEST_DIR"), $files)
        }

        #[test]
        fn every_day_has_its_mod_line() {
            $crate::__private::test_mod_lines(::core::env!("CARGO_MANIFEST_DIR"));
        }

        #[test]
        fn answers_toml_holds() {
            $crate::__private::test_answer_files(::core::env!("CARGO_MANIFEST_DIR"));
        }
    };
}

/// What generated code needs. Not part of the public interface: any of it may change.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "run")]
    pub use aoc_core_cli::{main, test_mod_lines};
    pub use aoc_core_lib::__private::*;
}
