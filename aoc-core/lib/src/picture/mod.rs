//! Pictures. One is a list of what was drawn where, and becomes pixels or characters only once their size is known.

mod colour;
mod record;
mod scene;

use std::fmt::Display;

pub use colour::{Colour, Gradient};
pub use record::Recorder;
pub use scene::{Label, Layer, Scene, Shape, size};

use crate::{Bounds, Error, Grid, Point, Result};

/// The cells of a picture's grid, and the pixels of an image. Each takes three bytes.
pub const MAX_CELLS: usize = 50_000_000;
/// The points of all of a picture's sets, paths and polygons. Each takes sixteen bytes.
const MAX_POINTS: usize = 10_000_000;

/// What a [`show`](macro@crate::show) draws: a grid or nothing, and then layers over it, each on top of the last.
///
/// Places are the puzzle's own [`Point`]s, however large or negative. The picture grows to hold them, and is scaled
/// to fit wherever it is shown.
///
/// ```
/// # use aoc_core::prelude::*;
/// #[show(5, year = 2025)]
/// fn voyage(_text: &str) -> Picture {
///     let depths = Grid::from_fn(40, 20, |at| at.x * at.y);
///     let course = [Point::new(2, 2), Point::new(30, 2), Point::new(30, 15)];
///     Picture::heat(&depths, Gradient::VIRIDIS, |&depth| depth as f64)
///         .path(course, Colour::WHITE)
///         .mark(course[2], Colour::RED)
///         .key(Colour::RED, "the wreck")
/// }
/// # fn main() {}
/// ```
///
/// A grid of over 50 million cells, or over 10 million points, is not stored, and showing that picture is an error.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Picture {
    scene: Scene,
    point_count: usize,
    /// A limit that was passed. It is reported when the picture is shown.
    refusal: Option<Error>,
}

impl Picture {
    /// A picture with nothing in it yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The grid, with each cell in its `colour`.
    pub fn grid<T>(grid: &Grid<T>, mut colour: impl FnMut(&T) -> Colour) -> Self {
        let max = Point::new(grid.width() as i64 - 1, grid.height() as i64 - 1);
        Self::from_fn(Bounds { min: Point::ORIGIN, max }, |at| colour(&grid[at]))
    }

    /// The grid on a colour scale, from its least `value` to its greatest.
    /// A value is an `f64` or an `Option` of one. Cells without a finite value are left blank.
    pub fn heat<T, V: Into<Option<f64>>>(
        grid: &Grid<T>,
        gradient: Gradient,
        value: impl Fn(&T) -> V,
    ) -> Self {
        let value = |cell: &T| value(cell).into().filter(|value| value.is_finite());
        let values = grid.cells().iter().take(MAX_CELLS).filter_map(value);
        let (least, most) =
            values.fold((f64::MAX, f64::MIN), |(least, most), v| (least.min(v), most.max(v)));
        let colour = |value| gradient.at((value - least) / (most - least));
        Self::grid(grid, |cell| value(cell).map_or(Colour::BACKGROUND, colour))
    }

    /// A cell in `colour(point)` at every point within `bounds`.
    pub fn from_fn(bounds: Bounds, mut colour: impl FnMut(Point) -> Colour) -> Self {
        let [width, height] = size(bounds);
        if width.saturating_mul(height) > MAX_CELLS as u128 {
            return Self::refused(format_args!(
                "a picture of {width} by {height} cells passes the limit of {MAX_CELLS} cells"
            ));
        }
        if width == 0 || height == 0 {
            return Self::new();
        }
        let cells = Grid::from_fn(width as usize, height as usize, |at| colour(bounds.min + at).0);
        let scene =
            Scene { cells: Some((bounds.min, cells)), extent: Some(bounds), ..Scene::default() };
        Self { scene, ..Self::new() }
    }

    /// Fills the cell of each point. A gradient runs from the first point to the last.
    pub fn points(
        self,
        points: impl IntoIterator<Item = Point>,
        colours: impl Into<Gradient>,
    ) -> Self {
        self.layer(Shape::Cells, points, colours.into())
    }

    /// Joins the points with straight lines. A gradient runs from the first point to the last.
    #[doc(alias = "line")]
    pub fn path(
        self,
        points: impl IntoIterator<Item = Point>,
        colours: impl Into<Gradient>,
    ) -> Self {
        self.layer(Shape::Path, points, colours.into())
    }

