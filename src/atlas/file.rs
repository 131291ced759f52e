//! Opens an atlas from its sections, and saves it as them.

use super::Atlas;
use super::sections::{Catalog, Map, OptionalSection, Regions, Section, Shape, Texts};
use super::stored::container::{self, Packed, SplitAtlas};
use super::stored::{AnySlot, OptionalSlot, Slot, Stored, migrated, require_sound};
use crate::error::Damage;
use crate::text::Tokenizer;
use crate::{Result, parallel};

/// The first section that a site's head leaves out. Those listed before it are in the head.
const FIRST_APART: &str = "index";

fn texts_name(run: usize) -> String {
    format!("texts-{run}")
}

impl Shape {
    fn of(catalog: &Catalog, map: &Map) -> Self {
        let (cells, labels) = (map.lattice().cell_count(), catalog.label_names.len());
        Self { documents: catalog.document_count(), cells, labels }
    }

    fn of_texts(self, run: usize) -> Self {
        Self { documents: (self.documents - run * Texts::DOCUMENTS).min(Texts::DOCUMENTS), ..self }
    }
}

/// The sections of a file that have not found their place in the atlas yet.
struct Unclaimed(Vec<Option<Packed>>);

impl Unclaimed {
    fn take(&mut self, name: &str) -> Result<Packed> {
        let found = self.0.iter_mut().find_map(|it| it.take_if(|it| it.name == name));
        found.ok_or_else(|| Damage::Missing.to(name))
    }

    /// A section without which no map can be drawn.
    fn take_whole(&mut self, name: &str) -> Result<Packed> {
        let packed = self.take(name)?;
        if packed.is_apart() { Err(Damage::Missing.to(name)) } else { Ok(packed) }
    }
}

impl Atlas {
    /// Whether `bytes` start as an atlas file of any version does.
    pub fn is_atlas(bytes: &[u8]) -> bool {
        bytes.starts_with(container::MAGIC)
    }

    /// Opens an atlas file: a whole one, or the head of a [`SplitAtlas`].
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let sections = container::read(bytes)?;
        let head = sections.iter().take_while(|it| it.name != FIRST_APART).count();
        let mut rest = Unclaimed(sections.into_iter().map(Some).collect());
        let about = rest.take_whole("about")?;
        container::supported("tokeniser", about.decode()?, Tokenizer::CURRENT as u32)?;
        let catalog: Catalog = migrated(&rest.take_whole("catalog")?)?;
        let map: Map = migrated(&rest.take_whole("map")?)?;
        let regions: Regions = migrated(&rest.take_whole("regions")?)?;
        let shape = Shape::of(&catalog, &map);
        require_sound("catalog", catalog.is_sound(shape))?;
        require_sound("map", map.is_sound(shape))?;
        require_sound("regions", regions.is_sound(shape))?;
        Ok(Self {
            about: migrated(&about)?,
            catalog,
            map,
            regions,
            index: Slot::open(rest.take("index")?, shape)?,
            model: Slot::open(rest.take("model")?, shape)?,
            links: Slot::open(rest.take("links")?, shape)?,
            classifier: rest.take("classifier").ok().map(|it| Slot::open(it, shape)).transpose()?,
            texts: (0..shape.documents.div_ceil(Texts::DOCUMENTS))
                .map(|run| Slot::open(rest.take(&texts_name(run))?, shape.of_texts(run)))
                .collect::<Result<_>>()?,
            optional: (rest.0.into_iter().enumerate())
                .filter_map(|(at, packed)| Some(OptionalSlot::open(packed?, at < head)))
                .collect(),
            cache: Default::default(),
        })
    }

    /// An optional section, unless the atlas was made without it.
    pub(crate) fn optional<T: OptionalSection>(&self) -> Result<Option<&T>> {
        let slot = self.optional.iter().find(|it| it.packed.name == T::NAME);
        slot.map(|it| it.get(Shape::of(&self.catalog, &self.map))).transpose()
    }

    /// Adds or replaces an optional section.
    #[cfg(feature = "build")]
    pub(crate) fn set_optional<T: OptionalSection>(&mut self, section: T) -> Result<()> {
        let slot = OptionalSlot::holding(section)?;
        match self.optional.iter_mut().find(|it| it.packed.name == T::NAME) {
            Some(old) => *old = slot,
            None => self.optional.push(slot),
        }
        Ok(())
    }

    /// The files that hold the sections which are not loaded yet.
    pub fn missing_files(&mut self) -> Vec<String> {
        self.slots_mut().filter_map(|(slot, _)| slot.apart().map(Packed::file_name)).collect()
    }

    /// Loads the section that `file` holds. Adding one that is already loaded does nothing.
    pub fn add_section(&mut self, file: &str, bytes: &[u8]) -> Result<()> {
        for (slot, shape) in self.slots_mut() {
            if let Some(apart) = slot.apart().filter(|it| it.file_name() == file) {
                return slot.fill(apart.filled(bytes)?, shape);
            }
        }
        Ok(())
    }

    fn slots_mut(&mut self) -> impl Iterator<Item = (&mut dyn AnySlot, Shape)> {
        let shape = Shape::of(&self.catalog, &self.map);
        let single: [&mut dyn AnySlot; 3] = [&mut self.index, &mut self.model, &mut self.links];
        let texts = self.texts.iter_mut().enumerate();
        single
            .into_iter()
            .chain(self.classifier.as_mut().map(|slot| slot as &mut dyn AnySlot))
            .chain(self.optional.iter_mut().map(|slot| slot as &mut dyn AnySlot))
            .map(move |slot| (slot, shape))
            .chain(texts.map(move |(run, slot)| (slot as &mut dyn AnySlot, shape.of_texts(run))))
    }

    /// The whole atlas as one file.
    pub fn save(&self) -> Result<Vec<u8>> {
        Ok(container::write(self.packed()?, usize::MAX)?.head)
    }

    /// The atlas as the files of a site.
    pub fn split(&self) -> Result<SplitAtlas> {
        let sections = self.packed()?;
        let head = sections.iter().take_while(|it| it.name != FIRST_APART).count();
        container::write(sections, head)
    }

    /// Every section, those of the head first.
    fn packed(&self) -> Result<Vec<Packed>> {
        type Job<'a> = Box<dyn Fn() -> Result<Packed> + Sync + 'a>;
        fn job<'a>(name: &str, section: &'a (impl Stored + Sync), in_head: bool) -> Job<'a> {
            let name = name.to_owned();
            Box::new(move || Packed::new(&name, &section.to_record(), in_head))
        }
        let optional = |in_head| {
            let slots = self.optional.iter().filter(move |it| it.in_head == in_head);
            slots.map(|it| Box::new(|| Ok(it.packed.clone())) as Job)
        };
        let mut jobs = vec![
            job("about", &self.about, true),
            job("catalog", &self.catalog, true),
            job("map", &self.map, true),
            job("regions", &self.regions, true),
        ];
        jobs.extend(optional(true));
        jobs.push(job(FIRST_APART, self.index.get()?, false));
        jobs.push(job("model", self.model.get()?, false));
        jobs.push(job("links", self.links.get()?, false));
        if let Some(slot) = &self.classifier {
            jobs.push(job("classifier", slot.get()?, false));
        }
        for (run, slot) in self.texts.iter().enumerate() {
            jobs.push(job(&texts_name(run), slot.get()?, false));
        }
        jobs.extend(optional(false));
        parallel::map(jobs.len(), |at| jobs[at]()).into_iter().collect()
    }
}

