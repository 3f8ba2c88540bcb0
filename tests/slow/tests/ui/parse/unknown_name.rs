use aoc_core::parse;

fn main() {
    let _ = parse!("", lines(integer));
    let _ = parse!("", "move {:u8} to {:plaec}", place = Point);
    let _ = parse!("", "{:lines}");
    let _ = parse!("", line(u8));
}
