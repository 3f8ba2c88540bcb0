use aoc_common::match_up;

#[test]
fn three_items_are_matched_whenever_some_order_fits() {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    for table in 0..1 << 9 {
        let options_of =
            |item: usize| (0..3).filter(|&option| table >> (3 * item + option) & 1 == 1).collect();
        let options: [Vec<usize>; 3] = [0, 1, 2].map(options_of);
        let fits = |order: &&[usize; 3]| (0..3).all(|item| options[item].contains(&order[item]));
        let mut fitting = orders.iter().filter(fits);
        match match_up(&options) {
            Some(chosen) => assert!(fitting.any(|order| chosen == order), "{options:?}"),
            None => assert_eq!(fitting.next(), None),
        }
    }
}
