//! What all real inputs of a puzzle have, and right programs count on, but our solver does without.

use std::collections::BTreeMap;

use crate::date::Date;

#[derive(Clone, Copy)]
pub(super) struct Promise {
    /// Is given a text and its answer.
    pub is_kept_by: fn(&str, &str) -> bool,
    /// False if a case is shorter without it, and still fair to most programs. Then it is asked for only if the suspect may be right.
    pub is_needed: bool,
}

pub(super) fn of(Date { year, day }: Date, part: u8) -> Option<Promise> {
    let is_kept_by = match (year, day) {
        (2019, 4) => has_six_digits,
        (2020, 7) => has_usual_wording,
        (2021, 11) if part == 2 => takes_over_100_steps,
        (2021, 14) => has_rule_for_each_pair,
        (2021, 22) => is_inside_or_outside,
        (2022, 5) => leaves_no_stack_empty,
        (2022, 7) => is_too_full_for_update,
        (2023, 1) => has_digit_on_each_line,
        _ => return None,
    };
    let is_needed =
        !matches!((year, day, part), (2021, 22, 2) | (2022, 5, _) | (2022, 7, 1) | (2023, 1, _));
    Some(Promise { is_kept_by, is_needed })
}

fn has_six_digits(range: &str, _: &str) -> bool {
    range.split('-').all(|end| end.len() == 6)
}

/// Part 2 often goes on from the 100 steps of part 1.
fn takes_over_100_steps(_: &str, steps: &str) -> bool {
    steps.parse::<u64>().is_ok_and(|steps| steps > 100)
}

/// A colour is two words, and "bags" stands after any number but 1.
fn has_usual_wording(rules: &str, _: &str) -> bool {
    let is_usual = |content: &str| match Vec::from_iter(content.split(' '))[..] {
        [count, _, _, noun] => (count == "1") == (noun == "bag"),
        _ => content == "no other bags",
    };
    rules.lines().all(|rule| {
        let Some((colour, contents)) = rule.split_once(" bags contain ") else { return false };
        colour.split(' ').count() == 2 && contents.trim_end_matches('.').split(", ").all(is_usual)
    })
}

/// For each pair that the polymer ever has.
fn has_rule_for_each_pair(manual: &str, _: &str) -> bool {
    let Some((template, rules)) = manual.split_once("\n\n") else { return false };
    let mut unused = BTreeMap::new();
    for rule in rules.lines() {
        if let &[left, right, .., middle] = rule.as_bytes() {
            unused.insert([left, right], Some(middle));
        }
    }
    let mut pairs = Vec::from_iter(template.as_bytes().array_windows().copied());
    while let Some([left, right]) = pairs.pop() {
        let Some(rule) = unused.get_mut(&[left, right]) else { return false };
        if let Some(middle) = rule.take() {
            pairs.extend([[left, middle], [middle, right]]);
        }
    }
    true
}

/// No cuboid crosses the edge of the region that part 1 looks at.
fn is_inside_or_outside(steps: &str, _: &str) -> bool {
    steps.lines().all(|step| {
        let words = step.split(['=', '.', ',']);
        let ends = Vec::from_iter(words.filter_map(|word| word.parse::<i64>().ok()));
        let is_inside = ends.iter().all(|end| (-50..=50).contains(end));
        let is_outside = ends.as_chunks().0.iter().any(|&[low, high]| high < -50 || low > 50);
        is_inside || is_outside
    })
}

fn leaves_no_stack_empty(drawing: &str, tops: &str) -> bool {
    let numbers = drawing.lines().take_while(|line| !line.is_empty()).last();
    numbers.is_some_and(|numbers| numbers.split_whitespace().count() == tops.len())
}

fn is_too_full_for_update(session: &str, _: &str) -> bool {
    let sizes = session.lines().filter_map(|line| line.split(' ').next()?.parse::<u64>().ok());
    (40_000_001..=70_000_000).contains(&sizes.fold(0, u64::saturating_add))
}

/// Part 2 needs none, but a program may run its part 1 first.
fn has_digit_on_each_line(document: &str, _: &str) -> bool {
    document.lines().all(|line| line.contains(|c: char| c.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_is_worded_as_real_ones_are() {
        let is_usual = |rule| has_usual_wording(rule, "");
        assert!(is_usual("wet ash bags contain 1 dry ash bag, 2 odd ink bags."));
        assert!(is_usual("wet ash bags contain no other bags."));
        assert!(!is_usual("ash bags contain no other bags."));
        assert!(!is_usual("wet ash bags contain 1 ash bag."));
        assert!(!is_usual("wet ash bags contain 1 dry ash bags."));
    }

    #[test]
    fn a_pair_that_only_comes_later_needs_its_rule_too() {
        assert!(has_rule_for_each_pair("XY\n\nXY -> X\nXX -> X\nZZ -> Y", ""));
        assert!(!has_rule_for_each_pair("XY\n\nXY -> X", ""));
    }

    #[test]
    fn a_cuboid_does_not_cross_the_edge() {
        assert!(is_inside_or_outside(
            "on x=-50..5,y=1..6,z=1..50\noff x=1..90,y=51..60,z=1..2",
            ""
        ));
        assert!(!is_inside_or_outside("on x=1..5,y=1..6,z=1..51", ""));
    }

    #[test]
    fn a_word_for_a_digit_is_not_enough() {
        assert!(has_digit_on_each_line("a1\n2six", ""));
        assert!(!has_digit_on_each_line("a1\nsix", ""));
    }

    #[test]
    fn each_stack_has_a_crate_on_top() {
        let drawing = "[X]    \n[Y] [Z]\n 1   2 \n\nmove 1 from 1 to 2";
        assert!(leaves_no_stack_empty(drawing, "YX"));
        assert!(!leaves_no_stack_empty(drawing, "Y"));
    }
}
