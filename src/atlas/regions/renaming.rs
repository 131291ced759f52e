//! The owner's own names for regions.
//!
//! A name belongs to the documents that its region held when the owner named it. Borders and
//! generated names change with every layout, so they decide only where nothing else is known.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::atlas::counterparts::{counterparts, may_be_row_number};
use crate::atlas::sections::Region;
use crate::error::Notice;
use crate::ids::{DocId, RegionId};
use crate::{Atlas, Collection, Document};

/// A name passes to a region only if they have this share of their documents in common.
const SAME_REGION: f32 = 0.5;
/// Below this share, the owner is told to look at the region.
const MUCH_THE_SAME: f32 = 0.75;
/// How many of a region's documents stand for it in the settings.
const SAMPLE: usize = 40;

/// What a region held when the owner named it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct RegionDocuments {
    /// How many documents there were.
    pub count: usize,
    /// Some of them, each by its id, or by its title if the id may be a row number.
    pub sample: Vec<String>,
}

/// The owner's names and what their regions held, both by the region's generated name.
#[derive(Debug, Clone, Default)]
pub(crate) struct OwnNames {
    pub names: BTreeMap<String, String>,
    pub documents: BTreeMap<String, RegionDocuments>,
}

/// A name in search of its region. An empty name asks for the generated one.
struct Claim {
    key: String,
    name: String,
    /// Whether the owner gave it this time, and it is not only on the earlier map.
    is_given: bool,
    /// Documents that it belongs to, and how many of the new map's each one stands for.
    held: Option<(Vec<DocId>, f32)>,
}

impl Region {
    pub(super) fn generated(&self) -> &str {
        self.generated_name.as_deref().unwrap_or(&self.name)
    }

    fn rename(&mut self, name: &str) {
        let generated = self.generated().to_owned();
        self.name = if name.is_empty() { generated.clone() } else { name.into() };
        self.generated_name = (generated != self.name).then_some(generated);
    }
}

/// The region with this generated name, in any letter case.
fn generated_as(atlas: &Atlas, key: &str) -> Option<RegionId> {
    let key = key.trim().to_lowercase();
    let is_it = |it: &Region| !key.is_empty() && it.generated().to_lowercase() == key;
    atlas.regions.all.iter().position(is_it).map(RegionId::at)
}

fn regions_of(atlas: &Atlas, document: DocId) -> impl Iterator<Item = RegionId> {
    atlas.map.spot(document).into_iter().flat_map(|spot| atlas.regions.around(spot.cell))
}

fn members(atlas: &Atlas, region: RegionId) -> Vec<DocId> {
    atlas.catalog.documents().filter(|&it| regions_of(atlas, it).any(|it| it == region)).collect()
}

/// What calls a document that has no id to rely on.
fn heading<'a>(title: &'a str, text: &'a str) -> &'a str {
    if title.is_empty() { &text[..text.floor_char_boundary(60)] } else { title }
}

impl RegionDocuments {
    fn of(atlas: &Atlas, region: RegionId) -> Self {
        let members = members(atlas, region);
        let name = |&document: &DocId| {
            let (catalog, at) = (&atlas.catalog, document.index());
            let text = atlas.details(document).map_or("", |it| &it.text);
            let id = &catalog.ids[at];
            if may_be_row_number(id) { heading(&catalog.titles[at], text) } else { id }.to_owned()
        };
        let sample = members.iter().step_by(members.len().div_ceil(SAMPLE).max(1));
        Self { count: members.len(), sample: sample.map(name).collect() }
    }
}

impl OwnNames {
    /// Ties each name that has no documents yet to those of its region on a map that the owner saw.
    #[cfg(feature = "import")]
    pub fn tie_to(&mut self, seen: &Atlas) {
        for key in self.names.keys() {
            if !self.documents.contains_key(key)
                && let Some(region) = generated_as(seen, key)
            {
                self.documents.insert(key.clone(), RegionDocuments::of(seen, region));
            }
        }
    }

