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
    /// From cold valleys to warm ridges.
    pub terrain: [Colour; 6],
    /// From a word's absence to its peak.
    pub glow: [Colour; 5],
    /// One colour for each of the words that are shown together.
    pub words: [Colour; 3],
    /// Colours for labels, the most distinct first.
    pub labels: [Colour; 10],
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The shares of red, green and blue in the luminance that typical sight, protanopia and
    /// deuteranopia perceive.
    const SIGHTS: [[f32; 3]; 3] = [[0.21, 0.72, 0.07], [0.11, 0.80, 0.09], [0.28, 0.67, 0.05]];

    fn luminance(colour: Colour, sight: [f32; 3]) -> f32 {
        (0..3).map(|at| sight[at] * (f32::from(colour.0[at]) / 255.0).powf(2.2)).sum()
    }

    #[test]
    fn ramps_move_steadily_away_from_the_paper_for_every_kind_of_sight() {
        for (palette, sight) in [&LIGHT, &DARK].into_iter().flat_map(|it| SIGHTS.map(|s| (it, s))) {
            let paper = luminance(palette.paper, sight);
            for ramp in [&palette.terrain[..], &palette.glow] {
                let away = |&colour: &Colour| (luminance(colour, sight) - paper).abs();
                assert!(ramp.iter().map(away).is_sorted(), "{ramp:?} to {sight:?}");
            }
        }
    }
}
