//! Compares new input with the map that it updates: what changes, and what the owner must be asked.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::choices::{Choices, FieldsByRole, InputChoices, is_stated};
use super::labels;
use crate::atlas::counterparts::counterparts;
use crate::error::{Notice, Question};
use crate::ids::DocId;
use crate::import::{Import, Report};
use crate::settings::Settings;
use crate::{Atlas, Collection, Document, Result};

/// New documents are many if there are more than these, or if they are over a twentieth of all.
const FEW_NEW: usize = 10;

/// The roles that the first release did not have, so that none of its maps publishes a field in them.
const LATER_ROLES: [&str; 3] = ["corequisites", "exclusions", "formerIds"];

/// How an earlier map is to be updated.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UpdateOptions {
    /// Whether the earlier map is followed at all.
    pub follows: bool,
    /// Whether the settings come from a file. For a map that records no choices, those stand in.
    pub has_settings_file: bool,
    /// Whether the owner says yes to every question.
    pub accepts_changes: bool,
}

/// The documents in which a map differs from the earlier one, each by its id and title.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Changes {
    /// Those that were not on the earlier map.
    pub new: Vec<(String, String)>,
    /// Those that were on it and are not now.
    pub gone: Vec<(String, String)>,
    /// Those in which something that is published differs.
    pub changed: Vec<(String, String)>,
    /// How many are as they were.
    pub unchanged: usize,
}

/// What an update would do.
#[derive(Debug, Clone, PartialEq)]
pub struct Update {
    /// The documents that differ.
    pub changes: Changes,
    /// What stops it until the owner answers.
    pub questions: Vec<Question>,
    /// What the owner should know besides.
    pub notices: Vec<Notice>,
}

/// The map that is updated.
#[derive(Debug)]
pub struct Earlier {
    pub atlas: Atlas,
    pub choices: Choices,
}

impl Earlier {
    pub fn new(atlas: Atlas) -> Result<Self> {
        Ok(Self { choices: Choices::of(&atlas)?, atlas })
    }

    /// The fields that it published, for each role in which that is known and should stay so.
    pub fn published(&self, options: UpdateOptions) -> FieldsByRole {
        match &self.choices.input {
            Some(input) => input.fields.clone(),
            None if options.has_settings_file => FieldsByRole::new(),
            None => LATER_ROLES.map(|role| (role.to_owned(), Vec::new())).into(),
        }
    }

    /// The choices that carry over. The year does not, and names follow their documents instead.
    pub fn settings(&self, options: UpdateOptions) -> Settings {
        let mut settings = Settings { map: self.atlas.lasting_wording(), ..Settings::default() };
        settings.map.stop_words = self.choices.stop_words.clone();
        if let Some(input) = &self.choices.input {
            settings.input = input.stated();
        } else if !options.has_settings_file {
            let facets = self.atlas.catalog().facets.iter();
            settings.input.facet = facets.map(|it| it.name.clone()).collect();
            settings.input.show = self.atlas.about().shown.clone();
        }
        settings
    }
}

/// New input beside the documents of the earlier map.
pub struct Comparison<'a> {
    earlier: &'a Earlier,
    old: &'a Collection,
    new: &'a Collection,
    report: &'a Report,
    counterparts: Vec<Option<DocId>>,
    /// Each document that is on both maps, as it is now and as it was.
    pairs: Vec<(&'a Document, &'a Document)>,
}

impl<'a> Comparison<'a> {
    /// `old` is the collection of the `earlier` map.
    pub fn new(earlier: &'a Earlier, old: &'a Collection, import: &'a Import) -> Self {
        let (new, report) = (&import.collection, &import.report);
        let counterparts = counterparts(&earlier.atlas, new);
        let pairs = new.documents.iter().zip(&counterparts);
        let pairs = pairs.filter_map(|(it, at)| Some((it, &old.documents[at.as_ref()?.index()])));
        Self { earlier, old, new, report, pairs: pairs.collect(), counterparts }
    }

