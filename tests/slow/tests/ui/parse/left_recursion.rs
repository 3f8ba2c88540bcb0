use aoc_core::parse;

fn main() {
    let _ = parse!("", sum, sum = one_of("{:sum}+{:u8}", u8));
    let _ = parse!("", a, a = "{:digit...}{:b}", b = many(a));
}
