use aoc_common::recipes::{Scoreboard, position_of};

#[test]
fn batches_are_the_scores_that_the_rules_give() {
    let mut expected = vec![3_u8, 7];
    let mut elves = [0, 1];
    while expected.len() < 200_000 {
        let sum = expected[elves[0]] + expected[elves[1]];
        expected.extend(sum.to_string().bytes().map(|digit| digit - b'0'));
        elves = elves.map(|at| (at + 1 + usize::from(expected[at])) % expected.len());
    }
    let mut board = Scoreboard::new();
    let mut scores = Vec::new();
    while scores.len() < expected.len() {
        scores.extend_from_slice(board.next_batch());
    }
    assert!(scores.starts_with(&expected));
}

#[test]
fn the_first_position_is_found_up_to_the_very_end() {
    assert_eq!(position_of(&[1, 2], &[1, 1, 2, 1, 2]), Some(1));
    assert_eq!(position_of(&[1, 2], &[0, 1, 2]), Some(1));
    assert_eq!(position_of(&[1, 2], &[2, 1]), None);
    assert_eq!(position_of(&[1, 2, 3], &[1]), None);
}
