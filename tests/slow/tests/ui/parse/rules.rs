use aoc_core::parse;

fn main() {
    let _ = parse!("", "{name}: {job}", job = one_of(u8, word));
    let _ = parse!("", u8, spare = word);
    let _ = parse!("", a, a = u8, a = word);
    let _ = parse!("", u8, word);
}
