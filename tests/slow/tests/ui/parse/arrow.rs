use aoc_core::parse;

fn main() {
    let _ = parse!("", lines(u8) => 1);
    let _ = parse!("", one_of(u8 => 1, "x" => 2));
}
