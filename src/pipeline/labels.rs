//! The owner's names for labels.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::error::Notice;
use crate::{Collection, Document};

/// A label of the input whose documents mostly bore another name on the earlier map.
pub struct Renamed<'a> {
    pub label: &'a str,
    pub name: &'a str,
    /// How many documents bore it.
    documents: usize,
}

/// The labels that were shown under other names, those with most documents first. An atlas does not
/// publish the labels that the owner replaced, so they are known by their documents: `pairs` has
/// each one as it is now and as it was published.
pub fn renamed<'a>(pairs: &[(&'a Document, &'a Document)]) -> Vec<Renamed<'a>> {
    let mut tallies = BTreeMap::<&str, BTreeMap<&str, usize>>::new();
    for (new, old) in pairs {
        *tallies.entry(&new.label).or_default().entry(&old.label).or_default() += 1;
    }
    let usual_name = |(label, tally): (&'a str, BTreeMap<&'a str, usize>)| {
        let all: usize = tally.values().sum();
        let (name, documents) = tally.into_iter().find(|it| 2 * it.1 > all)?;
        (name != label).then_some(Renamed { label, name, documents })
    };
    let mut renamed: Vec<Renamed> = tallies.into_iter().filter_map(usual_name).collect();
    renamed.sort_by_key(|it| Reverse(it.documents));
    renamed
}

/// Adds to `names` the owner's earlier ones, of which `own` has each with the number of labels that
/// it replaced. Any further label with such documents is a new one that has split off.
pub fn keep_names(
    names: &mut BTreeMap<String, String>,
    renamed: &[Renamed],
    own: &BTreeMap<String, u32>,
) -> Vec<Notice> {
    let mut notices = Vec::new();
    for (name, &count) in own {
        let labels = renamed.iter().filter(|it| it.name == name).take(count as usize);
        for it in labels.clone() {
            names.entry(it.label.into()).or_insert_with(|| name.clone());
        }
        let in_use = names.values().filter(|it| *it == name).count();
        if labels.count().max(in_use) < count as usize {
            notices.push(Notice::LabelNameLost { name: name.clone() });
        }
    }
    notices
}

/// A notice for each key of `names` that is no document's label.
pub fn unknown(names: &BTreeMap<String, String>, collection: &Collection) -> Vec<Notice> {
    let is_unknown = |key: &&String| !collection.documents.iter().any(|it| it.label == **key);
    let notice = |key: &String| {
        let distance =
            |label: &str| strsim::levenshtein(&label.to_lowercase(), &key.to_lowercase());
        let labels = collection.label_sizes().into_iter().map(|it| (distance(it.0), it.0));
        let nearest = labels.min().filter(|it| 2 * it.0 <= key.chars().count());
        Notice::UnknownLabelName { label: key.clone(), nearest: nearest.map(|it| it.1.into()) }
    };
    names.keys().filter(is_unknown).map(notice).collect()
}
