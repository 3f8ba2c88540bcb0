use aoc_core::prelude::*;

pub struct WeighingResult(pub Vec<u32>);

#[input]
fn weights(text: &[u8]) -> WeighingResult {
    WeighingResult(
        text.iter()
            .filter(|byte| byte.is_ascii_digit())
            .map(|digit| u32::from(digit - b'0'))
            .collect(),
    )
}

#[day(1, answer = (2, "24"))]
#[example(answer = (3, _), indented = "
    5
    3
")]
fn lightest_and_total(weights: &WeighingResult) -> Result<(Option<u32>, u32)> {
    Ok((weights.0.iter().copied().min(), weights.0.iter().sum()))
}

#[day(1, variant = "plain", input = raw)]
fn from_text(text: &str) -> Option<(u32, u32)> {
    let weights = text.chars().filter_map(|digit| digit.to_digit(10));
    Some((weights.clone().min()?, weights.sum()))
}
