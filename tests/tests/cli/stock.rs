//! Our own solvers, through an installed `aoc`.

use tests::{Program, Sandbox};

#[test]
fn every_part_has_a_recorded_answer_and_a_built_in_input() {
    let solvers = Sandbox::new(Program::Aoc).run("list --json").exits(0).json();
    assert!(solvers.iter().any(|solver| solver["shipped"] == true));
    for solver in
        solvers.iter().filter(|solver| solver["variant"].is_null() && solver["shipped"] == true)
    {
        assert!(solver["answer"].is_string() && solver["inputs"][0] == "stock", "{solver}");
    }
}
