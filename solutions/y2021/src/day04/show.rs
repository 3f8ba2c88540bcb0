//! The first and the last board to win, as each stood when it won.

use super::*;

const BLANK: Colour = Colour::hex(0x2a2d4a);
const MARKED: Colour = Colour::hex(0x1f7a4d);

#[show(4)]
fn boards(game: &Game) -> Result<String> {
    let wins = wins(game);
    let boards = winners(&wins)?.map(|(title, win)| format!("{title}\n\n{}", as_text(win)));
    Ok(boards.join("\n\n"))
}

/// The marked numbers are in brackets.
fn as_text(win: &Win) -> String {
    let digits = win.numbers.as_flattened().iter().map(|number| number.to_string().len());
    let width = digits.max().unwrap_or_default();
    let mut rows = Vec::new();
    for (numbers, marks) in win.numbers.iter().zip(win.marked) {
        let mut squares = numbers.iter().zip(marks).map(|(number, is_marked)| {
            if is_marked { format!("[{number:width$}]") } else { format!(" {number:width$} ") }
        });
        rows.push(squares.join(" ").trim_end().to_owned());
    }
    rows.join("\n")
}

#[show(4)]
fn cards(game: &Game) -> Result<Picture> {
    let wins = wins(game);
    let [(first_title, first), (last_title, last)] = winners(&wins)?;
    // The two boards stand side by side, with an empty column between them.
    let square_at = |at: Point| {
        let win = if at.x as usize > SIZE { last } else { first };
        square(win, at.x as usize % (SIZE + 1), at.y as usize)
    };
    let table = Bounds { min: Point::ORIGIN, max: Point::new(2 * SIZE as i64, SIZE as i64 - 1) };
    let mut picture = Picture::from_fn(table, |at| {
        let chequer = ((at.x + at.y) % 2) as f64 / 10.0;
        square_at(at).map_or(Colour::BACKGROUND, |square| square.paper.mix(Colour::BLACK, chequer))
    });
    for at in table.points() {
        if let Some(square) = square_at(at) {
            picture = picture.label(at, square.number, square.ink);
        }
    }
    Ok(picture
        .caption(format!("{first_title}\n{last_title}"))
        .key(MARKED, "marked")
        .key(Colour::YELLOW, "the winning line"))
}

struct Square {
    number: u32,
    ink: Colour,
    paper: Colour,
}

/// `None` to the right of the board.
fn square(win: &Win, x: usize, y: usize) -> Option<Square> {
    let number = *win.numbers[y].get(x)?;
    let is_in_line = win.marked[y] == [true; SIZE] || win.marked.iter().all(|row| row[x]);
    if is_in_line {
        return Some(Square { number, ink: Colour::BLACK, paper: Colour::YELLOW });
    }
    let paper = if win.marked[y][x] { MARKED } else { BLANK };
    Some(Square { number, ink: Colour::WHITE, paper })
}

/// The first and the last win, each with its title.
fn winners(wins: &[Win]) -> Result<[(String, &Win); 2]> {
    let ends = wins.iter().minmax_by_key(|win| win.turn).into_option();
    let (first, last) = ends.ok_or("there is no winner: no board completes a line")?;
    Ok([(title("First", first), first), (title("Last", last), last)])
}

fn title(place: &str, win: &Win) -> String {
    format!("{place} to win: {} on draw {} scores {}", win.last_drawn, win.turn + 1, score(win))
}
