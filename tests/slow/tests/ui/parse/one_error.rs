use aoc_core::prelude::*;

fn returned(text: &str) -> Result<Vec<u8>> {
    parse!(text, line(u8))
}

fn used(text: &str) -> Result<usize> {
    let numbers = parse!(text, lines("{:u8"))?;
    Ok(numbers.len())
}

fn no_such_type(text: &str) -> Result<u8> {
    parse!(text, "{:Crad}")
}

fn main() {
    let _ = aoc_core::pattern!("{:u9}");
}

fn half_typed(text: &str) {
    let _ = parse!(text, "{sizes:u8, ...}" => sizes.);
}

fn hole_not_used_yet(text: &str) -> Result<u8> {
    parse!(text, "{a}-{b}" => a)
}
