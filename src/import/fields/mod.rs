//! Decides which field plays which role: as the owner says, or else by names and values.

mod guess;
mod id;
pub mod names;
pub mod profile;
mod relations;
mod terms;
mod values;
mod vocabulary;

use super::table::{Field, Table};
use super::{Error, FieldFault, Fields, Options};
use names::Role;
use profile::Profile;

/// A field made from the ids, for catalogs whose codes are their only sign of a department.
const ID_PREFIX: &str = "id prefix";

/// The fields in each role.
#[derive(Debug, Default)]
pub struct Roles {
    pub id: Vec<Field>,
    /// Whether a code at the start of the title may serve as the id, for want of a field.
    pub id_in_title: bool,
    /// Whether records with one id or one content stay apart.
    pub keeps_repeats: bool,
    pub title: Vec<Field>,
    pub text: Vec<Field>,
    pub label: Option<Field>,
    pub url: Option<Field>,
    pub prerequisites: Option<Field>,
    /// Whether prerequisites are to be taken out of the text, for want of a field.
    pub prerequisites_in_text: bool,
    pub corequisites: Option<Field>,
    pub exclusions: Option<Field>,
    pub former_ids: Option<Field>,
    pub facet: Vec<Field>,
    pub show: Vec<Field>,
    /// Fields that name a course's other ids. They are consulted and not published.
    pub cross_listings: Vec<Field>,
    pub vectors: Option<Field>,
}

impl Roles {
    /// The roles in `table`.
    pub fn choose(table: &Table, options: &Options) -> Result<Self, Error> {
        let given = |option, names: &[String]| -> Result<Option<Vec<Field>>, Error> {
            let is_none = |it: &String| {
                it.is_empty() || it.eq_ignore_ascii_case(Options::NONE) && table.find(it).is_none()
            };
            let fields =
                names.iter().filter(|it| !is_none(it)).map(|name| require(table, option, name));
            (!names.is_empty()).then(|| fields.collect()).transpose()
        };
        let stated = [
            given("text", &options.text)?,
            given("title", &options.title)?,
            given("id", &options.id)?,
            given("label", options.label.as_slice())?,
            given("url", options.url.as_slice())?,
            given("prerequisites", options.prerequisites.as_slice())?,
            given("corequisites", options.corequisites.as_slice())?,
            given("exclusions", options.exclusions.as_slice())?,
            given("formerIds", options.former_ids.as_slice())?,
            given("vectors", options.vectors.as_slice())?,
        ];
        let mut taken: Vec<Field> = stated.iter().flatten().flatten().copied().collect();
        let [
            text,
            title,
            id,
            label,
            url,
            prerequisites,
            corequisites,
            exclusions,
            former_ids,
            vectors,
        ] = stated;
        let profiles = Profile::all(table);
        let visible = || profiles.iter().filter(|it| !table.hidden.contains(&it.field));

        let unassigned: Vec<&Profile> = visible().filter(|it| !taken.contains(&it.field)).collect();
        let text = match text.map_or_else(|| guess::text(table, &unassigned), Ok) {
            Err(candidates) if vectors.is_none() => return Err(no_text(table, &candidates)),
            text => text.unwrap_or_default(),
        };
        taken.extend(&text);
        let main_text = text.first().map(|&it| &profiles[it]);
        // Where reviews are the documents, a "Review Title" is as public as they are.
        let is_of_text = |it: &Profile| {
            it.name.has(&[Role::Title, Role::Id])
                && main_text.is_some_and(|text| text.name.thing == it.name.thing)
        };
        let public: Vec<&Profile> = visible()
            .filter(|it| it.is_public() || is_of_text(it) && !it.is_private())
            .filter(|it| !guess::names_senders(table, it))
            .collect();
        let free = |taken: &[Field]| -> Vec<&Profile> {
            public.iter().copied().filter(|it| !taken.contains(&it.field)).collect()
        };
        let title = title.unwrap_or_else(|| guess::title(&free(&taken), main_text));
        taken.extend(&title);
        let main_title = title.first().map(|&it| &profiles[it]);
        // A subject may be both the label and the first half of the id.
        let id = id.unwrap_or_else(|| {
            id::guess(table, &free(&[&text[..], &title].concat()), main_title, main_text)
        });
        taken.extend(id.last());
        let id_profiles: Vec<&Profile> = id.iter().map(|&it| &profiles[it]).collect();
        let content: Vec<&Profile> = main_title.into_iter().chain(main_text).collect();

        let may_guess_prerequisites = prerequisites.is_none();
        // An owner who wants no prerequisites wants no other requirements either.
        let has_requirements = prerequisites.as_ref().is_none_or(|it| !it.is_empty());
        let requirement =
            |role, free: &[&Profile]| relations::named(role, free).filter(|_| has_requirements);
        let mut one = |stated: Option<Vec<Field>>, guess: &dyn Fn(&[&Profile]) -> Option<Field>| {
            let field = stated.map_or_else(|| guess(&free(&taken)), |it| it.first().copied());
            taken.extend(field);
            field
        };
        let label = one(label, &|free| guess::label(free, &id_profiles, &content));
        let url = one(url, &guess::url);
        let corequisites = one(corequisites, &|free| requirement(Role::Corequisites, free));
        let exclusions = one(exclusions, &|free| requirement(Role::Exclusions, free));
        let former_ids = one(former_ids, &relations::former_ids);
        let prerequisites = one(prerequisites, &|free| {
            relations::named(Role::Prerequisites, free)
                .or_else(|| relations::prerequisites_by_values(table, free, &id))
        });
        let cross_listings = visible().filter(|it| it.fit(Role::CrossListing) > 0);
        Ok(Self {
            label,
            url,
            prerequisites,
            corequisites,
            exclusions,
            former_ids,
            keeps_repeats: options.keep_repeats,
            id_in_title: options.id.is_empty(),
            prerequisites_in_text: may_guess_prerequisites && prerequisites.is_none(),
            facet: given("facet", &options.facet)?.unwrap_or_default(),
            show: given("show", &options.show)?.unwrap_or_default(),
            cross_listings: cross_listings.map(|it| it.field).collect(),
            vectors: vectors.and_then(|it| it.first().copied()),
            id,
            title,
            text,
        })
    }

