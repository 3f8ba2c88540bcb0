use aoc_core::parse;

fn main() {
    let _ = parse!("", byte_of(""));
    let _ = parse!("", word_of("é "));
    let _ = parse!("", byte_of(b'#'));
}
