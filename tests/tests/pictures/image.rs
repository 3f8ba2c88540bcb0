//! The images that `aoc show --out` writes, read back.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use aoc_core::{Colour, Grid, Point};

/// The blank pixels round a picture.
const MARGIN: i64 = 10;

pub type Image = Grid<Colour>;

pub fn png(path: &Path) -> Image {
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width;
    let pixels =
        bytes.as_chunks().0.iter().map(|&[red, green, blue]| Colour::rgb(red, green, blue));
    Grid::from_cells(width as usize, pixels.collect())
}

/// Each frame as a viewer shows it, with its delay in hundredths of a second.
pub fn gif(path: &Path) -> Vec<(Image, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(File::open(path).unwrap()).unwrap();
    let mut screen = Grid::new(decoder.width().into(), decoder.height().into(), Colour::BLACK);
    let frames = decoder.into_iter().map(Result::unwrap).map(|frame| {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        for (at, &[red, green, blue, alpha]) in screen.points().zip(frame.buffer.as_chunks().0) {
            if alpha > 0 {
                screen[at] = Colour::rgb(red, green, blue);
            }
        }
        (screen.clone(), frame.delay)
    });
    frames.collect()
}

/// The colour in the middle of each cell, of a picture that is this many cells at `zoom` pixels to each.
pub fn cells(image: &Image, [width, height]: [usize; 2], zoom: usize) -> Image {
    let corner = Point::new(((image.width() - width * zoom) / 2) as i64, MARGIN);
    Grid::from_fn(width, height, |at| {
        image[corner + at * zoom as i64 + Point::new(1, 1) * (zoom as i64 / 2)]
    })
}

/// A letter for each of the `colours`, and a dot for any other.
pub fn spelt(cells: &Image, colours: &[(Colour, char)]) -> String {
    let letter = |cell: &Colour| {
        colours.iter().find(|(colour, _)| colour == cell).map_or('.', |named| named.1)
    };
    cells.map(letter).to_string()
}
