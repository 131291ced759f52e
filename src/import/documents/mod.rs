//! Turns records into documents, keeping only the fields in use.

pub mod clean;
mod copies;
mod links;
mod merge;
mod titles;

use std::collections::BTreeMap;

use super::fields::Roles;
use super::table::{Place, Record, excerpt};
use super::{Error, Report, TableFault};
use crate::collection::Document;
use crate::courses::Rules;
use crate::courses::reading::{in_text, is_none};
use crate::parallel;

/// A document with what is needed to finish it.
pub struct Draft {
    document: Document,
    place: Place,
    /// Its record's position.
    position: usize,
    /// The other ids that the catalog gives for it.
    cross_listings: String,
    /// Its embedding, as written.
    vector: String,
    /// Whether its row is placed as a heading would be.
    may_be_heading: bool,
    /// A link that is not an http(s) address.
    bad_url: Option<String>,
}

/// Each document's embedding.
type Vectors = Vec<Vec<f32>>;
/// The position of each document's first record.
type Positions = Vec<usize>;

/// The documents of `records`, the position of each one's first record, and their embeddings if a
/// field has that role.
pub fn assemble(
    records: Vec<Record>,
    roles: &Roles,
    phrases: &BTreeMap<String, String>,
    report: &mut Report,
) -> Result<(Vec<Document>, Positions, Option<Vectors>), Error> {
    let mut slots: Vec<(Option<Record>, Option<Draft>)> =
        records.into_iter().map(|it| (Some(it), None)).collect();
    parallel::for_chunks(&mut slots, 128, |_, slots| {
        for (record, slot) in slots {
            *slot = record.take().map(|record| draft(record, roles));
        }
    });
    let mut drafts: Vec<Draft> = slots.into_iter().filter_map(|it| it.1).collect();
    if roles.keeps_repeats && roles.id.is_empty() {
        drafts.iter_mut().for_each(|it| it.document.id = (it.position + 1).to_string());
    }
    drop_non_records(&mut drafts, report);
    titles::cut_from_texts(&mut drafts);
    let has_ids = !roles.id.is_empty() || roles.id_in_title && titles::take_codes(&mut drafts);
    let drafts = if roles.keeps_repeats { drafts } else { merge::merge(drafts, report) };
    let vectors = roles.vectors.map(|_| vectors(&drafts)).transpose()?;
    let positions = drafts.iter().map(|it| it.position).collect();

    let (mut documents, mut cross_listings) = (Vec::with_capacity(drafts.len()), Vec::new());
    for draft in drafts {
        let dropped = |url| {
            draft.place.note(format!("the link {url:?} is not an http(s) address and was dropped"))
        };
        report.warnings.extend(draft.bad_url.map(dropped));
        documents.push(draft.document);
        cross_listings.push(draft.cross_listings);
    }
    let texts = roles.prerequisites.is_some() || roles.prerequisites_in_text;
    let sources = links::Sources { has_ids, texts, cross_listings: &cross_listings, phrases };
    links::link(&mut documents, &sources, report);
    Ok((documents, positions, vectors))
}