    /// Fills the shape that has these corners. At an `opacity` below 1, what lies under it shows through.
    pub fn polygon(
        self,
        corners: impl IntoIterator<Item = Point>,
        colour: Colour,
        opacity: f64,
    ) -> Self {
        self.layer(Shape::Polygon { opacity }, corners, colour.into())
    }

    /// Rings a point, so that it is found at any scale.
    pub fn mark(self, point: Point, colour: Colour) -> Self {
        self.layer(Shape::Mark, [point], colour.into())
    }

    /// Centres a short text on a point, above all the layers. Its size is the same at any scale.
    pub fn label(mut self, at: Point, text: impl Display, colour: Colour) -> Self {
        self.hold(&[at]);
        self.scene.labels.push(Label { at, text: text.to_string(), colour });
        self
    }

    /// Sets the text under the picture.
    pub fn caption(mut self, text: impl Display) -> Self {
        self.scene.caption = text.to_string();
        self
    }

    /// Says, under the caption, what a colour or a gradient means.
    #[doc(alias = "legend")]
    pub fn key(mut self, colours: impl Into<Gradient>, meaning: impl Display) -> Self {
        self.scene.keys.push((colours.into(), meaning.to_string()));
        self
    }

    /// Shows just these bounds, whatever is drawn. The same bounds on every frame keep an animation steady.
    #[doc(alias = "crop")]
    pub fn within(mut self, bounds: Bounds) -> Self {
        self.scene.window = Some(bounds);
        self
    }

    fn layer(
        mut self,
        shape: Shape,
        points: impl IntoIterator<Item = Point>,
        colours: Gradient,
    ) -> Self {
        if self.refusal.is_some() {
            return self;
        }
        let (points, room) = (points.into_iter(), MAX_POINTS - self.point_count);
        let points = (points.size_hint().0 <= room).then(|| Vec::from_iter(points.take(room + 1)));
        let Some(points) = points.filter(|points| points.len() <= room) else {
            return Self::refused(format_args!(
                "the picture passes the limit of {MAX_POINTS} points"
            ));
        };
        self.point_count += points.len();
        self.hold(&points);
        self.scene.layers.push(Layer { shape, points, colours });
        self
    }

    fn hold(&mut self, points: &[Point]) {
        let corners = self.scene.extent.into_iter().flat_map(|extent| [extent.min, extent.max]);
        self.scene.extent = Bounds::of(corners.chain(points.iter().copied()));
    }

    fn refused(reason: impl Display) -> Self {
        Self { refusal: Some(Error::new(reason)), ..Self::new() }
    }
}

/// What the picture shows, unless it has passed a limit.
pub fn scene_of(picture: Picture) -> Result<Scene> {
    let window = picture.scene.window;
    if let Some(Bounds { min, max }) = window.filter(|&window| size(window).contains(&0)) {
        crate::bail!("nothing lies within the picture's bounds, from {min} to {max}");
    }
    picture.refusal.map_or(Ok(picture.scene), Err)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(picture: Picture) -> String {
        scene_of(picture).unwrap_err().to_string()
    }

    #[test]
    fn too_much_is_refused_before_any_of_it_is_made() {
        let [min, max] = [i64::MIN, i64::MAX].map(|end| Point::new(end, end));
        let plane = Picture::from_fn(Bounds { min, max }, |_| unreachable!());
        assert!(refusal(plane.mark(min, Colour::RED)).contains("limit of 50000000 cells"));
        let endless = Picture::new().path(std::iter::repeat_with(|| unreachable!()), Colour::RED);
        assert!(refusal(endless).contains("limit of 10000000 points"));
    }

    #[test]
    fn inside_out_bounds_are_refused() {
        let bounds = Bounds { min: Point::new(1, 0), max: Point::ORIGIN };
        assert!(refusal(Picture::new().within(bounds)).contains("from 1,0 to 0,0"));
    }

    #[test]
    fn heat_spans_the_finite_values() {
        let grid = Grid::from_cells(5, vec![Some(7.0), Some(3.0), None, Some(f64::NAN), Some(4.0)]);
        let greys = Gradient::between(Colour::BLACK, Colour::hex(0x080808));
        let (_, cells) = Picture::heat(&grid, greys, |&value| value).scene.cells.unwrap();
        let blank = Colour::BACKGROUND.0;
        assert_eq!(cells.cells(), [[8; 3], [0; 3], blank, blank, [2; 3]]);
    }
}