    /// What the update would do. The earlier names for labels are added to `settings`.
    pub fn update(
        &self,
        settings: &mut Settings,
        options: UpdateOptions,
        read_unfiltered: impl FnOnce() -> Option<Import>,
    ) -> Update {
        let (choices, renamed) = (&self.earlier.choices, labels::renamed(&self.pairs));
        let names = &mut settings.map.label_names;
        let mut notices = labels::keep_names(names, &renamed, &choices.label_names);
        let changes = self.changes(settings);
        let new = changes.new.len();
        let are_many = new > FEW_NEW || 20 * new > self.new.documents.len();

        let mut questions = Vec::new();
        if let Some(input) = &choices.input {
            questions.extend(withheld_options(input, settings, new));
            let is_in_doubt =
                are_many && questions.is_empty() && input.withheld.contains_key("where");
            if is_in_doubt
                && !options.has_settings_file
                && read_unfiltered().is_some_and(|it| !self.filters_as_before(&it.collection))
            {
                questions.push(Question::FilterDiffers { new });
            }
            questions.extend(self.new_fields(settings));
        } else if !options.has_settings_file {
            questions.extend(are_many.then_some(Question::ManyNewRows { new }));
            questions.extend(self.new_fields(settings));
            questions.extend(self.other_labels(&renamed, settings));
        }
        notices.extend(self.dropped_choices(settings));
        let year = &self.earlier.atlas.about().year;
        if new > 0 && !year.is_empty() && settings.map.year.as_ref() == Some(year) {
            notices.push(Notice::SameYear { year: year.clone() });
        }
        Update { changes, questions, notices }
    }

    fn changes(&self, settings: &Settings) -> Changes {
        let entry = |it: &Document| (it.id.clone(), it.title.clone());
        let is_same = |new: &Document, old: &Document| {
            let label = settings.map.label_names.get(&new.label).unwrap_or(&new.label);
            [&new.title, &new.text, label, &new.url, &new.prerequisites]
                == [&old.title, &old.text, &old.label, &old.url, &old.prerequisites]
                && (self.new.facets != self.old.facets || new.facets == old.facets)
                && (self.new.shown != self.old.shown || new.shown == old.shown)
        };
        let kept: FxHashSet<usize> =
            self.counterparts.iter().flatten().map(|it| it.index()).collect();
        let new = self.new.documents.iter().zip(&self.counterparts).filter(|it| it.1.is_none());
        let gone = self.old.documents.iter().enumerate().filter(|it| !kept.contains(&it.0));
        let changed = self.pairs.iter().filter(|(new, old)| !is_same(new, old));
        let changed: Vec<_> = changed.map(|it| entry(it.0)).collect();
        Changes {
            new: new.map(|it| entry(it.0)).collect(),
            gone: gone.map(|it| entry(it.1)).collect(),
            unchanged: self.pairs.len() - changed.len(),
            changed,
        }
    }

    /// Whether most of what the filter leaves out of `all` was left out of the earlier map too. The
    /// earlier filter is not recorded, so only its effect can be compared.
    fn filters_as_before(&self, all: &Collection) -> bool {
        let left_out = all.documents.len().saturating_sub(self.new.documents.len());
        let published = counterparts(&self.earlier.atlas, all).iter().flatten().count();
        2 * published.saturating_sub(self.pairs.len()) < left_out
    }

    /// The fields that the importer chose and that would publish something new. A field with a new
    /// name and the old values is only a renamed column.
    fn new_fields(&self, settings: &Settings) -> Vec<Question> {
        let published = self.earlier.choices.input.as_ref().map(|it| &it.fields);
        let mut questions = Vec::new();
        for (role, fields) in self.report.fields.roles() {
            let was_public =
                |field| published.is_some_and(|it| it.values().flatten().any(|it| it == field));
            let doubtful =
                fields.iter().filter(|&it| !is_stated(&settings.input, role) && !was_public(it));
            for field in doubtful {
                let preview = self.report.available.iter().find(|it| it.name == *field);
                let filled =
                    preview.map_or(1.0, |it| it.filled as f32 / self.report.records as f32);
                let had_role = published.is_none_or(|it| it.contains_key(role));
                if !had_role || self.share_with_new_words(role, settings) > 0.5 * filled.min(1.0) {
                    questions.push(Question::NewField { field: field.clone(), role });
                }
            }
        }
        questions
    }

