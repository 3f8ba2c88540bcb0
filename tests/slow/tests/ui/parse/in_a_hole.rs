use aoc_core::parse;

fn main() {
    let _ = parse!("", "{:[a-z}");
    let _ = parse!("", "{:[^a-z]+}");
    let _ = parse!("", "{:[a z]}");
    let _ = parse!("", "{:'on'|'off}");
    let _ = parse!("", "{:on|off}");
    let _ = parse!("", "{:digit+}");
    let _ = parse!("", "{:digit*}");
    let _ = parse!("", list1(u8));
}
