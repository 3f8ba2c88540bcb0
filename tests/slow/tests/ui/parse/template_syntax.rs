use aoc_core::parse;

fn main() {
    let _ = parse!("", "size {:u8");
    let _ = parse!("", "size } {:u8}");
    let _ = parse!("", "first {:u8}\nsecond {:u8,..}");
    let _ = parse!("", "{0} {1}");
    let _ = parse!("", "{:}");
    let _ = parse!("", "{:many(digit)}");
    let _ = parse!("", "{:u8?...}");
    let _ = parse!("", "bag{'s}");
    let _ = parse!("", "{''}");
}
