//! Texts that would overflow the stack or take for ever, if a pattern let them.
//!
//! Nothing here is timed. Reading too much is refused with an error of its own, so an ordinary
//! outcome on a long text shows that the work stayed in step with it.

use aoc_core::prelude::*;

use crate::support::failure;

const LONG: usize = 200_000;
const REFUSAL: &str = "reads this part of the text over and over";

fn nested(depth: usize) -> String {
    format!("{}1{}", "(".repeat(depth), ")".repeat(depth))
}

fn depth(text: &str) -> Result<usize> {
    parse!(text, tree, tree: usize = one_of(
        "{_:u8}" => 0,
        "({depths:tree,...})" => depths.iter().max().unwrap_or(&0) + 1,
    ))
}

#[test]
fn nesting_stops_at_500() {
    assert_eq!(depth(&nested(500)).unwrap(), 500);
    assert_eq!(failure(depth(&nested(501))), "1:502 this is nested more than 500 deep");
    assert_eq!(failure(depth(&"(".repeat(LONG))), "1:502 this is nested more than 500 deep");
}

#[test]
fn nesting_through_several_rules_reaches_500() {
    let sum = |text: &str| {
        parse!(text, sum,
            sum: u64 = "{terms:product + ...}" => terms.iter().sum(),
            product: u64 = "{first:atom}{rest:factor...}" => first * rest.iter().product::<u64>(),
            factor = " * {:atom}",
            atom = one_of(u64, "({:sum})"))
    };
    assert_eq!(sum(&nested(500)).unwrap(), 1);
    assert!(failure(sum(&nested(501))).contains("nested more than 500 deep"));
}

#[test]
fn large_values_do_not_overflow_the_stack() {
    let read = parse!(nested(LONG), tree, tree = one_of("1" => [0_u8; 4096], "({:tree})"));
    assert!(failure(read).contains("this is nested more than"));
}

#[test]
fn exponential_backtracking_is_refused() {
    let read = |text: &str| parse!(text, tree, tree = one_of("1", "({_:tree})", "({_:tree})!"));
    assert!(read(&nested(10)).is_ok());
    assert!(failure(read(&nested(100))).contains(REFUSAL));
}

#[test]
fn quadratic_rereading_is_refused() {
    assert!(failure(parse!("1,".repeat(LONG / 10), scan("{:u8,...}!"))).contains(REFUSAL));
}

#[test]
fn a_near_miss_for_any_is_read_once() {
    let ends = |message: String| message.ends_with("but the text ends");
    assert!(ends(failure(parse!("a ".repeat(LONG) + "a", "{_} {_} {_} {_}!"))));
    assert!(ends(failure(parse!("a".repeat(LONG), "{_}{_:word}!"))));
    assert!(ends(failure(parse!(format!("a{}b", " ".repeat(LONG)), "{_} b!{_}"))));
}

#[test]
fn a_near_miss_for_scan_is_read_once() {
    assert_eq!(parse!("<".repeat(LONG), scan("<{:any}>")).unwrap().len(), 0);
    assert_eq!(parse!("a".repeat(LONG) + " b=1", scan("{:word}={:u8}")).unwrap(), [("b", 1)]);
    assert_eq!(parse!("f(1,".repeat(LONG), scan("f({:u8},{:u8})")).unwrap().len(), 0);
}

#[test]
fn long_runs_of_blanks_are_read_once() {
    let text = format!("a{0}b{0}", " ".repeat(LONG));
    assert_eq!(parse!(text, many(char)).unwrap().len(), LONG + 2);
}

#[test]
fn a_drawing_cannot_be_padded_out_of_memory() {
    let text = "#".repeat(LONG) + &"\n#".repeat(LONG);
    assert!(failure(parse!(text, drawing)).ends_with("is nearly all padding"));
}
