use aoc_core::parse;

fn main() {
    let _ = parse!("");
    let _ = parse!("", list(u8));
    let _ = parse!("", sections(u8, u8));
    let _ = parse!("", one_of());
    let _ = parse!("", (u8));
    let _ = parse!("", 'x');
}
