//! The names and borders of the areas that suit the zoom.

use super::composer::Composer;
use super::lettering::Block;
use super::numbers::within;
use super::places::{Area, Tier};
use super::shape::point;
use super::{Camera, Colour, Face, Figure, Rect};
use crate::som::Point;

/// Regions split when their parts are this many pixels wide.
const PARTS_FROM: f32 = 125.0;
/// An area gets its name when it is this many pixels wide.
const NAMES_FROM: f32 = 30.0;
/// The smallest font size of a name.
const SMALLEST: f32 = 10.0;
/// The most seats at which a name is tried in each of its forms.
const TRIES: usize = 48;

impl Composer<'_> {
    /// The position among the scene's tiers of the one that suits the zoom.
    pub(super) fn depth(&self) -> usize {
        let (scene, camera) = (self.scene, self.camera);
        let cells = scene.space.lattice.cell_count() as f32;
        let width = |tier: &Tier| (cells / tier.areas.len() as f32).sqrt() * camera.scale;
        let whole = Camera::fitting(scene.space, camera.width, camera.height);
        // The whole map bears the names that the panel lists, unless they are too few to guide.
        let few = !scene.legend.named && scene.tiers.first().is_some_and(|it| it.areas.len() < 8);
        let splits = few || camera.scale > 1.2 * whole.scale;
        scene.tiers.iter().skip(1).take_while(|it| splits && width(it) >= PARTS_FROM).count()
    }

    pub(super) fn draw_borders(&mut self, depth: usize) {
        let (scene, ink) = (self.scene, self.scene.palette.ink);
        if let Some(tier) = scene.tiers.get(depth).filter(|_| depth > 0) {
            self.draw_borders_of(tier, ink.faded(0.6), 1.2, 3.0);
        }
        if let Some(tier) = scene.tiers.first().filter(|_| !scene.gapped) {
            self.draw_borders_of(tier, ink.faded(0.5), 1.1, 0.0);
        }
    }

    fn draw_borders_of(&mut self, tier: &Tier, colour: Colour, width: f32, dash: f32) {
        let (camera, pixels) = (self.camera, self.camera.bounds());
        let sight = Rect::between(camera.unproject(pixels.min), camera.unproject(pixels.max));
        let borders = tier.borders.iter().filter(|it| it.bounds.meets(sight));
        let lines = borders.map(|it| it.line.iter().map(|&at| camera.project(at)).collect());
        self.shapes.push(Figure::Lines(lines.collect()).dashed(colour, width, dash));
    }

    /// Names a tier's areas, in letters of at most `largest` pixels that fade towards the paper by
    /// `fading`. Names that fit inside their areas go first. The others may reach out of theirs, and
    /// the smallest of those areas choose first, since they have the fewest places.
    pub(super) fn write_names(&mut self, tier: &Tier, largest: f32, fading: f32) {
        let across = |area: &Area| (area.cells.len() as f32).sqrt() * self.camera.scale;
        let size = |area| within(8.5 + across(area) / 22.0, SMALLEST + 1.0, largest).round();
        let wide = tier.areas.iter().filter(|it| across(it) >= NAMES_FROM);
        let mut left: Vec<(&Area, f32)> = wide.map(|area| (area, size(area))).collect();
        left.retain(|&(area, size)| !self.write_name(area, size, fading, true));
        for (area, size) in left.into_iter().rev() {
            self.write_name(area, (0.8 * size).round().max(SMALLEST + 1.0), fading, false);
        }
    }

    /// Writes a name in the first form that has room, and says whether it is done with.
    fn write_name(&mut self, area: &Area, size: f32, fading: f32, inside: bool) -> bool {
        let (camera, scene) = (self.camera, self.scene);
        let seats = area.seats.iter().map(|&seat| camera.project(seat));
        let seats: Vec<Point> = seats.filter(|&it| camera.bounds().holds(it)).take(TRIES).collect();
        if seats.is_empty() || area.name[0].is_empty() {
            return true;
        }
        let colour = scene.inks[area.cells[0].index()].name.towards(scene.palette.paper, fading);
        let is_own = |at| {
            camera.cell_at(scene.space, at).is_some_and(|it| area.cells.binary_search(&it).is_ok())
        };
        let smaller = (0.86 * size).round().max(SMALLEST);
        // A name that must reach out of its area does so least in short lines.
        let [long, short] = &area.name;
        let forms = if inside { [long, short] } else { [short, long] };
        for (size, lines) in [size, smaller].into_iter().flat_map(|size| forms.map(|it| (size, it)))
        {
            // Short lines can lose the end of a name.
            if lines != long && lines.iter().any(|it| it.contains('…')) {
                continue;
            }
            let mut block = Block::default();
            self.lettering.add(&mut block, lines, (Face::Name, size, colour));
            self.lettering.add(&mut block, &area.caption, (Face::Text, 10.5, colour));
            let (x, y) = (block.width / 2.0, block.height / 2.0);
            let rim = [(-1.0, -0.6), (1.0, -0.6), (-1.0, 0.6), (1.0, 0.6), (0.0, -1.0), (0.0, 1.0)];
            let fits = |&at: &Point| rim.iter().all(|it| is_own(at + point(it.0 * x, it.1 * y)));
            // A name at the edge of the picture moves into it.
            let room = camera.bounds().grown(-x - 2.0, -y - 2.0);
            let centres = seats.iter().map(|&seat| room.nearest(seat));
            let mut centres = centres.filter(|at| if inside { fits(at) } else { is_own(*at) });
            if self.lettering.place(&block, &mut centres, 0.5 * size).is_some() {
                return true;
            }
        }
        false
    }
}
