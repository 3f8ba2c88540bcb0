use aoc_core::prelude::*;

struct Colour;

fn unreadable(text: &str) -> Result<Vec<(u8, Colour)>> {
    parse!(text, lines("{} {}"))
}

fn not_an_integer(text: &str) -> Result<f64> {
    parse!(text, hex)
}

fn not_the_result(text: &str) -> Result<Vec<u8>> {
    parse!(text, lines(word))
}

fn alternatives_differ(text: &str) {
    let _ = parse!(text, one_of("{:u8}", "x{:char}"));
}

fn never_inferred(text: &str) {
    let _ = parse!(text, "{} apples");
}

fn main() {}
