//! The palette. It differs in lightness and along blue to yellow, never just in red against green.

use std::fmt;

/// Red, green and blue. It displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Pictures bring their own background, and so look the same on light and dark pages.
    pub const BACKGROUND: Self = Self([0x0f, 0x14, 0x24]);
    /// Floors, and the ground of charts.
    pub const PANEL: Self = Self([0x18, 0x1f, 0x35]);
    /// Walls and grid lines.
    pub const LINE: Self = Self([0x3a, 0x45, 0x66]);
    /// Lesser text.
    pub const MUTED: Self = Self([0x9a, 0xa6, 0xc4]);
    /// Text.
    pub const INK: Self = Self([0xf0, 0xf3, 0xfa]);
    /// The cool one of two things to tell apart.
    pub const BLUE: Self = Self([0x6c, 0xc4, 0xff]);
    /// The warm one.
    pub const AMBER: Self = Self([0xff, 0xc2, 0x4b]);

    /// From blue at 0 through pink and orange to pale yellow at 1, growing lighter all the way.
    pub fn ramp(share: f64) -> Self {
        const STOPS: [Colour; 5] = [
            Colour([0x2f, 0x7b, 0xff]),
            Colour([0xa8, 0x6b, 0xff]),
            Colour([0xff, 0x6f, 0xae]),
            Colour([0xff, 0xac, 0x4d]),
            Colour([0xff, 0xf7, 0x8a]),
        ];
        let place = share.clamp(0.0, 1.0) * (STOPS.len() - 1) as f64;
        let below = (place as usize).min(STOPS.len() - 2);
        STOPS[below].mix(STOPS[below + 1], place - below as f64)
    }

    /// This colour at `share` 0, and `other` at 1.
    #[must_use]
    pub fn mix(self, other: Self, share: f64) -> Self {
        let between = |from: u8, to: u8| f64::from(from) * (1.0 - share) + f64::from(to) * share;
        Self([0, 1, 2].map(|channel| between(self.0[channel], other.0[channel]).round() as u8))
    }

    /// The colour for text on this one.
    #[must_use]
    pub fn contrast(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1250 { Self::BACKGROUND } else { Self::INK }
    }

    /// `text` in the nearest of the 256 colours that all terminals have.
    pub fn paint(self, text: impl fmt::Display) -> String {
        let [red, green, blue] = self.0.map(|channel| channel.saturating_sub(35) / 40);
        let style = anstyle::Ansi256Color(16 + 36 * red + 6 * green + blue).on_default();
        format!("{style}{text}{style:#}")
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