    /// The share of the documents on both maps that have a word in `role` which they did not publish.
    fn share_with_new_words(&self, role: &str, settings: &Settings) -> f32 {
        let value: fn(&Document) -> &str = match role {
            "id" => |it| &it.id,
            "title" => |it| &it.title,
            "text" => |it| &it.text,
            "label" => |it| &it.label,
            "url" => |it| &it.url,
            "prerequisites" => |it| &it.prerequisites,
            // The other roles are not stored as they were written, so there is nothing to compare.
            _ => return 1.0,
        };
        fn words(text: &str) -> impl Iterator<Item = &str> {
            text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty())
        }
        if self.old.documents.iter().all(|it| value(it).is_empty()) {
            return f32::from(self.new.documents.iter().any(|it| !value(it).is_empty()));
        }
        let gains = |(new, old): &&(&Document, &Document)| {
            let own = settings.map.label_names.get(&new.label).filter(|_| role == "label");
            let (now, before) = (own.map_or(value(new), |it| it), value(old));
            let public = [before, &old.title, &old.text, &old.prerequisites];
            now != before && {
                let public: FxHashSet<&str> = public.into_iter().flat_map(words).collect();
                words(now).any(|it| !public.contains(it))
            }
        };
        self.pairs.iter().filter(gains).count() as f32 / self.pairs.len().max(1) as f32
    }

    /// Asks about labels that the earlier map shows under other names: its owner may have chosen
    /// those, or the catalog may have changed.
    fn other_labels(&self, renamed: &[labels::Renamed], settings: &Settings) -> Option<Question> {
        let shown = &self.earlier.atlas.catalog().label_names;
        let doubtful = renamed.iter().filter(|it| {
            !shown.is_empty()
                && !it.label.is_empty()
                && !shown.iter().any(|name| name == it.label)
                && !settings.map.label_names.contains_key(it.label)
        });
        let names = doubtful.map(|it| (it.label.to_owned(), it.name.to_owned()));
        let names = std::collections::BTreeMap::from_iter(names);
        (!names.is_empty()).then_some(Question::LabelsDiffer { names })
    }

    /// The earlier choices that no longer apply.
    fn dropped_choices(&self, settings: &Settings) -> Vec<Notice> {
        let choices = &self.earlier.choices;
        let emptied = self
            .report
            .fields
            .roles()
            .into_iter()
            .filter(|(role, fields)| fields.is_empty() && !is_stated(&settings.input, role));
        let gone =
            emptied.filter_map(|(role, _)| choices.input.as_ref()?.fields.get(role)).flatten();
        let mut notices: Vec<_> = gone.map(|it| Notice::FieldGone { field: it.clone() }).collect();
        let mut words = choices.stop_words.clone();
        words.retain(|it| !settings.map.stop_words.contains(it));
        notices.extend((!words.is_empty()).then_some(Notice::WordsNotIgnored { words }));
        notices
    }
}

/// Asks for each option that the earlier map had and could not record.
fn withheld_options(input: &InputChoices, settings: &Settings, new: usize) -> Vec<Question> {
    let question = |(option, &earlier): (&String, &u32)| {
        let given = match option.as_str() {
            "where" => settings.input.conditions.len(),
            "join" => settings.input.join.len(),
            "only" => settings.only.len(),
            _ => 0,
        };
        let earlier = earlier as usize;
        (given < earlier).then(|| Question::OptionWithheld {
            option: option.clone(),
            earlier,
            given,
            new,
        })
    };
    input.withheld.iter().filter_map(question).collect()
}