    /// The first field of each role that a table can have only one of.
    pub fn singles(&self) -> [Option<Field>; 9] {
        let only = |fields: &[Field]| fields.first().copied().filter(|_| fields.len() == 1);
        [
            only(&self.id),
            self.title.first().copied(),
            only(&self.text),
            self.label,
            self.url,
            self.prerequisites,
            self.corequisites,
            self.exclusions,
            self.former_ids,
        ]
    }

    pub fn names(&self, table: &Table) -> Fields {
        let name = |field: Field| table.fields[field].clone();
        let names = |fields: &[Field]| fields.iter().copied().map(name).collect();
        Fields {
            id: names(&self.id),
            title: names(&self.title),
            text: names(&self.text),
            label: self.label.map(name),
            url: self.url.map(name),
            prerequisites: self.prerequisites.map(name),
            corequisites: self.corequisites.map(name),
            exclusions: self.exclusions.map(name),
            former_ids: self.former_ids.map(name),
            facet: names(&self.facet),
            show: names(&self.show),
        }
    }
}

/// Adds the field `id prefix`, if the options ask for it.
pub fn add_id_prefix(table: &mut Table, options: &Options) -> Result<(), Error> {
    let mut named = options.label.iter().chain(&options.facet).chain(&options.conditions);
    if table.find(ID_PREFIX).is_none() && named.any(|it| it.to_lowercase().starts_with(ID_PREFIX)) {
        let field = table.add_field(ID_PREFIX);
        let id = Roles::choose(table, options)?.id;
        for record in &mut table.records {
            let id = id.first().map_or("", |&it| record.get(it));
            let lettered = id.starts_with(char::is_alphabetic);
            let prefix =
                id.split(|c: char| !c.is_alphanumeric() || lettered && c.is_numeric()).next();
            record.push(field, &String::from(prefix.unwrap_or_default()));
        }
    }
    Ok(())
}

/// The field that `option` names.
pub fn require(table: &Table, option: &'static str, name: &str) -> Result<Field, Error> {
    table.find(name).ok_or_else(|| {
        let (field, choices) = (name.to_owned(), table.fields.clone());
        Error::fields(table, FieldFault::NoSuchField { option, field, choices })
    })
}

fn no_text(table: &Table, candidates: &[Field]) -> Error {
    if candidates.is_empty() {
        return Error::fields(table, FieldFault::NoText { choices: table.fields.clone() });
    }
    let available = table.previews();
    let candidates = candidates.iter().map(|&it| available[it].clone()).collect();
    Error::fields(table, FieldFault::TossUp { candidates })
}
