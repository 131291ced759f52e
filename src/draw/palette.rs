//! The inks of the map, for light and for dark surroundings.

use super::Colour;

/// Every colour that the map is drawn in. Each ramp changes steadily in lightness, so its order
/// survives colour blindness and printing in grey.
#[derive(Debug, Clone, PartialEq)]
pub struct Palette {
    /// The background, and the halo around text and marks.
    pub paper: Colour,
    /// Text and outlines.
    pub ink: Colour,
    /// A cell that has nothing to show.
    pub blank: Colour,
    /// What a terrace casts on the one below it.
    pub shadow: Colour,
    /// The open document, a route and the place of a text.
    pub accent: Colour,
    /// Documents that were found.
    pub found: Colour,
    /// Documents on the shortlist.
    pub star: Colour,
    /// Documents that are open to a student.
    pub open: Colour,
    /// Documents that one more would open.
    pub one_away: Colour,
    /// What the colours of the Subjects view are mixed from.
    pub(super) wash: Wash,
    /// From cold valleys to warm ridges.
    pub terrain: [Colour; 6],
    /// From a word's absence to its peak.
    pub glow: [Colour; 5],
    /// From the lowest number to the highest.
    pub scale: [Colour; 5],
    /// The outlines of a word's areas, in turn.
    pub areas: [Colour; 4],
    /// One colour for each of the words that are shown together.
    pub words: [Colour; 3],
    /// Colours for labels, the most distinct first.
    pub labels: [Colour; 10],
}

/// Lightnesses and chromas in Oklab. The hue comes from the place on the map.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Wash {
    /// The lightnesses of regions. Touching regions get different ones, since readers with colour
    /// blindness may not tell their hues apart.
    pub tones: [f32; 3],
    pub chroma: f32,
    /// The lightness that an empty cell tends to.
    pub faint: f32,
    /// The lightness and chroma of a region's rim and dots.
    pub line: [f32; 2],
    /// The lightness and chroma of its name.
    pub text: [f32; 2],
}

const fn colours<const N: usize>(values: [u32; N]) -> [Colour; N] {
    let mut colours = [Colour::hex(0); N];
    let mut at = 0;
    while at < N {
        colours[at] = Colour::hex(values[at]);
        at += 1;
    }
    colours
}

const LIGHT: Palette = Palette {
    paper: Colour::hex(0xf8f5ee),
    ink: Colour::hex(0x22282e),
    blank: Colour::hex(0xece8de),
    shadow: Colour::hex(0x4a2c14).faded(0.15),
    accent: Colour::hex(0xa3153f),
    found: Colour::hex(0x173f8a),
    star: Colour::hex(0xf2b211),
    open: Colour::hex(0x0b6b4f),
    one_away: Colour::hex(0x8a4b00),
    wash: Wash {
        tones: [0.865, 0.9, 0.828],
        chroma: 0.056,
        faint: 0.96,
        line: [0.48, 0.09],
        text: [0.29, 0.05],
    },
    scale: colours([0xf6efb9, 0xc0e1ae, 0x7fc6b8, 0x5a9fc4, 0x6673b5]),
    areas: colours([0x22282e, 0x0b6b8f, 0x8a2a7a, 0x2f6b1f]),
    terrain: colours([0xcde9f0, 0xc6e2d0, 0xd3d9ac, 0xe0c48a, 0xd9a06e, 0xbf7458]),
    glow: colours([0xeeede3, 0xf0e0ac, 0xf2bf78, 0xe8945a, 0xcf604c]),
    words: colours([0x3d8fd1, 0xf0a01e, 0xc9518f]),
    labels: colours([
        0x6fa8d6, 0xeeb255, 0x62b59c, 0xdd8070, 0xb4a0dc, 0xdfd878, 0xa9dde6, 0xeab4cb, 0xa39070,
        0x8d9aa6,
    ]),
};

const DARK: Palette = Palette {
    paper: Colour::hex(0x11161c),
    ink: Colour::hex(0xf1ede4),
    blank: Colour::hex(0x1b222a),
    shadow: Colour::hex(0x000000).faded(0.24),
    accent: Colour::hex(0xff85a8),
    found: Colour::hex(0x9fdcff),
    star: Colour::hex(0xffcf4a),
    open: Colour::hex(0x6fe0b0),
    one_away: Colour::hex(0xffc46b),
    wash: Wash {
        tones: [0.385, 0.34, 0.43],
        chroma: 0.05,
        faint: 0.22,
        line: [0.78, 0.09],
        text: [0.95, 0.025],
    },
    scale: colours([0x2c2a58, 0x2b4a78, 0x276c7c, 0x4a8c68, 0xa3a24a]),
    areas: colours([0xf1ede4, 0x6fd3f2, 0xf5a3e0, 0xa9e08a]),
    terrain: colours([0x14283e, 0x1a3c4c, 0x2c5152, 0x54624f, 0x8a714a, 0xc4844f]),
    glow: colours([0x1a232e, 0x43354c, 0x814853, 0xbd6c48, 0xe6a650]),
    words: colours([0x3b8fd9, 0xd9941f, 0xcc5596]),
    labels: colours([
        0x3672a8, 0xb47c26, 0x2b826c, 0xa84e44, 0x7c67b0, 0x8f8c3a, 0x4f97a6, 0xb0708e, 0x6e5c40,
        0x586572,
    ]),
};

impl Palette {
    /// The palette for dark or for light surroundings.
    pub fn new(dark: bool) -> &'static Self {
        if dark { &DARK } else { &LIGHT }
    }
}

/// The luminance of a colour to typical sight, to protanopia and to deuteranopia.
#[cfg(test)]
pub(super) fn luminances(colour: Colour) -> [f32; 3] {
    const SIGHTS: [[f32; 3]; 3] = [[0.21, 0.72, 0.07], [0.11, 0.80, 0.09], [0.28, 0.67, 0.05]];
    let linear = |at: usize| (f32::from(colour.0[at]) / 255.0).powf(2.2);
    SIGHTS.map(|shares| (0..3).map(|at| shares[at] * linear(at)).sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ramps_move_steadily_away_from_the_paper_for_every_kind_of_sight() {
        for (palette, sight) in
            [&LIGHT, &DARK].into_iter().flat_map(|it| [0, 1, 2].map(|s| (it, s)))
        {
            let paper = luminances(palette.paper)[sight];
            for ramp in [&palette.terrain[..], &palette.glow, &palette.scale] {
                let away = |&colour: &Colour| (luminances(colour)[sight] - paper).abs();
                assert!(ramp.iter().map(away).is_sorted(), "{ramp:?} to {sight:?}");
            }
        }
    }
}