#[cfg(all(test, feature = "build"))]
mod tests {
    use std::assert_matches;

    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::Error;

    /// A number for each document, in the head or apart.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Marks<const AT_ONCE: bool>(Vec<u8>);

    impl<const AT_ONCE: bool> OptionalSection for Marks<AT_ONCE> {
        const NAME: &str = if AT_ONCE { "near" } else { "far" };
        const AT_ONCE: bool = AT_ONCE;

        fn is_sound(&self, shape: Shape) -> bool {
            self.0.len() == shape.documents
        }
    }

    fn released() -> Atlas {
        Atlas::open(include_bytes!("../../tests/fixtures/version-1.atlas")).unwrap()
    }

    #[test]
    fn an_optional_section_keeps_its_place_through_saving_and_splitting() {
        let mut atlas = released();
        assert_eq!(atlas.optional::<Marks<true>>(), Ok(None));
        atlas.set_optional(Marks::<false>(vec![2; 43])).unwrap();
        atlas.set_optional(Marks::<true>(vec![1; 43])).unwrap();

        let split = Atlas::open(&atlas.save().unwrap()).unwrap().split().unwrap();
        let mut head = Atlas::open(&split.head).unwrap();
        assert_eq!(head.optional(), Ok(Some(&Marks::<true>(vec![1; 43]))));
        let Err(Error::NotLoaded { file }) = head.optional::<Marks<false>>() else { panic!() };
        let (_, bytes) = split.sections.iter().find(|it| it.0 == file).unwrap();
        head.add_section(&file, bytes).unwrap();
        assert_eq!(head.optional(), Ok(Some(&Marks::<false>(vec![2; 43]))));
    }

    #[test]
    fn an_optional_section_that_does_not_fit_is_damage() {
        let mut atlas = released();
        atlas.set_optional(Marks::<true>(vec![1; 42])).unwrap();
        let atlas = Atlas::open(&atlas.save().unwrap()).unwrap();
        assert_matches!(atlas.optional::<Marks<true>>(), Err(Error::Damaged { .. }));
    }
}
