//! Our MD5 against that of the crate `md5`.

use aoc_common::md5::{Digest, Message, digests, stretched, with_zeros};

fn expected(text: &str) -> Digest {
    Digest(u128::from_be_bytes(md5::compute(text).0))
}

fn key(length: usize) -> String {
    ('a'..='w').cycle().take(length).collect()
}

#[test]
fn texts_of_mixed_lengths_are_hashed_together() {
    let texts: Vec<_> = (0..200).map(key).collect();
    let messages: Vec<_> = texts.iter().map(|text| Message::new(text.as_bytes())).collect();
    assert_eq!(digests(&messages), texts.iter().map(|text| expected(text)).collect::<Vec<_>>());
}

#[test]
fn numbers_may_lie_anywhere_in_a_block() {
    for key in (0..70).map(key) {
        for numbers in [0..12, 98..102, 998..1002, 9998..10_002, u64::MAX - 2..u64::MAX] {
            let each = numbers.clone().map(|n| (n, expected(&format!("{key}{n}"))));
            assert_eq!(
                stretched(key.as_bytes(), numbers, 0).collect::<Vec<_>>(),
                each.collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn stretching_hashes_the_digits_again() {
    let again = |hash: Digest| expected(&format!("{:032x}", hash.0));
    let each = (0..250).map(|n| (n, again(again(expected(&format!("salt{n}"))))));
    assert!(stretched(b"salt", 0..250, 2).eq(each));
}

#[test]
fn every_hash_with_enough_zeros_is_found_in_order() {
    let all: Vec<_> = (7..21_000).map(|n| (n, expected(&format!("door{n}")))).collect();
    for zeros in [0, 1, 2, 3, 9, 40] {
        let enough = all.iter().copied().filter(|(_, hash)| hash.0.leading_zeros() >= 4 * zeros);
        assert!(with_zeros(b"door", zeros, 7..21_000).eq(enough), "{zeros} zeros");
    }
}

#[test]
fn digits_are_counted_from_the_left() {
    let hash = Digest(0x00a0_0000_0000_0000_0000_0000_0000_0007);
    assert_eq!((hash.leading_zeros(), hash.digit(2), hash.digit(31)), (2, 10, 7));
}

#[test]
fn runs_are_found_up_to_both_ends() {
    let hash = Digest(0x0001_2777_7345_6789_abcd_ef88_1234_5600);
    assert_eq!(Vec::from_iter(hash.run_starts(2)), [0, 1, 5, 6, 7, 22, 30]);
    assert_eq!(Vec::from_iter(hash.run_starts(3)), [0, 5, 6]);
    assert_eq!(hash.run_starts(5).next(), None);
}
