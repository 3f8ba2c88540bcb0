//! A day's year, worked out at compile time.

/// The last year in the module's path, or else the one in `AOC_YEAR`.
pub const fn find_year(module_path: &str, variable: Option<&str>) -> Option<u16> {
    match (last_year(module_path), variable) {
        (None, Some(variable)) => last_year(variable),
        (year, _) => year,
    }
}

/// The last run of exactly four digits that could be a year of Advent of Code.
const fn last_year(text: &str) -> Option<u16> {
    let bytes = text.as_bytes();
    let (mut found, mut at) = (None, 0);
    while at < bytes.len() {
        let (start, mut number) = (at, 0_u16);
        while at < bytes.len() && bytes[at].is_ascii_digit() {
            number = number.saturating_mul(10).saturating_add((bytes[at] - b'0') as u16);
            at += 1;
        }
        if at - start == 4 && matches!(number, 2015..=2999) {
            found = Some(number);
        }
        at += 1;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_year_in_the_path_wins_then_the_variable() {
        assert_eq!(find_year("aoc2021::y2022::day16", Some("2023")), Some(2022));
        assert_eq!(find_year("aoc_2021::grid1000::n202299", None), Some(2021));
        assert_eq!(find_year("aoc::day16", Some("2023")), Some(2023));
        assert_eq!(find_year("aoc::day16", Some("23")), None);
    }
}
