use aoc_core::parse;

fn main() {
    let _ = parse!("", sections(sections(u8)));
    let _ = parse!("", sections("{:u8}\n\n{:u8}"));
}
