//! Colours, and scales of them.

/// A colour, by its red, green and blue. The named ones go well together on [`Colour::BACKGROUND`].
///
/// ```
/// # use aoc_core::prelude::*;
/// assert_eq!(Colour::hex(0xff8000), Colour::rgb(255, 128, 0));
/// assert_eq!(Colour::hex(0xff8000).channels(), [255, 128, 0]);
/// assert_eq!(Colour::BLACK.mix(Colour::WHITE, 0.2), Colour::hex(0x333333));
/// ```
#[doc(alias = "Color")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(#[doc(hidden)] pub [u8; 3]);

#[expect(missing_docs, reason = "the names say it all")]
impl Colour {
    /// The night blue of a picture where nothing is drawn.
    pub const BACKGROUND: Self = Self::hex(0x0f0f23);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const GREY: Self = Self::hex(0x7d8299);
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const RED: Self = Self::hex(0xff4757);
    pub const ORANGE: Self = Self::hex(0xff9433);
    pub const YELLOW: Self = Self::hex(0xffd95a);
    pub const GREEN: Self = Self::hex(0x3ddc84);
    pub const BLUE: Self = Self::hex(0x45a9ff);
    pub const PURPLE: Self = Self::hex(0xb07cff);
}

impl Colour {
    /// The colour with these parts.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue])
    }

    /// The colour `0xRRGGBB`.
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red, green, blue])
    }

    /// The red, green and blue parts.
    pub const fn channels(self) -> [u8; 3] {
        self.0
    }

    /// The colour that is `fraction`, from 0 to 1, of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, fraction: f64) -> Self {
        let fraction = within_one(fraction);
        let part = |index: usize| {
            let (from, to) = (f64::from(self.0[index]), f64::from(other.0[index]));
            (from + (to - from) * fraction + 0.5) as u8
        };
        Self([part(0), part(1), part(2)])
    }

    /// As the eye sees it, from 0 to 255,000.
    #[doc(hidden)]
    pub fn brightness(self) -> u32 {
        let [red, green, blue] = self.0.map(u32::from);
        299 * red + 587 * green + 114 * blue
    }
}

/// A colour for each number from 0 to 1. Wherever a gradient is taken, so is a plain [`Colour`].
///
/// ```
/// # use aoc_core::prelude::*;
/// assert_eq!(Gradient::VIRIDIS.at(1.0), Colour::hex(0xfde725));
/// assert_eq!(Gradient::between(Colour::RED, Colour::BLUE).at(0.0), Colour::RED);
/// ```
#[doc(alias = "colormap")]
#[derive(Clone, Copy, Debug)]
pub struct Gradient(Scale);

#[derive(Clone, Copy, Debug)]
enum Scale {
    Named(colorous::Gradient),
    Between(Colour, Colour),
}

impl Gradient {
    /// Purple, through green, to yellow.
    pub const VIRIDIS: Self = Self(Scale::Named(colorous::VIRIDIS));
    /// Black, through red, to pale yellow.
    pub const INFERNO: Self = Self(Scale::Named(colorous::INFERNO));
    /// Purple, through pink and orange, to lime. All of it is bright, which suits thin lines.
    pub const WARM: Self = Self(Scale::Named(colorous::WARM));
    /// Round the colour wheel, ending where it starts.
    pub const RAINBOW: Self = Self(Scale::Named(colorous::SINEBOW));

    /// An even blend from `first` to `last`.
    pub const fn between(first: Colour, last: Colour) -> Self {
        Self(Scale::Between(first, last))
    }

    /// The colour at `fraction`. A number outside 0 to 1 gives the nearer end.
    pub fn at(self, fraction: f64) -> Colour {
        match self.0 {
            Scale::Named(scale) => Colour(scale.eval_continuous(within_one(fraction)).into_array()),
            Scale::Between(first, last) => first.mix(last, fraction),
        }
    }

    /// The colour of one of `count` things that are spread from end to end.
    #[doc(hidden)]
    pub fn nth(self, index: usize, count: usize) -> Colour {
        self.at(index as f64 / (count.max(2) - 1) as f64)
    }

    #[doc(hidden)]
    pub fn is_plain(self) -> bool {
        matches!(self.0, Scale::Between(first, last) if first == last)
    }
}

impl From<Colour> for Gradient {
    fn from(colour: Colour) -> Self {
        Self::between(colour, colour)
    }
}

/// Not a number, as 0 / 0 is, counts as 0.
fn within_one(fraction: f64) -> f64 {
    if fraction.is_nan() { 0.0 } else { fraction.clamp(0.0, 1.0) }
}
