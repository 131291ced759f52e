//! Word maps: cells that glow where a word is strong.

use serde::Deserialize;

use super::numbers::power;
use super::shape::batch;
use super::tinting::Tinting;
use super::{Colour, Figure, Legend, MapSpace, Palette, Ramp, Shape, Swatch, outline};
use crate::Result;
use crate::error::QueryError;
use crate::ids::CellId;

/// The number of strengths that are told apart.
const STEPS: u8 = 12;
/// Words meet in the cells where each has the first strength or, if there are none, where they come
/// nearest to it and have the second.
const MEETING: [f32; 2] = [0.33, 0.15];

/// A strength for each cell.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Plane {
    /// What the legend calls it.
    pub name: String,
    /// The strengths, on any scale from 0 up.
    pub values: Vec<f32>,
}

impl Plane {
    /// Strengths from 0 to 1 in even steps. A word's peak towers over its other areas, and the
    /// power brings those into sight.
    fn strengths(&self, space: MapSpace) -> Result<Vec<f32>> {
        if self.values.len() != space.lattice.cell_count() {
            return Err(QueryError::PlaneSize.into());
        }
        let peak = self.values.iter().fold(f32::MIN_POSITIVE, |peak, &it| peak.max(it));
        let last = f32::from(STEPS - 1);
        let strength = |value: f32| (power(value.max(0.0) / peak, 0.7) * last).round() / last;
        Ok(self.values.iter().copied().map(strength).collect())
    }
}

pub(super) fn tinting(space: MapSpace, planes: &[Plane], palette: &Palette) -> Result<Tinting> {
    if planes.len() > palette.words.len() {
        return Err(QueryError::TooManyPlanes { most: palette.words.len() }.into());
    }
    let strengths = planes.iter().map(|it| it.strengths(space)).collect::<Result<Vec<_>>>()?;
    if let [only] = &strengths[..] {
        let glow = |strength| Colour::along(&palette.glow, strength);
        let steps = (0..STEPS).map(|step| glow(f32::from(step) / f32::from(STEPS - 1))).collect();
        let legend =
            Legend { ramp: Ramp::new("Unrelated", steps, &planes[0].name), ..Legend::default() };
        let cells = only.iter().copied().map(glow).collect();
        return Ok(Tinting { cells, legend, ..Tinting::default() });
    }

    let at = |cell: CellId| strengths.iter().map(move |plane| plane[cell.index()]);
    let cells = space.lattice.cells().map(|cell| blend(palette, at(cell))).collect();
    let swatch = |(plane, colour): (&Plane, _)| Swatch { colour, text: plane.name.clone() };
    let swatches = planes.iter().zip(palette.words).map(swatch).collect();
    let weakest = |cell| at(cell).fold(1.0, f32::min);
    let closest = space.lattice.cells().map(weakest).fold(MEETING[1], f32::max);
    let meets = |&cell: &CellId| weakest(cell) >= closest.min(MEETING[0]);
    let meeting: Vec<CellId> = space.lattice.cells().filter(meets).collect();
    let note =
        if meeting.is_empty() { "Their glows lie apart" } else { "Outlined where they meet" };
    let lines = vec![Figure::Polygons(outline::around(space, &meeting)).stroked(palette.ink, 2.0)];
    let legend = Legend { swatches, notes: vec![note.into()], ..Legend::default() };
    Ok(Tinting { cells, lines, legend, ..Tinting::default() })
}

/// The words' colours, mixed by their strengths, as strong as the strongest word.
fn blend(palette: &Palette, strengths: impl Iterator<Item = f32>) -> Colour {
    let (mut mix, mut total, mut strongest) = (palette.glow[0], f32::MIN_POSITIVE, 0.0f32);
    for (strength, colour) in strengths.zip(palette.words) {
        total += strength * strength;
        mix = mix.towards(colour, strength * strength / total);
        strongest = strongest.max(strength);
    }
    palette.glow[0].towards(mix, strongest)
}

/// A word map with nothing on it, in map space, for showing small.
pub fn thumbnail(space: MapSpace, plane: &Plane, palette: &Palette) -> Result<Vec<Shape>> {
    let colours = tinting(space, std::slice::from_ref(plane), palette)?.cells;
    Ok(batch(space.lattice.cells().map(|cell| (colours[cell.index()], space.hexagon(cell, 1.1)))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::som::Lattice;

    fn tint(planes: &[[f32; 3]]) -> Result<Tinting> {
        let space = MapSpace { lattice: Lattice::new(1, 3).unwrap(), turned: false };
        let plane = |values: &[f32; 3]| Plane { name: "word".into(), values: values.to_vec() };
        tinting(space, &planes.iter().map(plane).collect::<Vec<_>>(), Palette::new(false))
    }

    #[test]
    fn one_word_glows_from_nothing_to_its_peak() {
        let glow = Palette::new(false).glow;
        assert_eq!(tint(&[[0.0, 0.02, f32::NAN]]).unwrap().cells, [glow[0], glow[4], glow[0]]);
    }

    #[test]
    fn two_words_keep_their_colours_apart_and_are_outlined_where_they_meet() {
        let Tinting { cells, lines, .. } = tint(&[[1.0, 0.6, 0.0], [0.0, 0.6, 1.0]]).unwrap();
        assert_eq!([cells[0], cells[2]], Palette::new(false).words[..2]);
        let Figure::Polygons(rings) = &lines[0].figure else { panic!("no outline") };
        assert_eq!(rings.iter().map(Vec::len).collect::<Vec<_>>(), [7], "one hexagon");
    }

    #[test]
    fn a_fourth_word_is_refused() {
        assert!(tint(&[[1.0; 3]; 4]).is_err());
    }
}
