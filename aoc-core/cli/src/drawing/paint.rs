//! A picture's grid and layers as pixels. Its words are left to whoever knows how to write them.

use super::canvas::{Canvas, Pixel, Place, average};
use super::view::View;
use crate::picture::{Layer, Scene, Shape};
use crate::{Grid, Point};

/// How thick a path is: as a share of a cell, and at least as a share of the whole picture.
const PATH_OF_CELL: f64 = 0.4;
const PATH_OF_PICTURE: f64 = 1.0 / 400.0;
/// The same for the inner radius of a mark.
const MARK_OF_CELL: f64 = 0.375;
const MARK_OF_PICTURE: f64 = 1.0 / 55.0;

pub(super) fn paint(picture: &Scene, view: &View) -> Canvas {
    let mut canvas = Canvas::new(view.pixels);
    if let Some((origin, cells)) = &picture.cells {
        paint_grid(&mut canvas, view, *origin, cells);
    }
    for layer in &picture.layers {
        paint_layer(&mut canvas, view, layer);
    }
    canvas
}

/// Where a pixel shows several cells, it is their blend.
fn paint_grid(canvas: &mut Canvas, view: &View, origin: Point, grid: &Grid<Pixel>) {
    let columns = view.shown_cells(0, origin, grid.width());
    let rows = view.shown_cells(1, origin, grid.height());
    let mut y = 0;
    for alike in rows.chunk_by(|a, b| a == b) {
        let mut line = Vec::with_capacity(canvas.width);
        for columns in columns.chunk_by(|a, b| a == b) {
            let run = |row: usize| &grid.cells()[row * grid.width()..][columns[0].clone()];
            line.resize(line.len() + columns.len(), average(alike[0].clone().map(run)));
        }
        for _ in alike {
            canvas.span(y, 0..line.len()).copy_from_slice(&line);
            y += 1;
        }
    }
}

fn paint_layer(canvas: &mut Canvas, view: &View, Layer { shape, points, colours }: &Layer) {
    let (cell, whole) = (view.zoom[0].min(view.zoom[1]), canvas.width.max(canvas.height) as f64);
    let colour = |index| colours.nth(index, points.len());
    match *shape {
        Shape::Cells => {
            for (index, &point) in points.iter().enumerate() {
                canvas.rectangle(view.cover(point), colour(index));
            }
        }
        Shape::Path => {
            let width = (cell * PATH_OF_CELL).max(whole * PATH_OF_PICTURE).round().max(1.0);
            let mut last = None;
            for (index, &point) in points.iter().enumerate() {
                let next = snapped(view.centre(point), width);
                if last != Some(next) {
                    canvas.line(last.unwrap_or(next), next, width, colour(index));
                    last = Some(next);
                }
            }
        }
        Shape::Polygon { opacity } => {
            let corners: Vec<Place> = points.iter().map(|&corner| view.centre(corner)).collect();
            canvas.polygon(&corners, colour(0), opacity);
        }
        Shape::Mark => {
            let radius = (cell * MARK_OF_CELL).max(whole * MARK_OF_PICTURE).max(1.5);
            let width = (radius / 3.0).max(1.0);
            let centre = snapped(view.centre(points[0]), cell.round().max(1.0));
            canvas.ring(centre, 0.0..width * 0.75, colour(0));
            canvas.ring(centre, radius..radius + width, colour(0));
        }
    }
}

/// Moved by less than a pixel, so that a line of this whole `width` covers whole pixels, and a thin one is not lost.
fn snapped(place: Place, width: f64) -> Place {
    place.map(|at| if width % 2.0 == 1.0 { at.floor() + 0.5 } else { at.round() })
}
