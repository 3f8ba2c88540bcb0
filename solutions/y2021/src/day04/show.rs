//! The first and the last board to win, as each stood when it won.

use super::*;

#[show(4)]
fn boards(game: &Game) -> Result<String> {
    let wins = wins(game);
    let boards = winners(&wins)?.map(|(title, win)| {
        let digits = win.numbers.as_flattened().iter().map(|number| number.to_string().len());
        let width = digits.max().unwrap_or_default();
        let rows = win.numbers.iter().zip(win.marked).map(|(numbers, marks)| {
            let squares = numbers.iter().zip(marks).map(|(number, marked)| match marked {
                true => format!("[{number:width$}]"),
                false => format!(" {number:width$} "),
            });
            Vec::from_iter(squares).join(" ").trim_end().to_owned()
        });
        format!("{title}\n\n{}", Vec::from_iter(rows).join("\n"))
    });
    Ok(boards.join("\n\n"))
}

#[show(4)]
fn cards(game: &Game) -> Result<Picture> {
    const BLANK: Colour = Colour::hex(0x2a2d4a);
    const MARKED: Colour = Colour::hex(0x1f7a4d);
    let wins = wins(game);
    let [(first_title, first), (last_title, last)] = winners(&wins)?;
    let square = |at: Point| {
        let (x, y) = (at.x as usize % (SIZE + 1), at.y as usize);
        let win = if at.x as usize > SIZE { last } else { first };
        let number = *win.numbers[y].get(x)?;
        let is_in_line = win.marked[y] == [true; SIZE] || win.marked.iter().all(|row| row[x]);
        Some(match (is_in_line, win.marked[y][x]) {
            (true, _) => (number, Colour::BLACK, Colour::YELLOW),
            (_, true) => (number, Colour::WHITE, MARKED),
            _ => (number, Colour::WHITE, BLANK),
        })
    };
    let table = Bounds { min: Point::ORIGIN, max: Point::new(2 * SIZE as i64, SIZE as i64 - 1) };
    let mut picture = Picture::from_fn(table, |at| {
        let chequer = |colour: Colour| colour.mix(Colour::BLACK, ((at.x + at.y) % 2) as f64 / 10.0);
        square(at).map_or(Colour::BACKGROUND, |(_, _, paper)| chequer(paper))
    });
    for at in table.points() {
        if let Some((number, ink, _)) = square(at) {
            picture = picture.label(at, number, ink);
        }
    }
    Ok(picture
        .caption(format!("{first_title}\n{last_title}"))
        .key(MARKED, "marked")
        .key(Colour::YELLOW, "the winning line"))
}

fn winners(wins: &[Win]) -> Result<[(String, &Win); 2]> {
    let ends = wins.iter().minmax_by_key(|win| win.turn).into_option();
    let (first, last) = ends.ok_or("there is no winner: no board completes a line")?;
    Ok([("First", first), ("Last", last)].map(|(place, win)| {
        let (draw, number, score) = (win.turn + 1, win.last_drawn, score(win));
        (format!("{place} to win: {number} on draw {draw} scores {score}"), win)
    }))
}
