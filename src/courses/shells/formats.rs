//! The usual names of formats, from which the search for a catalog's own begins.

use rustc_hash::FxHashMap;

use crate::ids::{DocId, TermId};
use crate::text::{Analyzer, Corpus, tokens};

/// How strongly a title suggests a shell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    /// Nothing suggests one.
    None,
    /// Ordinary courses have such titles too, as "Project Management" does.
    Weak,
    /// It names a format that may come with a subject, as a seminar does.
    Strong,
    /// It names a format in which each student has a subject of their own, as a thesis does.
    Certain,
}

/// For each language, the phrases that are a certain, a strong and a weak sign. A phrase stands for
/// all its inflections. English ones count in every catalog.
const FORMATS: [(&str, [&str; 3]); 11] = [
    (
        "en",
        [
            "thesis, dissertation, internship, externship, independent study, independent research,
            independent project, independent reading, independent work, directed study, directed
            research, directed reading, directed project, individual study, individual research,
            individual project, individual reading, individual work, supervised research,
            undergraduate research, reading course, comprehensive exam, comprehensive examination,
            qualifying exam, qualifying examination, honours project, honors project",
            "seminar, proseminar, colloquium, practicum, special topics, special subject, selected
            topics, advanced topics, current topics, special project, special problems, special
            studies, research project, research paper, research proposal, research report, research
            course, capstone, tutorial, study abroad, work placement, practical experience, teaching experience",
            "project, research, topics, readings, fieldwork",
        ],
    ),
    (
        "de",
        [
            "Abschlussarbeit, Bachelorarbeit, Masterarbeit, Studienarbeit, Berufspraktikum,
            Industriepraktikum, Praxissemester",
            "Hauptseminar, Oberseminar, Forschungsseminar, Kolloquium, Praktikum, Projektpraktikum,
            Forschungspraktikum, Forschungsprojekt, Projektarbeit, ausgewählte Themen, ausgewählte
            Kapitel, aktuelle Themen",
            "Projekt",
        ],
    ),
    (
        "es",
        [
            "tesis, trabajo fin de grado, trabajo fin de máster, prácticas externas, pasantía",
            "seminario, temas selectos, tópicos especiales, práctica profesional",
            "proyecto, prácticas",
        ],
    ),
    (
        "fr",
        [
            "thèse, stage, lectures dirigées, travail dirigé, examen de synthèse",
            "séminaire, mémoire, sujets spéciaux, projet de recherche",
            "projet",
        ],
    ),
    (
        "he",
        [
            "תזה, עבודת גמר, התמחות, סטאז, קריאה מודרכת",
            "סמינר, סמינריון, קולוקוויום, נושאים נבחרים, נושאים מתקדמים, נושאים מיוחדים, פרויקט מחקר,
            פרויקט מיוחד, פרויקט אישי, פרויקט גמר",
            "פרויקט, פרוייקט, נושאים",
        ],
    ),
    ("it", ["tesi, tirocinio, prova finale", "seminario", "progetto"]),
    (
        "ja",
        [
            "インターンシップ, 卒業研究, 卒業論文, 修士論文, 課題研究, 特別研究",
            "ゼミ, ゼミナール, セミナー, 特別講義, 講究, 輪講",
            "プロジェクト",
        ],
    ),
    ("nl", ["scriptie, masterproef, stage", "capita selecta", "project"]),
    ("pt", ["tese, dissertação, estágio", "seminário, tópicos especiais", "projeto"]),
    ("sv", ["examensarbete, självständigt arbete", "seminarium, praktik", "projekt"]),
    ("zh", ["毕业论文, 毕业设计, 学位论文, 畢業論文, 实习", "专题, 專題, 研讨", ""]),
];

/// The phrases of [`FORMATS`] whose words a collection uses, by their first term.
pub(super) struct Formats(FxHashMap<TermId, Vec<(Vec<TermId>, Sign)>>);

impl Formats {
    pub fn new(corpus: &Corpus, analyzer: &Analyzer) -> Self {
        let look_up = |stem: &str| corpus.terms().binary_search_by(|it| it.as_str().cmp(stem)).ok();
        let spoken = FORMATS.iter().filter(|it| ["en", analyzer.language().code()].contains(&it.0));
        let lists =
            spoken.flat_map(|it| it.1.iter().zip([Sign::Certain, Sign::Strong, Sign::Weak]));
        let mut phrases = FxHashMap::<_, Vec<_>>::default();
        for (phrase, sign) in
            lists.flat_map(|(list, sign)| list.split(',').map(move |it| (it, sign)))
        {
            let words = tokens(phrase).filter(|it| analyzer.stem(it.text).is_some());
            let terms = words.map(|it| analyzer.find(it.text, look_up).map(TermId::at));
            if let Some(terms) = terms.collect::<Option<Vec<_>>>()
                && let Some(&first) = terms.first()
            {
                phrases.entry(first).or_default().push((terms, sign));
            }
        }
        Self(phrases)
    }

    /// The strongest sign in a document's title.
    pub fn sign(&self, corpus: &Corpus, document: DocId) -> Sign {
        let title = corpus.title(document).iter().filter_map(|it| corpus.term(it.word()));
        let title: Vec<TermId> = title.collect();
        let starting = |at: usize| {
            let (phrases, rest) = (self.0.get(&title[at]).into_iter().flatten(), &title[at..]);
            phrases.filter(move |it| rest.starts_with(&it.0)).map(|it| it.1)
        };
        (0..title.len()).flat_map(starting).max().unwrap_or(Sign::None)
    }

    /// The terms that name a format by themselves, with the sign that each is.
    pub fn single_terms(&self) -> impl Iterator<Item = (TermId, Sign)> {
        self.0.values().flatten().filter(|it| it.0.len() == 1).map(|it| (it.0[0], it.1))
    }
}
