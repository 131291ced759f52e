//! Colours and their blends.

use std::fmt;

use serde::{Serialize, Serializer};

use super::numbers::{power, within};

/// Red, green and blue in sRGB, and opacity. It prints and serializes as CSS does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// The colour at a point of the Oklab space, in which equal steps look equal: `a` runs from
    /// green to red and `b` from blue to yellow. What a screen cannot show is clipped.
    pub(super) fn oklab(lightness: f32, a: f32, b: f32) -> Self {
        const CONES: [[f32; 2]; 3] = [[0.3963, 0.2158], [-0.1056, -0.0639], [-0.0895, -1.2915]];
        const LIGHTS: [[f32; 3]; 3] =
            [[4.0767, -3.3077, 0.2310], [-1.2684, 2.6097, -0.3413], [-0.0042, -0.7034, 1.7076]];
        let [long, medium, short] =
            CONES.map(|it| lightness + it[0] * a + it[1] * b).map(|it| it * it * it);
        let [red, green, blue] = LIGHTS.map(|it| {
            let linear = within(it[0] * long + it[1] * medium + it[2] * short, 0.0, 1.0);
            (255.0 * (1.055 * power(linear, 1.0 / 2.4) - 0.055) + 0.5) as u8
        });
        Self([red, green, blue, u8::MAX])
    }

    /// This colour at an opacity from 0 to 1.
    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }

    /// The colour `share` of the way from this one to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// The colour at `position`, from 0 to 1, along two or more evenly spaced stops.
    pub fn along(stops: &[Self], position: f32) -> Self {
        let scaled = within(position, 0.0, 1.0) * (stops.len() - 1) as f32;
        let before = (scaled as usize).min(stops.len() - 2);
        stops[before].towards(stops[before + 1], scaled - before as f32)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u32::from_be_bytes(self.0) {
            rgba if rgba & 0xff == 0xff => write!(out, "#{:06x}", rgba >> 8),
            rgba => write!(out, "#{rgba:08x}"),
        }
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_prints_as_css() {
        assert_eq!(Colour::hex(0x0a0b0c).to_string(), "#0a0b0c");
        assert_eq!(Colour::hex(0x0a0b0c).faded(0.2).to_string(), "#0a0b0c33");
    }

    /// The coordinates of red are those in CSS Color Module Level 4.
    #[test]
    fn oklab_gives_white_black_and_red() {
        assert_eq!(Colour::oklab(1.0, 0.0, 0.0), Colour::hex(0xffffff));
        assert_eq!(Colour::oklab(0.0, 0.0, 0.0), Colour::hex(0x000000));
        assert_eq!(Colour::oklab(0.62796, 0.22486, 0.12585), Colour::hex(0xff0000));
    }

    #[test]
    fn a_ramp_passes_through_its_stops_and_ends_at_the_last() {
        let stops = [0x000000, 0x808080, 0xff0000].map(Colour::hex);
        let at = |position| Colour::along(&stops, position);
        assert_eq!([at(0.0), at(0.5), at(7.0)], stops);
        assert_eq!(at(0.25), Colour::hex(0x404040));
    }
}
