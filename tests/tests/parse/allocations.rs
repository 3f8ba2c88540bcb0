//! Nothing is allocated but the result.

use allocation_counter::measure;
use aoc_core::prelude::*;

#[test]
fn a_result_without_a_vec_needs_no_allocation() {
    let text = "big box: [[x]] costs 12 coins";
    let used = measure(|| {
        let read = parse!(text, "{:any}: {:inner} costs {:price} coin{'s'?}",
            inner = one_of(word, "[{:inner}]"),
            price = one_of("nothing" => 0, "{n:u32}" => u8::try_from(n)?));
        let (name, inner, price) = read.unwrap();
        assert_eq!(
            (name.as_ptr(), inner.as_ptr(), price),
            (text.as_ptr(), text[11..].as_ptr(), 12)
        );
    });
    assert_eq!(used.count_total, 0);
}

#[test]
fn an_array_needs_no_allocation() {
    let used = measure(|| assert_eq!(parse!("1, 2 @ 3", ints as [u8; 3]).unwrap(), [1, 2, 3]));
    assert_eq!(used.count_total, 0);
}

#[test]
fn memory_is_that_of_the_vecs_at_any_size() {
    for count in [300, 3_000, 30_000] {
        let text = "ab: 1 2 3\n".repeat(count);
        let parsed = measure(|| drop(parse!(text, lines("{:word}: {:u32 ...}")).unwrap()));
        let built = measure(|| {
            let mut rows = Vec::new();
            (0..count).for_each(|_| rows.push(("ab", Vec::<u32>::with_capacity(4))));
        });
        assert!(built.count_total > count as u64, "allocations are not counted");
        assert_eq!((parsed.count_total, parsed.bytes_max), (built.count_total, built.bytes_max));
    }
}
