//! Add up every run.

use itertools::Itertools;

use super::*;

#[day(9, part = 2, variant = "plain", with(preamble = 25))]
fn every_run(numbers: &[i64], preamble: usize) -> Result<i64> {
    limit(numbers.len(), 5000, "numbers")?;
    let invalid = numbers.windows(preamble + 1).find_map(|window| {
        let (&last, earlier) = window.split_last()?;
        let mut pairs = earlier.iter().array_combinations();
        if pairs.any(|[a, b]| a != b && a + b == last) { None } else { Some(last) }
    });
    let invalid = invalid.ok_or(format!("no number after the first {preamble} is invalid"))?;
    let mut weaknesses = Vec::new();
    for (start, &first) in numbers.iter().enumerate() {
        let mut sum = i128::from(first);
        let mut least = first;
        let mut greatest = first;
        for &number in &numbers[start + 1..] {
            sum += i128::from(number);
            least = least.min(number);
            greatest = greatest.max(number);
            if sum == i128::from(invalid) {
                weaknesses.push(least + greatest);
            }
        }
    }
    the_only(weaknesses, "run that adds up to the invalid number")
}
