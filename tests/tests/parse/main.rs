//! `parse!` as its users see it.

use aoc_core::prelude::*;

#[derive(Debug, PartialEq)]
enum Tree {
    Leaf(u8),
    Branch(Vec<Tree>),
}

#[test]
fn the_constructs_work_together() -> Result<()> {
    use Tree::*;
    assert_eq!(parse!("1\n2\n\n3\n", sections(lines(u32)))?, [vec![1, 2], vec![3]]);
    let pairs: Vec<[u32; 2]> = parse!(String::from("1-2 \r\n3-4"), lines("{a}-{b}" => [a, b]))?;
    assert_eq!(pairs, [[1, 2], [3, 4]]);
    let trees = parse!("[1,[]]\n7", sections((tree, tree)),
        tree: Tree = one_of("{n}" => Leaf(n), "[{v:tree,...}]" => Branch(v)))?;
    assert_eq!(trees, [(Branch(vec![Leaf(1), Branch(vec![])]), Leaf(7))]);
    let (map, moves): (_, Vec<(&str, Vec<&str>)>) =
        parse!("  a\nb\n\nx to bins y, z", (drawing, lines("{} to bin{'s'?} {, ...}")))?;
    assert_eq!((map.cells(), moves), (&b"  ab  "[..], vec![("x", vec!["y", "z"])]));
    assert_eq!(parse!("12\n34", grid(digit))?.cells(), [1, 2, 3, 4]);
    assert_eq!(parse!("a-b-3[x]", "{:any}-{:u8}[{:any}]")?, ("a-b", 3, "x"));
    assert_eq!(parse!("1,2 -> 3,4", "{:Point -> ...}")?.len(), 2);
    assert_eq!(parse!("a f(1) f(x) f(2)", scan("f({:u8})"))?, [1, 2]);
    assert_eq!(parse!("a\n  b 1\n\na b 2", lines(wrapped("a b {:u8}")))?, [1, 2]);
    assert_eq!(parse!("ab", nom(nom::character::complete::alpha1))?, "ab");
    assert_eq!(parse!("<>", many(Direction))?, [Direction::Left, Direction::Right]);
    let numbers: Vec<i32> = parse!("x=-1 a-2", ints)?;
    assert_eq!(numbers, [-1, 2]);
    let odd = parse!("4", "{n:u8}" => { ensure!(n % 2 == 1, "even"); u8::try_from(n)? });
    assert!(odd.unwrap_err().to_string().starts_with("even"));
    Ok(())
}
