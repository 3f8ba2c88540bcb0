//! How the numbers are spread, and how many repeat, which is why a number cannot be found by its value.

use itertools::Itertools;

use super::*;

/// About the most that there are. Each spans a round number of values.
const BARS: u64 = 40;
/// The size of the plot, in points so small that any bar's edges fall near one.
const PLOT: Point = Point::new(4000, 2000);
const AXES: Colour = Colour::hex(0xc8cadb);

/// How many numbers fall in one bar.
#[derive(Clone)]
struct Bar {
    distinct: i64,
    all: i64,
}

#[show(20)]
fn histogram(numbers: &[i64]) -> Result<Picture> {
    let (&least, &most) = numbers.iter().minmax().into_option().ok_or("there are no numbers")?;
    let round_widths = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let per_bar = round_widths
        .find_or_last(|&width| most.abs_diff(least) / BARS < width.cast_unsigned())
        .unwrap_or(1);
    let bar = |number: i64| number.div_euclid(per_bar).abs_diff(least.div_euclid(per_bar)) as usize;
    let mut bars = vec![Bar { distinct: 0, all: 0 }; bar(most) + 1];
    for (copies, &number) in numbers.iter().sorted().dedup_with_count() {
        bars[bar(number)].distinct += 1;
        bars[bar(number)].all += copies as i64;
    }

    let tallest = bars.iter().map(|bar| bar.all).fold(1, i64::max);
    let width = PLOT.x / bars.len() as i64;
    let level = |count: i64| -count * PLOT.y / tallest;
    let mut picture = Picture::new();
    for count in [0, tallest / 2, tallest] {
        let rule = [0, PLOT.x].map(|x| Point::new(x, level(count)));
        picture = picture.path(rule, Colour::hex(0x2a2d4a));
        picture = picture.label(rule[0] - Point::new(200, 0), count, AXES);
    }
    for (bar, &Bar { distinct, all }) in (0..).zip(&bars) {
        for (count, colour) in [(all, Colour::ORANGE), (distinct, Colour::BLUE)] {
            let left = bar * width;
            let right = left + width;
            let top = level(count);
            // Every other bar is a little darker.
            let colour = colour.mix(Colour::BACKGROUND, (bar % 2) as f64 / 8.0);
            let corners = [(left, 0), (left, top), (right, top), (right, 0)];
            picture = picture.polygon(corners.map(|(x, y)| Point::new(x, y)), colour, 1.0);
        }
    }
    for bar in [0, (bars.len() - 1) / 2, bars.len() - 1] {
        let first = i128::from(least.div_euclid(per_bar) + bar as i64) * i128::from(per_bar);
        picture = picture.label(Point::new(bar as i64 * width, 150), first, AXES);
    }
    let distinct: i64 = bars.iter().map(|bar| bar.distinct).sum();
    Ok(picture
        .within(Bounds { min: Point::new(-400, -PLOT.y - 100), max: Point::new(PLOT.x + 50, 250) })
        .caption(format!(
            "{} numbers from {least} to {most}, {per_bar} values to a bar",
            numbers.len()
        ))
        .key(Colour::BLUE, format!("{distinct} distinct"))
        .key(Colour::ORANGE, format!("{} repeats", numbers.len() as i64 - distinct)))
}
