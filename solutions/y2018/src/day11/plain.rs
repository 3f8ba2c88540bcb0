//! Try every square, by sliding it along the sums of its columns.

use aoc_core::prelude::*;

const SIDE: usize = 300;

fn power(x: usize, y: usize, serial: u64) -> i32 {
    let rack = x as u128 + 10;
    ((rack * y as u128 + u128::from(serial)) * rack / 100 % 10) as i32 - 5
}

#[day(11, part = 1, variant = "plain", with(any_size = false))]
#[day(11, part = 2, variant = "plain", with(any_size = true))]
fn best_square(text: &str, any_size: bool) -> Result<String> {
    let serial = parse!(text, u64)?;
    let row = |y| std::array::from_fn(|x| power(x + 1, y, serial));
    let rows: Vec<[i32; SIDE]> = (1..=SIDE).map(row).collect();
    let largest = if any_size { SIDE } else { 3 };

    let mut most = i32::MIN;
    let mut squares = Vec::new();
    for top in 0..SIDE {
        let mut columns = [0; SIDE];
        for (size, row) in (1..=largest).zip(&rows[top..]) {
            let mut sum = 0;
            for right in 0..SIDE {
                columns[right] += row[right];
                sum += columns[right];
                if right >= size {
                    sum -= columns[right - size];
                }
                if sum >= most && right + 1 >= size && (any_size || size == 3) {
                    if sum > most {
                        squares.clear();
                    }
                    most = sum;
                    squares.push((Point::new((right + 2 - size) as i64, top as i64 + 1), size));
                }
            }
        }
    }
    let [(Point { x, y }, size)] = squares[..] else { bail!("several squares tie") };
    Ok(if any_size { format!("{x},{y},{size}") } else { format!("{x},{y}") })
}
