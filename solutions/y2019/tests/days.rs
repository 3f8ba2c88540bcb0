//! Runs the tests that the attributes of this season stand for.

use y2019 as _;

fn main() -> std::process::ExitCode {
    season_tests::run()
}
