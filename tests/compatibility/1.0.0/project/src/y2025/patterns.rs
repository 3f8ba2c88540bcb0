use aoc_core::prelude::*;

#[test]
fn templates() -> Result<()> {
    let inferred: (i8, f64, char, &str, String, Direction, Point, Point3) = parse!("-1  2.5 x ab cd ^ 1,2 1,2,3", "{} {} {} {} {} {} {} {}")?;
    assert_eq!(inferred, (-1, 2.5, 'x', "ab", "cd".to_owned(), Direction::Up, Point::new(1, 2), Point3::new(1, 2, 3)));
    assert_eq!(parse!("{2} cats\r\nskip 9  !", "{{{:u8}}} cat{'s'?}\n{_} {_:u8}{'  '}!")?, 2);
    assert_eq!(parse!("a;", "{:char}{:u8?};")?, ('a', None));
    assert_eq!(parse!("[ab] 1, 2", "[{:char...}] {:u8, ...}")?, (vec!['a', 'b'], vec![1, 2]));
    assert_eq!(parse!("3-ff", "{n:u32}-{code:word}" => n + u32::from_str_radix(code, 16)?)?, 258);
    assert!(parse!("300", u8).is_err());
    Ok(())
}

#[test]
fn built_ins() -> Result<()> {
    let bases: (u8, u8) = parse!("1f 101", "{:hex} {:bin}")?;
    assert_eq!(bases, (31, 5));
    assert_eq!(parse!("7 a-b-4", "{:digit} {:any}-{:usize}")?, (7, "a-b", 4));
    assert_eq!(parse!("1.5 N 1,2 1,2,3 s", "{:f32} {:Direction} {:Point} {:Point3} {:String}")?.1, Direction::Up);
    let numbers: Vec<i32> = parse!("x=-3, 4-5", ints)?;
    assert_eq!(numbers, [-3, 4, 5]);
    assert_eq!(parse!("#.\n.#", grid)?.to_string(), "#.\n.#");
    assert_eq!(parse!(" #\n###", drawing)?.to_string(), " # \n###");
    Ok(())
}

#[test]
fn combinations() -> Result<()> {
    assert_eq!(parse!("Top\n\n1\n2\n\n3", ("Top", sections(lines(u8))))?, [vec![1, 2], vec![3]]);
    assert_eq!(parse!("12\n34", grid(digit))?.cells(), [1, 2, 3, 4]);
    assert_eq!(parse!("n,ne", list(one_of("n" => 1, "ne" => 2), ","))?, [1, 2]);
    assert_eq!(parse!("<>", many(Direction))?, [Direction::Left, Direction::Right]);
    assert_eq!(parse!("x(1)y(z)(2)", scan("({:u8})"))?, [1, 2]);
    assert_eq!(parse!("from 1\n  to 2", wrapped("from {:u8} to {:u8}"))?, (1, 2));
    assert_eq!(parse!("abc", nom(length))?, 3);
    assert_eq!(parse!("[1,[2,3]]", sum, sum: u32 = one_of(u32, "[{all:sum,...}]" => all.iter().sum()))?, 6);
    Ok(())
}

fn length(text: &str) -> nom::IResult<&str, usize> {
    Ok((&text[text.len()..], text.len()))
}
