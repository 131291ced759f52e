//! Guesses the text, title, label and link among the fields that are still free. A name proposes a
//! role, and the values confirm it.

use std::cmp::Reverse;

use super::names::{Role, Translation};
use super::profile::{Profile, sample};
use super::values;
use crate::import::table::{Field, Record, Table};

/// The text's fields, or else the candidates that the owner must choose among, if there are any.
pub fn text(table: &Table, profiles: &[&Profile]) -> Result<Vec<Field>, Vec<Field>> {
    let has_other_role = |it: &Profile| {
        it.name.is_relation()
            || it.name.has(&[Role::Aside])
            || it.fit(Role::Label) > 1
            || it.fit(Role::Title) > 1 && it.fit(Role::Text) < 2
    };
    let mut prose: Vec<&Profile> =
        profiles.iter().copied().filter(|it| it.is_prose() && !has_other_role(it)).collect();
    prose.sort_by(|a, b| b.mass().total_cmp(&a.mass()));
    if let Some(opinions) = prose.first().filter(|it| holds_the_documents(it, profiles)) {
        return Ok(vec![opinions.field]);
    }
    let doubtful: Vec<Field> = prose.iter().map(|it| it.field).collect();
    prose.retain(|it| it.is_public() && !it.name.is_against(Role::Text));
    let most = prose.first().map_or(0.0, |it| it.mass());

    // A short "Description" beside a far longer field is a title.
    let is_outweighed =
        |it: &Profile| it.length < 60.0 && 4.0 * it.mass() < most && it.name.base != "text";
    let named = |fit: u8| {
        prose.iter().copied().filter(move |it| it.fit(Role::Text) >= fit && !is_outweighed(it))
    };
    if let Some(heaviest) = named(2).next() {
        let fit = if named(3).any(|it| 4.0 * it.mass() >= heaviest.mass()) { 3 } else { 2 };
        return Ok(parts(
            table,
            named(fit).filter(|it| 10.0 * it.mass() >= heaviest.mass()).collect(),
        ));
    }
    let stated = profiles.iter().filter(|it| {
        it.fit(Role::Text) == 3
            && it.is_public()
            && !(is_outweighed(it) || it.is_flag() || it.is_files())
    });
    if let Some(short) = stated
        .filter(|it| it.filled > 0.0 || prose.is_empty())
        .max_by(|a, b| a.mass().total_cmp(&b.mass()))
    {
        return Ok(vec![short.field]);
    }
    let rivals: Vec<&Profile> =
        prose.iter().copied().filter(|it| 2.0 * it.mass() >= most).collect();
    if rivals.len() == 1 || !rivals.is_empty() && rivals.iter().all(|it| it.fit(Role::Text) == 1) {
        return Ok(parts(table, rivals));
    }
    Err(if rivals.is_empty() { doubtful } else { rivals.iter().map(|it| it.field).collect() })
}

/// Whether a field such as `ReviewText` is what the table is about. Beside a description it is only
/// a remark on the record, but the reviews themselves may have a short summary.
fn holds_the_documents(opinions: &Profile, profiles: &[&Profile]) -> bool {
    let is_description = |it: &&Profile| {
        it.fit(Role::Text) > 1 && it.is_public() && !(it.name.base == "summary" && it.length < 60.0)
    };
    opinions.name.has(&[Role::Opinion])
        && ["text", "body", "content"].iter().any(|it| opinions.name.base.ends_with(it))
        && !opinions.is_private()
        && !profiles.iter().any(is_description)
}

/// Those of several text fields, heaviest first, that together say everything once.
fn parts(table: &Table, mut fields: Vec<&Profile>) -> Vec<Field> {
    let all = fields.clone();
    let rank =
        |it: &Profile| ((it.filled * 4.0).round() as u8, it.name.translation, Reverse(it.field));
    fields.retain(|it| {
        all.iter().all(|other| other.name.base != it.name.base || rank(other) <= rank(it))
    });
    let main = fields[0];
    if main.filled >= 0.9 && main.name.rank(Role::Text) < 2 && main.fit(Role::Text) == 3 {
        return vec![main.field];
    }
    fields.retain(|it| {
        let pairs =
            sample(&table.records).map(|record| (record.get(main.field), record.get(it.field)));
        let repeats = pairs.filter(|(long, short)| {
            !short.is_empty() && long.contains(short.trim_end_matches(['.', '…']))
        });
        it.field == main.field || 2 * repeats.count() < it.values.len()
    });
    // A summary reads best before the details.
    fields.iter().take(3).rev().map(|it| it.field).collect()
}

