//! The owner's own names for regions.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::Atlas;
use crate::atlas::sections::{Region, Regions};
use crate::ids::RegionId;

/// Two regions are the same one if they have at least this share of their documents in common.
const SAME_REGION: f32 = 1.0 / 3.0;

impl Region {
    pub(super) fn generated(&self) -> &str {
        self.generated_name.as_deref().unwrap_or(&self.name)
    }

    fn rename(&mut self, name: &str) {
        let generated = self.generated().to_owned();
        self.name = if name.trim().is_empty() { generated.clone() } else { name.trim().into() };
        self.generated_name = (generated != self.name).then_some(generated);
    }
}

/// Gives each region the name that `names` has for its generated one, in any letter case; an empty
/// name restores that. Returns the keys that match no region, as happens once the input changes.
pub fn rename<'a>(regions: &mut Regions, names: &'a BTreeMap<String, String>) -> Vec<&'a str> {
    let mut unmatched = Vec::new();
    for (generated, own) in names {
        let key = generated.trim().to_lowercase();
        let matches = |it: &&mut Region| !key.is_empty() && it.generated().to_lowercase() == key;
        match regions.all.iter_mut().find(matches) {
            Some(region) => region.rename(own),
            None => unmatched.push(generated.as_str()),
        }
    }
    unmatched
}

/// Gives the owner's names in `old` to the regions of `new` that hold most nearly the same
/// documents, unless they are renamed already. Returns the names whose regions are gone.
pub fn carry_names(old: &Atlas, new: &mut Atlas) -> Vec<String> {
    let earlier: FxHashMap<&str, _> =
        old.catalog.ids.iter().map(String::as_str).zip(old.map.spots()).collect();
    let renamed = |region: &RegionId| old.regions.get(*region).generated_name.is_some();
    // Documents that only one edition has say nothing of which regions correspond.
    let mut old_sizes = vec![0.0; old.regions.all.len()];
    let mut new_sizes = vec![0.0; new.regions.all.len()];
    let mut shared = BTreeMap::<(RegionId, RegionId), f32>::new();
    for (id, spot) in new.catalog.ids.iter().zip(new.map.spots()) {
        let (Some(Some(before)), Some(now)) = (earlier.get(id.as_str()), spot) else { continue };
        new.regions.around(now.cell).for_each(|it| new_sizes[it.index()] += 1.0);
        for from in old.regions.around(before.cell).filter(renamed) {
            old_sizes[from.index()] += 1.0;
            new.regions
                .around(now.cell)
                .for_each(|to| *shared.entry((from, to)).or_default() += 1.0);
        }
    }
    let overlap = |((from, to), both): ((RegionId, RegionId), f32)| {
        (2.0 * both / (old_sizes[from.index()] + new_sizes[to.index()]), from, to)
    };
    let mut pairs: Vec<_> =
        shared.into_iter().map(overlap).filter(|it| it.0 >= SAME_REGION).collect();
    pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut waiting: Vec<RegionId> =
        (0..old_sizes.len()).map(RegionId::at).filter(renamed).collect();
    waiting.retain(|&it| !has_name(new, &old.regions.get(it).name));
    for (_, from, to) in pairs {
        let region = &mut new.regions.all[to.index()];
        if waiting.contains(&from) && region.generated_name.is_none() {
            region.rename(&old.regions.get(from).name);
            waiting.retain(|&it| it != from);
        }
    }
    lost_names(old, new)
}

/// The owner's names in `old` that no region of `new` has.
pub fn lost_names(old: &Atlas, new: &Atlas) -> Vec<String> {
    let own = old.regions.all.iter().filter(|region| region.generated_name.is_some());
    own.filter(|region| !has_name(new, &region.name)).map(|region| region.name.clone()).collect()
}

fn has_name(atlas: &Atlas, name: &str) -> bool {
    atlas.regions.all.iter().any(|region| region.name == name)
}