fn draft(mut record: Record, roles: &Roles) -> Draft {
    let get = |field: Option<usize>| field.map_or("", |it| record.get(it));
    let joined = |fields: &[usize], separator| {
        let mut values = fields.iter().map(|&it| record.get(it)).filter(|it| !it.is_empty());
        let first = values.next().unwrap_or_default().to_owned();
        values.fold(first, |all, it| all + separator + it)
    };
    let url = clean::url(get(roles.url));
    let bad_url = Some(clean::line(get(roles.url))).filter(|it| url.is_none() && !it.is_empty());
    let mut document = Document {
        id: joined(&roles.id, " "),
        title: roles
            .title
            .iter()
            .map(|&it| clean::line(record.get(it)))
            .find(|it| !it.is_empty())
            .unwrap_or_default(),
        label: clean::line(get(roles.label)),
        url: url.unwrap_or_default(),
        prerequisites: links::wording(get(roles.prerequisites)),
        rules: Rules {
            corequisite_wording: links::wording(get(roles.corequisites)),
            exclusion_wording: links::wording(get(roles.exclusions)),
            former_ids: links::former_ids(get(roles.former_ids)),
            ..Rules::default()
        },
        facets: roles.facet.iter().map(|&it| facet(record.get(it))).collect(),
        shown: roles.show.iter().map(|&it| clean::text(record.get(it).to_owned())).collect(),
        ..Document::default()
    };
    let (cross_listings, vector) =
        (joined(&roles.cross_listings, "; "), get(roles.vectors).to_owned());
    for field in &roles.text {
        let cell = record.cells.iter_mut().find(|cell| cell.0 == *field);
        let part = clean::text(cell.map(|cell| std::mem::take(&mut cell.1)).unwrap_or_default());
        if document.text.is_empty() {
            document.text = part;
        } else if !part.is_empty() && part != document.text {
            document.text = format!("{}\n\n{part}", document.text);
        }
    }
    if roles.prerequisites_in_text {
        let stated = in_text::take_prerequisites(&mut document.text);
        document.prerequisites = stated.filter(|it| !is_none(it)).unwrap_or_default();
    }
    Draft {
        document,
        place: record.place,
        position: record.position,
        may_be_heading: record.may_be_heading,
        cross_listings,
        vector,
        bad_url: bad_url.map(|it| excerpt(&it)),
    }
}

fn facet(value: &str) -> Vec<String> {
    let mut seen = rustc_hash::FxHashSet::default();
    // An entity such as `&amp;` ends in what would be taken for a separator.
    let value = clean::text(value.to_owned());
    clean::list(&value).filter(|&it| seen.insert(it)).map(str::to_owned).collect()
}

/// Leaves out blank records, and the headings, totals and footnotes that sit among a report's rows.
fn drop_non_records(drafts: &mut Vec<Draft>, report: &mut Report) {
    let has_digit = |id: &str| id.contains(|c: char| c.is_ascii_digit());
    let most = |test: &dyn Fn(&str) -> bool| {
        let described = || drafts.iter().map(|it| &it.document).filter(|it| !it.text.is_empty());
        4 * described().filter(|it| test(&it.id)).count() > 3 * described().count()
    };
    let is_sentence = |id: &str| id.split(' ').nth(2).is_some() || id.contains(": ");
    let (have_ids, have_codes) =
        (most(&|id| !id.is_empty()), most(&|id| has_digit(id) && !is_sentence(id)));
    drafts.retain(
        |Draft {
             document: Document { id, title, text, .. },
             place,
             vector,
             may_be_heading,
             ..
         }| {
            let is_remark = have_codes
                && (is_sentence(id) || !has_digit(id) && id.to_lowercase().contains("total"));
            let reason = if !text.is_empty() || !vector.is_empty() {
                return true;
            } else if id.is_empty() && title.is_empty() {
                "no id, title or text".to_owned()
            } else if id.is_empty() && have_ids && *may_be_heading || title.is_empty() && is_remark
            {
                format!(
                    "a heading or remark, not a record: {}",
                    excerpt(if id.is_empty() { title } else { id })
                )
            } else {
                return true;
            };
            report.skipped.push(place.note(reason));
            false
        },
    );
}

fn vectors(drafts: &[Draft]) -> Result<Vectors, Error> {
    let mut length = None;
    let parse = |draft: &Draft| {
        let fail = |fault: TableFault| Error::file(&draft.place.to_string(), fault);
        let items = draft
            .vector
            .split(|c: char| c.is_whitespace() || "[](){},;".contains(c))
            .filter(|it| !it.is_empty());
        let number = |item: &str| {
            let number = item.parse().ok().filter(|it: &f32| it.is_finite());
            number.ok_or_else(|| fail(TableFault::VectorHoldsText { found: excerpt(item) }))
        };
        let vector = items.map(number).collect::<Result<Vec<f32>, Error>>()?;
        match (vector.len(), *length.get_or_insert(vector.len())) {
            (0, _) => Err(fail(TableFault::NoVector)),
            (found, expected) if found != expected => {
                Err(fail(TableFault::VectorLength { found, expected }))
            }
            _ => Ok(vector),
        }
    };
    drafts.iter().map(parse).collect()
}
