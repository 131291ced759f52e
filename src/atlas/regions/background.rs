//! What the whole collection tells about the names that its regions could have.

use rustc_hash::FxHashMap;

use super::disciplines::Disciplines;
use super::sources::Sources;
use crate::courses::shells::FormatTerm;
use crate::ids::{DocId, LabelId, TermId};

/// Words that every subject has a use for.
const VAGUE: &str = "advanced analysis applications approach article basic beginners beginning century
    concepts contemporary design development elementary experience foundations fundamentals general
    graduate help intermediate issues lab laboratory master methods models modern need perspectives
    phenomena practice principles problem processes professional question science skills special
    studies systems techniques thanks theory workshop year beyond equivalent mid outcomes proposal see subject
    activities required works
    Analyse Anwendungen Konzepte Lehre Methoden Systeme Theorie Verfahren
    יסודות יישומים למתחילים מעבדה מערכות מתקדם מתקדמים ניתוח סדנה עקרונות שיטות תכן
    基礎 演習 実験 実習 概論 応用 工学 科学 特論 入門 基本 システム";

pub(super) struct Background<'a> {
    pub disciplines: Disciplines,
    /// The number of documents that have a say.
    pub documents: usize,
    /// For each term, what it says of a format.
    pub formats: &'a [FormatTerm],
    /// For each term, whether it needs another beside it to name a subject.
    pub is_vague: Vec<bool>,
    /// For each term, how many of those documents have it.
    pub containing: Vec<u32>,
    /// The terms of each label's name: the owner's own words for the subjects.
    label_terms: Vec<Vec<TermId>>,
    label_sizes: Vec<u32>,
    /// For each term, whether any title has it.
    pub in_titles: Vec<bool>,
    labels: &'a [Option<LabelId>],
    /// For each document, how many have its title, as the messages of a thread do.
    namesakes: Vec<u32>,
}

impl<'a> Background<'a> {
    pub fn new(sources: &Sources<'a>) -> Self {
        let Sources { corpus, index, catalog, analyzer, shells, .. } = *sources;
        let mut is_vague: Vec<bool> = shells.terms.iter().map(|&it| it != FormatTerm::No).collect();
        for term in VAGUE.split_whitespace().filter_map(|word| index.find(word, analyzer)) {
            is_vague[term.index()] = true;
        }
        let mut containing = vec![0; index.idf().len()];
        let mut in_titles = vec![false; containing.len()];
        let mut label_sizes = vec![0; catalog.label_names.len()];
        let mut titles = FxHashMap::<&str, u32>::default();
        for at in catalog.documents().filter(|&it| sources.has_say(it)).map(DocId::index) {
            index.vectors().row(at).iter().for_each(|(term, _)| containing[term] += 1);
            let title = corpus.title(DocId::at(at)).iter().filter_map(|it| corpus.term(it.word()));
            title.for_each(|term| in_titles[term.index()] = true);
            catalog.labels[at].iter().for_each(|label| label_sizes[label.index()] += 1);
            *titles.entry(&catalog.titles[at]).or_default() += 1;
        }
        let terms =
            |name| analyzer.tokens(name).filter_map(|it| index.find(it.text, analyzer)).collect();
        let namesakes = |title: &String| titles.get(title.as_str()).copied().unwrap_or(1);
        Self {
            disciplines: Disciplines::new(sources),
            documents: titles.values().sum::<u32>() as usize,
            formats: &shells.terms,
            is_vague,
            containing,
            in_titles,
            label_sizes,
            label_terms: catalog.label_names.iter().map(|name| terms(name)).collect(),
            labels: &catalog.labels,
            namesakes: catalog.titles.iter().map(namesakes).collect(),
        }
    }

    /// What a document's title counts for. Saying one title many times is not many titles.
    pub fn title_weight(&self, document: DocId) -> f32 {
        let namesakes = self.namesakes[document.index()] as f32;
        if namesakes > 2.0 { 2.0 / namesakes } else { 1.0 }
    }

    /// The labels that a phrase is the name of, or half of it. A label that holds a large part of the
    /// collection, as a "Faculty of Arts" does, means more than its name says.
    pub fn labels_named(&self, phrase: &[TermId]) -> Vec<LabelId> {
        let is_named = |&label: &usize| {
            let terms = &self.label_terms[label];
            2 * phrase.len() >= terms.len()
                && phrase.iter().all(|it| terms.contains(it))
                && 6 * self.label_sizes[label] as usize <= self.documents
        };
        (0..self.label_terms.len()).filter(is_named).map(LabelId::at).collect()
    }

    /// The terms of a document's label, and how many originals have that label.
    pub fn label(&self, document: DocId) -> Option<(&[TermId], u32)> {
        let label = self.labels[document.index()]?.index();
        Some((&self.label_terms[label], self.label_sizes[label]))
    }
}
