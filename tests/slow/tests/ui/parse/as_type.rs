use aoc_core::parse;

fn main() {
    let _ = parse!("", word as String);
    let _ = parse!("", "{:u8? as u32}");
    let _ = parse!("", "{:u8,... as [u8 3]}");
    let _ = parse!("", lines(u8) as u8);
}
