//! A first `parse!` pattern for a text, derived from the text alone.
//!
//! `blocks` finds how lines are grouped, `line` finds what the lines of a group have in common, and `render` writes
//! that down. Each step compares all the samples of a thing: what is the same in all is text, what differs is a hole.

mod blocks;
mod column;
mod line;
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
        assert_eq!(suggestion.rust_type, "Vec<(u8, Option<i64>)>");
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
    fn no_structure_is_admitted() {
        let lines: Vec<String> = (1..40)
            .map(|depth| format!("{}{depth}{}", "[4,".repeat(depth), "]".repeat(depth)))
            .collect();
        let suggestion = suggest(&lines.join("\n"));
        assert_eq!(
            (suggestion.pattern().as_str(), suggestion.is_structured),
            ("lines(any)", false)
        );
    }
}
