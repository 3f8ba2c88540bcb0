//! The travelling salesman's problem.

use aoc_common::cheapest_round_trip;

#[test]
fn a_trip_goes_the_cheaper_way_round() {
    let costs = [vec![0, 1, 50], vec![20, 0, -7], vec![4, 30, 0]];
    assert_eq!(cheapest_round_trip(&costs), 1 - 7 + 4);
}

#[test]
fn two_places_are_there_and_back_and_one_is_free() {
    assert_eq!(cheapest_round_trip(&[vec![0, 3], vec![5, 0]]), 8);
    assert_eq!(cheapest_round_trip(&[vec![9]]), 0);
}
