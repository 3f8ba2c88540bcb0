//! Trash Compactor: keep the worksheet as a grid, since the blanks say which column a digit is in. Cut it
//! at the empty columns, and read each problem once by rows and once by columns.

mod reference;

use aoc_core::prelude::*;

#[input]
fn worksheet(text: &str) -> Result<Grid<u8>> {
    let is_foreign = |byte| !matches!(byte, b'0'..=b'9' | b'+' | b'*' | b' ' | b'\r' | b'\n');
    let sheet = parse!(text, drawing)?;
    match text.bytes().position(is_foreign) {
        Some(at) => Err(Error::at(&text[at..], "expected a digit, a blank, `+` or `*`")),
        None => Ok(sheet),
    }
}

#[day(6, answer = (803566563300858, 1769088939875933))]
#[example(answer = (49682, 19581))]
fn grand_totals(sheet: &Grid<u8>) -> Result<(u128, u128)> {
    let mut rows: Vec<_> = sheet.rows().collect();
    let signs = rows.pop().filter(|_| !rows.is_empty()).ok_or("there are no numbers")?;
    let is_empty = |x: usize| signs[x] == b' ' && rows.iter().all(|row| row[x] == b' ');

    let (mut by_rows, mut by_columns, mut left) = (0, 0, 0);
    for right in (0..=signs.len()).filter(|&x| x == signs.len() || is_empty(x)) {
        if left < right {
            let sign = signs[left..right].trim_ascii();
            let across = rows.iter().map(|row| number(row[left..right].trim_ascii().iter()));
            let column = |x: usize| rows.iter().map(move |row| &row[x]).filter(|&&c| c != b' ');
            let down = (left..right).map(|x| number(column(x)));
            let Some((across, down)) = solve(sign, across).zip(solve(sign, down)) else {
                bail!("the problem at column {} needs a number in each row, then a sign", left + 1);
            };
            (by_rows, by_columns) = (by_rows + across, by_columns + down);
        }
        left = right + 1;
    }
    Ok((by_rows, by_columns))
}

fn solve(sign: &[u8], numbers: impl Iterator<Item = Option<u128>>) -> Option<u128> {
    match sign {
        b"+" => numbers.sum(),
        b"*" => numbers.product(),
        _ => None,
    }
}

fn number<'a>(symbols: impl Iterator<Item = &'a u8>) -> Option<u128> {
    let mut digits = symbols.map(|&symbol| char::from(symbol).to_digit(10).map(u64::from));
    let first = digits.next()??;
    digits.try_fold(first, |number, digit| Some(10 * number + digit?)).map(u128::from)
}
