use aoc_core::parse;

fn main() {
    let _ = parse!("", lines((u8, u8)));
    let _ = parse!("", lines(grid));
    let _ = parse!("", lines("{:drawing}"));
    let _ = parse!("", lines(lines(u8)));
    let _ = parse!("", lines(sections(u8)));
    let _ = parse!("", lines(pair), pair = "{:u8}\n{:u8}");
    let _ = parse!("", grid(lines(u8)));
}
