//! A first `parse!` pattern for a text, derived from the text alone.
//!
//! `blocks` finds how lines are grouped, `line` finds what the lines of a group have in common, and `render` writes
//! that down. Each step compares all the samples of a thing: what is the same in all is text, what differs is a hole.

mod blocks;
mod clause;
mod column;
mod fields;
mod fuel;
mod line;
mod nested;
mod overrun;
mod picture;
mod record;
mod render;
mod search;
mod shape;
mod token;

pub(crate) struct Suggestion {
    /// What follows the text in `parse!(text, ...)`: the pattern, then each rule that it names.
    pub arguments: Vec<String>,
    /// The type of what it reads, with lifetimes elided.
    pub rust_type: String,
    /// False if some lines are just read as `any`.
    pub is_structured: bool,
}

impl Suggestion {
    /// The pattern and its rules on one line.
    pub fn pattern(&self) -> String {
        self.arguments.join(", ")
    }
}

pub(crate) fn suggest(text: &str) -> Suggestion {
    render::render(&blocks::whole(text))
}

#[cfg(test)]
mod tests {
    use super::suggest;

    #[track_caller]
    fn assert_suggests(cases: &[(&str, &str)]) {
        for (text, pattern) in cases {
            assert_eq!(suggest(text).pattern(), *pattern, "for {text:?}");
        }
    }