    /// These names, and those of the `earlier` map that they do not replace.
    fn claims(&self, collection: &Collection, earlier: Option<&Atlas>) -> Vec<Claim> {
        let by_name = LazyCell::new(|| {
            let documents = || collection.documents.iter().enumerate().rev();
            let call =
                |(at, it): (usize, &'_ Document)| (heading(&it.title, &it.text).to_owned(), at);
            let ids = documents().map(|(at, it)| (it.id.clone(), at));
            documents().map(call).chain(ids).collect::<FxHashMap<String, usize>>()
        });
        let sampled = |RegionDocuments { count, sample }: &RegionDocuments| {
            let found = sample.iter().filter_map(|it| by_name.get(it).copied().map(DocId::at));
            (found.collect(), *count as f32 / sample.len().max(1) as f32)
        };
        let old =
            LazyCell::new(|| earlier.map_or_else(Vec::new, |it| counterparts(it, collection)));
        let carried = |earlier: &Atlas, region: RegionId| {
            let was_in = |it: DocId| regions_of(earlier, it).any(|it| it == region);
            let held = (0..old.len()).filter(|&it| old[it].is_some_and(was_in)).map(DocId::at);
            // New documents are taken to spread over the regions as the others do.
            (held.collect(), old.len() as f32 / old.iter().flatten().count().max(1) as f32)
        };
        let own_regions = earlier.iter().flat_map(|it| it.regions.all.iter().enumerate());
        let mut own_regions: Vec<(RegionId, &Region)> = own_regions
            .filter(|(_, it)| it.generated_name.is_some())
            .map(|(at, it)| (RegionId::at(at), it))
            .collect();

        let mut claims = Vec::new();
        for (key, name) in &self.names {
            let name = name.trim();
            let namesake = own_regions.iter().find(|it| it.1.name == name).map(|it| it.0);
            let before = earlier.and_then(|it| Some((it, namesake.or(generated_as(it, key))?)));
            let held = match self.documents.get(key) {
                Some(documents) => Some(sampled(documents)),
                None => before.map(|(earlier, region)| carried(earlier, region)),
            };
            own_regions
                .retain(|it| Some(it.0) != namesake && (it.1.generated(), "") != (key, name));
            claims.push(Claim { key: key.clone(), name: name.into(), is_given: true, held });
        }
        claims.extend(own_regions.into_iter().map(|(id, region)| Claim {
            key: region.generated().into(),
            name: region.name.clone(),
            is_given: false,
            held: earlier.map(|it| carried(it, id)),
        }));
        claims
    }

    /// Gives these names, and those of the `earlier` map, to the regions of `atlas`, which maps
    /// `collection`. Afterwards they are listed under those regions' generated names. Returns what
    /// the owner should know of names that found no region, or one that may not suit them.
    pub fn give(
        &mut self,
        atlas: &mut Atlas,
        collection: &Collection,
        earlier: Option<&Atlas>,
    ) -> Vec<Notice> {
        atlas.regions.all.iter_mut().for_each(|it| it.rename(""));
        let claims = self.claims(collection, earlier);
        let outcomes = award(atlas, &claims);
        let (mut before, mut notices) = (std::mem::take(self), Vec::new());
        for (Claim { mut key, name, held, is_given }, outcome) in claims.into_iter().zip(outcomes) {
            let mut documents = before.documents.remove(&key).filter(|_| is_given);
            match outcome {
                Outcome::Replaced => continue,
                // An empty name serves only to keep an earlier one from coming back.
                _ if name.is_empty() && earlier.is_none() => continue,
                Outcome::Named(id, overlap) => {
                    let found = held.as_ref().map_or(0, |it| it.0.len());
                    documents.take_if(|it| found < it.sample.len());
                    documents.get_or_insert_with(|| RegionDocuments::of(atlas, id));
                    if !name.is_empty() && (held.is_none() || overlap < MUCH_THE_SAME) {
                        notices.push(doubt(atlas, id, &name, held.map(|_| overlap)));
                    }
                    let region = &mut atlas.regions.all[id.index()];
                    key = region.generated().into();
                    region.rename(&name);
                }
                Outcome::Lost => {
                    if !name.is_empty() {
                        let generated = held.is_none().then(|| key.clone());
                        notices.push(Notice::RegionNameLost { name: name.clone(), generated });
                    }
                    if !is_given {
                        continue;
                    }
                    // The name waits for its documents, and leaves its key to the region that has it.
                    while generated_as(atlas, &key).is_some() || self.names.contains_key(&key) {
                        key += " (earlier)";
                    }
                }
            }
            self.documents.extend(documents.map(|it| (key.clone(), it)));
            self.names.insert(key, name);
        }
        notices
    }
}

/// What became of a claim.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    /// It names a region, with which it has this share of documents in common.
    Named(RegionId, f32),
    /// The owner has given its region another name.
    Replaced,
    Lost,
}

/// Pairs claims with regions: the given names before the earlier map's, and the best fit first.
fn award(atlas: &Atlas, claims: &[Claim]) -> Vec<Outcome> {
    let count = |documents: &mut dyn Iterator<Item = DocId>| {
        let mut counts = vec![0.0f32; atlas.regions.all.len()];
        documents.flat_map(|it| regions_of(atlas, it)).for_each(|it| counts[it.index()] += 1.0);
        counts
    };
    let sizes = LazyCell::new(|| count(&mut atlas.catalog.documents()));
    let mut fits: Vec<(usize, RegionId, f32, bool)> = Vec::new();
    for (at, claim) in claims.iter().enumerate() {
        let keyed = generated_as(atlas, &claim.key);
        let Some((held, weight)) = &claim.held else {
            fits.extend(keyed.map(|region| (at, region, SAME_REGION, true)));
            continue;
        };
        for (region, shared) in count(&mut held.iter().copied()).into_iter().enumerate() {
            let size = sizes[region];
            let overlap = 2.0 * (weight * shared).min(size) / (weight * held.len() as f32 + size);
            let region = RegionId::at(region);
            if overlap >= SAME_REGION {
                fits.push((at, region, overlap, keyed == Some(region)));
            }
        }
    }
    fits.sort_by(|a, b| {
        let given = claims[b.0].is_given.cmp(&claims[a.0].is_given);
        given.then(b.2.total_cmp(&a.2)).then(b.3.cmp(&a.3))
    });
    let mut outcomes = vec![Outcome::Lost; claims.len()];
    let mut owners = BTreeMap::<RegionId, &Claim>::new();
    for (at, region, overlap, _) in fits {
        match owners.get(&region) {
            _ if outcomes[at] != Outcome::Lost => {}
            Some(owner) if owner.is_given && !claims[at].is_given => {
                outcomes[at] = Outcome::Replaced
            }
            Some(_) => {}
            None => {
                owners.insert(region, &claims[at]);
                outcomes[at] = Outcome::Named(region, overlap);
            }
        }
    }
    outcomes
}

/// Says what a region holds whose name may not suit it.
fn doubt(atlas: &Atlas, region: RegionId, name: &str, overlap: Option<f32>) -> Notice {
    let members = members(atlas, region);
    let examples = members.iter().step_by(members.len().div_ceil(3).max(1));
    let example = |&it: &DocId| {
        let text = atlas.details(it).map_or("", |it| &it.text);
        heading(&atlas.catalog.titles[it.index()], text).to_owned()
    };
    Notice::RegionNamed {
        name: name.into(),
        documents: members.len(),
        examples: examples.map(example).collect(),
        percent_shared: overlap.map(|it| (100.0 * it) as u32),
    }
}
