//! 2022 days 1 to 10.

use super::{answers, refuses};

#[test]
fn an_input_without_one_answer_is_refused_with_the_cause() {
    refuses(&[
        ("2022 1 2", "5\n\n6", "no top 3 among 2 elves"),
        ("2022 2 1", "A X\nD Y", "given.txt:2:1"),
        ("2022 3 1", "abcab", "odd number of items"),
        ("2022 3 1", "abcd", "one shared item, found 0"),
        ("2022 3 1", "abba", "one shared item, found 2"),
        ("2022 3 1", "a1ab", "must be a letter"),
        ("2022 3 2", "aa\naa", "fewer than three elves"),
        ("2022 4 1", "1-2,9-3", "runs backwards"),
        ("2022 5 1", "[A]\n 1   2\n\nmove 1 from 2 to 1", "move 1: stack 2 is empty"),
        ("2022 5 2", "[A]\n 1   2\n\nmove 2 from 1 to 2", "move 1: stack 1 is empty"),
        ("2022 5 1", "[A]\n 1   2\n\nmove 1 from 1 to 3", "no stack 3"),
        ("2022 5 1", "[A]\n 1   3\n\nmove 1 from 1 to 2", "not numbered"),
        ("2022 5 1", "[A]\n[B] [C]\n 1   2 \n\nmove 1 from 1 to 2", "leading spaces"),
        ("2022 5 1", "[A]\n    [C]\n 1   2\n\nmove 1 from 2 to 1", "leading spaces"),
        ("2022 5 1", "[A]\n[B] [C]\n1   2\n\nmove 1 from 1 to 2", "leading spaces"),
        ("2022 6 1", "abcabcabc", "no marker"),
        ("2022 7 1", "$ ls\n5 a", "must begin with"),
        ("2022 7 1", "$ cd /\n$ cd ..", "nothing is above /"),
        ("2022 7 1", "$ cd /\n$ ls\n5 a\n$ ls\n6 a", "another size"),
        ("2022 7 1", "$ cd /\n$ cd a/b", "the name of one directory"),
        ("2022 8 1", "123\n45", "given.txt:2:"),
        ("2022 9 1", "R 4000000000", "the limit is 5000000"),
        ("2022 9 1 --with knots=0", "R 1", "from 1 to"),
        ("2022 10 1", "noop\naddx 4", "ends after 3 cycles"),
        ("2022 10 2", &"noop\n".repeat(239), "before the screen is drawn"),
        ("2022 10 2", &"noop\n".repeat(240), "not all letters"),
    ]);
}

#[test]
fn an_odd_input_with_one_answer_gets_it() {
    answers(&[
        ("2022 1 1", "18446744073709551615\n1", "18446744073709551616"),
        ("2022 3 2", "abc\ncde\nfgc", "3"),
        ("2022 5 1", "[A]\n[B] [C]\n 1   2\n\nmove 1 from 1 to 2", "BA"),
        ("2022 5 1", "[A]\n[B]\n 1   2\n\nmove 2 from 1 to 1", "A"),
        ("2022 7 2", "$ cd /\n$ ls\ndir a\n9 b\n$ cd a\n$ ls\n4 c", "4"),
        ("2022 9 1", "R 100000\nU 100000", "199999"),
        ("2022 9 1 --with knots=1", "R 0\nL 2", "3"),
    ]);
}