    #[test]
    fn what_is_constant_stays_text() {
        assert_suggests(&[
            (
                "ship Ada weighs -40 kg\nship Bo weighs 7 kg",
                r#"lines("ship {:word} weighs {:i64} kg")"#,
            ),
            ("3x14\n10x2", r#"lines("{:i64}x{:i64}")"#),
            ("at < 5,-2>\nat <-15, 3>", r#"lines("at <{:i64},{:i64}>")"#),
            ("{\"a\\\": 1}\n{\"b\\\": 2}", r#"lines("{{\"{:char}\\\": {:i64}}}")"#),
            ("Gold: 3\nShort swords: 12", r#"("Gold: {:i64}", "Short swords: {:i64}")"#),
        ]);
    }

    #[test]
    fn what_repeats_is_a_list() {
        assert_suggests(&[
            ("ab: 1 2 3\ncd: 4", r#"lines("{:word}: {:i64 ...}")"#),
            ("Ada has 1, 2, 3 kg\nBob has 4 kg", r#"lines("{:word} has {:i64, ...} kg")"#),
            ("1-2,30-41,5-6,8-9", r#"list("{:i64}-{:i64}", ",")"#),
            (
                "box 1: 2 nuts, 3 figs, 4 plums\nbox 2: 1 figs",
                r#"lines("box {:i64}: {:item, ...}"), item = "{:i64} {:word}""#,
            ),
        ]);
    }

    #[test]
    fn two_or_three_numbers_with_commas_are_a_point() {
        assert_suggests(&[
            ("3,-14\n10,2", "lines(Point)"),
            ("3,14,0\n10,2,71", "lines(Point3)"),
            ("3,14,0,5\n10,2,71,8", r#"lines("{:i64},{:i64},{:i64},{:i64}")"#),
            ("a: 1,2 -> 3,4 -> 5,6\nb: 7,8 -> 9,1", r#"lines("{:char}: {:Point -> ...}")"#),
        ]);
        assert_eq!(suggest("3,-14\n10,2").rust_type, "Vec<Point>");
    }

    #[test]
    fn kinds_of_line_are_alternatives_of_one_type() {
        let suggestion = suggest("wait\njump 3\nwait\njump -1\njump 2\nwait");
        assert_eq!(
            suggestion.pattern(),
            r#"lines(one_of("jump {a:i64}" => (0, Some(a)), "wait" => (1, None)))"#
        );
        assert_eq!(suggestion.rust_type, "Vec<(i32, Option<i64>)>");
    }

    #[test]
    fn only_a_picture_is_a_grid() {
        assert_suggests(&[
            ("#.S\n..#", "grid"),
            ("90210\n31415\n27182\n16180\n14142", "grid(digit)"),
            ("  /\\\n /  \\\n/____\\", "drawing"),
            ("ab-cd\nef-gh\nij-kl\nmn-op", r#"lines("{:word}-{:word}")"#),
            ("1200\n3400\n5600", "lines(i64)"),
        ]);
    }

    #[test]
    fn blank_lines_make_sections() {
        assert_suggests(&[
            ("1\n2\n\n3\n\n4\n5", "sections(lines(i64))"),
            ("#.\n.#\n\n<>^^v", "(grid, many(Direction))"),
            ("map 1:\n#.\n..\n\nmap 2:\n##\n.#", r#"sections(("map {:i64}:", grid))"#),
        ]);
    }

    #[test]
    fn a_repetition_never_runs_on_into_what_follows_it() {
        assert_suggests(&[(
            "1:\n#..\n##.\n\n2:\n.#.\n###\n\n3:\n##.\n#..\n\n4x4: 1\n5x6: 2",
            r#"(sections(("{:i64}:", grid)), lines("{:i64}x{:i64}: {:i64}"))"#,
        )]);
        // A grid would read the last lines too, and then refuse them for their lengths.
        let pattern =
            suggest("#.\n##\n\n.#\n##\n\n##\n#.\n\nturn 4 times, then stop\nturn 5 times")
                .pattern();
        assert!(!pattern.contains("grid"), "{pattern}");
    }

    #[test]
    fn what_repeats_is_not_copied_out_for_each_length() {
        assert_suggests(&[
            ("ab-cd-12[x1]\nef-345[y2]\ngh-ij-kl-6[zed]", r#"lines("{:any}-{:i64}[{:word}]")"#),
            (
                "ab<cd>ef\ngh<ij>kl<mn>op\nqr<st>uv<wx>yz<ab>cd\nef<gh>ij",
                r#"lines("{:word}{:item...}"), item = "<{:word}>{:word}""#,
            ),
        ]);
    }

    #[test]
    fn named_fields_in_any_order_are_a_map() {
        assert_suggests(&[
            (
                "age:7 hat:#f0\ntall:9cm\n\ntall:4 age:12\n\nhat:red\nage:3\n\nage:1",
                r#"sections(list("{:word}:{:any}", one_of(" ", "\n")) as std::collections::BTreeMap)"#,
            ),
            (
                "figs=1 nuts=2\nnuts=30\nnuts=4 figs=-5",
                r#"lines(list("{:word}={:i64}", " ") as std::collections::BTreeMap)"#,
            ),
            ("figs=1 nuts=2\nfigs=3 nuts=4", r#"lines("figs={:i64} nuts={:i64}")"#),
        ]);
    }

    #[test]
    fn a_clause_that_some_lines_lack_is_optional() {
        assert_suggests(&[
            (
                "Red Team:\n3 elves (fond of figs, nuts; tired of soup) carry 40 kg\n12 elves carry 5 kg\n\n\
                 Visitors:\n7 elves (tired of rice, figs, jam) carry 9 kg\n2 elves (fond of jam) carry 61 kg",
                r#"sections(("{:any}:", lines("{:i64} elves {:clause?} carry {:i64} kg"))), item = "{:word} of {:word, ...}", clause = "({:item; ...})""#,
            ),
            (
                "Ada walks 3 km\nBob after 2 naps walks 14 km\nCyd after 10 naps walks 5 km",
                r#"lines("{:word} {:clause?} walks {:i64} km"), clause = "after {:i64} naps""#,
            ),
        ]);
    }

    #[test]
    fn a_run_of_marks_is_a_class() {
        assert_suggests(&[(
            "if 3 <= 14\nif 20 != 5\nif 7 > 1",
            r#"lines("if {:i64} {:[!<=>]+} {:i64}")"#,
        )]);
    }

    #[test]
    fn any_operand_may_be_a_number_or_a_name() {
        let program = "mov q 4\nout q\nmov r q\nhalt\nmov q -1\nout 7\nmov r 2\nout r";
        assert_eq!(suggest(program).rust_type, "Vec<(&str, Vec<Result<i64, &str>>)>");
    }

    #[test]
    fn names_and_columns_stay_whole() {
        assert_suggests(&[
            ("p07: 1\nq12: 0", r#"lines("{:word}: {:i64}")"#),
            ("471 20  6\n 35 918 52\n  2 7   44\n+   *   +", "drawing"),
            ("471  20  6\n 35 918 52\n  2   7 44", r#"lines("{:i64} {:i64} {:i64}")"#),
        ]);
    }

    #[test]
    fn nested_brackets_get_a_recursive_rule() {
        let rule = |values: &str, [open, close]: [char; 2], separator: &str| {
            format!(
                "nested: Vec<Result<i64, char>> = one_of({values}, \"{open}{{inside:nested{separator}...}}{close}\" \
                 => [vec![Err('{open}')], inside.concat(), vec![Err('{close}')]].concat())"
            )
        };
        let (number, mark) = (r#""{n:i64}" => vec![Ok(n)]"#, r#""{c:char}" => vec![Err(c)]"#);
        assert_eq!(
            suggest("[4,[[],15]]\n[[2]]").arguments,
            ["lines(nested)".to_owned(), rule(number, ['[', ']'], ",")]
        );
        assert_eq!(
            suggest("4 * (2 + (1 - 3))\n(7) + 2").arguments[1],
            rule(&format!("{number}, {mark}"), ['(', ')'], " ")
        );
        // Here a number would take the minus for its sign.
        assert_eq!(suggest("4*(2+(1-3))").arguments[1], rule(mark, ['(', ')'], ""));
    }

    #[test]
    fn noise_uses_up_its_share_of_the_search_and_no_more() {
        let mut rng = crate::Rng::new(1);
        let noise: String = (0..100_000).map(|_| char::from(rng.range(b' '..b'~'))).collect();
        assert_eq!(suggest(&noise).pattern(), "lines(any)");
    }

    #[test]
    fn a_text_too_long_to_search_is_read_as_it_is() {
        assert_eq!(suggest(&"1,2\n".repeat(2_000_000)).pattern(), "lines(any)");
    }

    #[test]
    fn no_structure_is_admitted() {
        let lines: Vec<String> = (1..40)
            .map(|depth| format!("{}{depth}{}", "[4,".repeat(depth), ")".repeat(depth % 7)))
            .collect();
        let suggestion = suggest(&lines.join("\n"));
        assert_eq!(
            (suggestion.pattern().as_str(), suggestion.is_structured),
            ("lines(any)", false)
        );
    }
}
