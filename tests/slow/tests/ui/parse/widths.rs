use aoc_core::parse;

fn main() {
    let _ = parse!("", "{:0u8}");
    let _ = parse!("", "{:3-1digits}");
    let _ = parse!("", "{5:u8}");
    let _ = parse!("", "{:9grid}");
}
