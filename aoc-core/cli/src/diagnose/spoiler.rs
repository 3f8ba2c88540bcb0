//! Whether a case would give away the answer to the user's own input.

use rustc_hash::FxHashSet;

use super::reply::is_same;

/// In bytes. Most of so short an input is the puzzle's wording, which every case has too.
const SHORT: usize = 300;
/// Texts are compared by their stretches of so many bytes.
const STRETCH: usize = 16;

/// The user's input, and its answer if that is known.
pub(super) struct Secret {
    pub text: String,
    pub answer: Option<String>,
}

impl Secret {
    pub fn is_answer(&self, answer: Option<&str>) -> bool {
        self.answer.as_deref().zip(answer).is_some_and(|(a, b)| is_same(a, b))
    }

    /// Whether the case has most of the input in it, so that the one answer might be worked out from the other.
    pub fn is_close_to(&self, case: &str) -> bool {
        if 2 * case.len() <= self.text.len() {
            return false;
        }
        if self.text.len() <= SHORT {
            let own = FxHashSet::from_iter(words(&self.text));
            return words(case).all(|word| own.contains(word));
        }
        // Length alone says nothing: some puzzles have inputs of one size only.
        let [own, other] =
            [&self.text, case].map(|text| FxHashSet::from_iter(text.as_bytes().windows(STRETCH)));
        2 * own.intersection(&other).count() > own.len()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', '\n'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn most_of_the_input_is_too_close() {
        let is_close = |text: &str, case: &str| {
            Secret { text: text.to_owned(), answer: None }.is_close_to(case)
        };
        assert!(is_close(&"17 4\n".repeat(100), &"17 4\n".repeat(60)));
        assert!(!is_close(&"17 4\n".repeat(100), &"17 4\n".repeat(10)));
        assert!(!is_close(&"17 4\n".repeat(100), &"52 9\n".repeat(100)));
        assert!(is_close("31A\n52A\n77A", "31A\n77A"));
        assert!(!is_close("The sleigh starts at 8", "The sleigh starts at 1"));
        assert!(!is_close(&"#.#..\n".repeat(100), &format!("#.#..\n{}", ".....\n".repeat(99))));
    }
}