/// The title's field, then its translations for the records that lack it.
pub fn title(profiles: &[&Profile], text: Option<&Profile>) -> Vec<Field> {
    let is_latin = |it: &Profile| {
        it.mostly(|it| 2 * it.chars().filter(char::is_ascii).count() > it.chars().count())
    };
    // Many reviews share the title of the thing that they review.
    let is_review = text.is_some_and(|it| it.name.has(&[Role::Opinion]));
    let fits = |it: &&Profile| match it.fit(Role::Title) {
        _ if it.filled == 0.0 => false,
        3 if it.name.rank(Role::Title) == 0 => true,
        2 | 3 => {
            it.length <= 250.0
                && (it.variety() >= 0.2 || is_review && it.distinct > 1)
                && (it.is_words() || !it.is_course_codes() && it.fit(Role::Title) == 3)
        }
        1 => {
            it.length <= 120.0
                && it.variety() >= 0.6
                && (it.is_words() || !it.is_codes() && it.name.is_exact())
                && (it.length > 8.0 || it.variety() == 1.0)
                && !it.is_course_codes()
        }
        _ => false,
    };
    let mut named: Vec<&Profile> = profiles.iter().copied().filter(fits).collect();
    named.sort_by_cached_key(|it| {
        let fit = it.fit(Role::Title);
        let agrees = text.is_none_or(|text| is_latin(text) == is_latin(it));
        let in_language = text.is_some_and(|text| text.name.translation == it.name.translation);
        let is_long = it.name.base.contains("long");
        let is_short = it.name.base.contains("short");
        let language = if it.name.translation == Translation::Unmarked {
            (true, true, it.name.translation)
        } else {
            (agrees, in_language, it.name.translation)
        };
        let is_own = fit > 1 && it.name.is_of_record(text.map(|it| &it.name));
        let holds_titles = it.filled >= 0.3 && !it.mostly(values::is_lettered_code);
        let usual = (holds_titles, is_own, it.variety() >= 0.5, fit > 1, !is_short, is_long, fit);
        (Reverse(usual), it.name.rank(Role::Title), Reverse(language), it.depth)
    });
    if let Some(best) = named.first() {
        let stands_in = |it: &&&Profile| {
            it.field == best.field
                || best.filled < 0.98
                    && !it.mostly(values::is_lettered_code)
                    && (it.name.base == best.name.base || it.fit(Role::Title) == 3)
        };
        return named.iter().filter(stands_in).take(2).map(|it| it.field).collect();
    }
    // Under names that say nothing, the title is the first line of words that comes before the text.
    let is_line = |it: &&&Profile| {
        !it.name.is_known()
            && it.filled >= 0.7
            && it.variety() >= 0.6
            && (5.0..=120.0).contains(&it.length)
            && it.is_words()
            && !(it.is_course_codes() || it.is_files())
    };
    let before_text = profiles.iter().filter(|it| text.is_some_and(|text| it.field < text.field));
    before_text.filter(is_line).take(1).map(|it| it.field).collect()
}

/// Whether a field called just "Name" holds the people whose addresses are in another, as in the
/// answers to a survey.
pub fn names_senders(table: &Table, field: &Profile) -> bool {
    let is_sender = |record: &&Record| {
        let name = record.get(field.field).to_lowercase();
        let addresses = record.values().filter(|it| it.len() < 100 && values::is_email(it));
        addresses
            .filter_map(|it| Some(it.split_once('@')?.0.to_lowercase()))
            .any(|user| name.split([' ', ',']).any(|word| word.len() > 2 && user.contains(word)))
    };
    ["name", "fullname", "nom", "nombre"].contains(&field.name.base.as_str())
        && 2 * sample(&table.records).filter(is_sender).count() > field.values.len()
}

/// A label is never guessed from values alone: a column of teachers looks just like one. `content`
/// holds the title and the text.
pub fn label(profiles: &[&Profile], id: &[&Profile], content: &[&Profile]) -> Option<Field> {
    let starts_ids = |it: &Profile| {
        id.len() == 1 && id[0].mostly(|id| it.values.iter().any(|it| id.starts_with(it)))
    };
    let titles = || content.iter().chain(profiles.iter().filter(|it| it.fit(Role::Title) > 1));
    let is_people = |it: &Profile| {
        let shares_thing = |other: &&Profile| {
            !other.name.thing.is_empty() && it.name.thing.starts_with(&other.name.thing)
        };
        // "Board Games" is written like a person, so a name that leaves no doubt is believed.
        let is_plain =
            (it.name.is_exact() || titles().any(shares_thing)) && !it.name.base.contains("faculty");
        it.is_like_people() && (!is_plain || it.mostly(values::has_honorific))
    };
    let holds_groups = |it: &Profile| {
        it.filled >= 0.3
            && it.length <= 120.0
            && (it.variety() <= 0.8 || it.values.len() < 30)
            && (!it.is_flag() || ["class", "target"].contains(&it.name.base.as_str()))
            && (!it.name.is_doubtful || it.is_academic())
            && !is_people(it)
    };
    let fits = |it: &&Profile| match it.fit(Role::Label) {
        _ if it.name.base == "label" => it.filled > 0.0,
        2 | 3 => holds_groups(it),
        1 if it.name.base == "course" => holds_groups(it) && it.variety() <= 0.5 && starts_ids(it),
        1 if it.name.base == "folder" => it.distinct > 1,
        1 => {
            holds_groups(it)
                && it.distinct > 1
                && it.variety() <= 0.7
                && (it.name.is_exact() || it.is_words())
                && !it.name.has(&[Role::Detail, Role::Aside])
        }
        _ => false,
    };
    let best =
        profiles.iter().copied().filter(|it| !it.name.is_relation()).filter(fits).min_by_key(
            |it| {
                let is_source = ["folder", "sheet"].contains(&it.name.base.as_str());
                let is_spelt_out = it.length > 6.0 && it.is_words();
                (
                    it.name.base != "label",
                    it.distinct < 2,
                    it.name.rank(Role::Label),
                    is_source,
                    !is_spelt_out,
                )
            },
        );
    best.map(|it| it.field)
}

pub fn url(profiles: &[&Profile]) -> Option<Field> {
    let is_address = |it: &Profile| it.mostly(values::is_address);
    let fits = |it: &&&Profile| {
        it.fit(Role::Url) == 3 && it.filled > 0.0 || it.fit(Role::Url) > 0 && is_address(it)
    };
    profiles
        .iter()
        .filter(fits)
        .min_by_key(|it| (!is_address(it), Reverse(it.fit(Role::Url)), it.depth))
        .map(|it| it.field)
}
