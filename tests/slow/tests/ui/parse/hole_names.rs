use aoc_core::parse;

fn main() {
    let _ = parse!("", "{a}-{a}" => a);
    let _ = parse!("", lines("{u8} apples"));
    let _ = parse!("", "{a}-{b}" => a);
    let _ = parse!("", "{self:u8}" => 1);
}
