//! Runs the tests that the attributes of this season stand for.

use y2020 as _;

fn main() -> std::process::ExitCode {
    season_tests::run()
}
