//! The words that carry a rule's logic, in lower case. A word that ends in `*` is a prefix.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

/// A list of words with spaces between them.
pub struct Words {
    list: &'static str,
    index: OnceLock<(FxHashSet<&'static str>, Vec<&'static str>)>,
}

impl Words {
    const fn new(list: &'static str) -> Self {
        Self { list, index: OnceLock::new() }
    }

    pub fn has(&self, word: &str) -> bool {
        let (whole, prefixes) = self.index.get_or_init(|| {
            let words = self.list.split_whitespace();
            (words.clone().collect(), words.filter_map(|it| it.strip_suffix('*')).collect())
        });
        whole.contains(word) || prefixes.iter().any(|it| word.starts_with(it))
    }
}

/// "Well" stands for "as well as", whose other words are filler.
pub static AND: Words =
    Words::new("and plus but well et und sowie ו וגם および 及び かつ 並びに ならびに 以及 并且");
pub static OR: Words =
    Words::new("or alternatively ou oder bzw alternativ או または 又は もしくは あるいは 或者 或");
/// Joining words so short that they count only before a code.
pub static SHORT_AND: Words = Words::new("y e en と や 和 及 与");
pub static SHORT_OR: Words = Words::new("o u か");
/// The joining words of scripts that have no spaces, the longer first.
pub const UNSPACED: [&str; 13] = [
    "もしくは",
    "あるいは",
    "ならびに",
    "および",
    "または",
    "並びに",
    "及び",
    "かつ",
    "又は",
    "以及",
    "并且",
    "或者",
    "或",
];

/// After "or" or "and", these go on with a mark or a level.
pub static COMPARATIVES: Words = Words::new(
    "better above higher more greater later over up beyond less lower below plus besser",
);
/// After "or" or "and", these start a clause, which holds together more than a list does.
pub static VERBS: Words = Words::new("have has be must you completed are");
/// A full stop after one of these ends no sentence.
pub static ABBREVIATIONS: Words =
    Words::new("min max no nr vs incl bzw prof dr approx cf resp dept eg");

/// Words that say only that something is required.
pub static FILLER: Words = Words::new(
    "a an the this these those of in to for from with at on by as is are be been being it its their \
     you your student students must need needs should will have has having also already order \
     enrol enroll enrolled enrolling enrolment enrollment register registered registration \
     take taken taking complete completed completing completion finish finished pass passed passing \
     successful successfully satisfactory satisfactorily previous previously prior first before earned \
     credit course courses subject subjects module modules unit class classes following list below \
     require required requires requirement requirements prereq* pre-req* pre requisite requisites \
     may can currently both all each either least \
     le la les un une du de des cours avoir réussi suivi préalable* prérequis \
     der die das dem den von an am im zu ist sind wird werden besuch teilnahme abschluss \
     erfolgreich* vorherige* vorlesung* veranstaltung* lehrveranstaltung* modul moduls kurs kurses \
     voraussetzung* vorausgesetzt el los haber aprobado cursado prerrequisito* requisito* \
     קורס קורסים הקורס מקצוע מקצועות קדם を履修* を修得* の履修* の単位* を既*",
);
/// Words that a course's title may follow in a sentence.
pub static BEFORE_TITLES: Words = Words::new(
    "course module lecture cours vorlesung veranstaltung lehrveranstaltung modul kurs lv von",
);
/// What systems print around a code, as in "Undergraduate level MATH 101".
pub static CODE_LABELS: Words = Words::new("undergraduate graduate level semester quarter lv-nr");
/// The lower-case words that a title may have.
pub static IN_TITLES: Words = Words::new("a an and for from in of on the to with und der de et");

pub static GRADES: Words = Words::new("grade* mark marks minimum min score better higher gpa cgpa");
pub static UNITS: Words =
    Words::new("credit credits crédits unit units hours points uoc ects cr fce fces");
/// Words of conditions, which no title of a course is taken to have.
pub static CONDITIONS: Words = Words::new(
    "standing student students only major majors minor status admission admitted acceptance \
     placement test exam junior senior sophomore freshman year experience cegep gir honours",
);
/// Words of phrases that recur and are never the name of a course.
pub static NOT_COURSES: Words =
    Words::new("test exam examination audition standing admission acceptance only note following");
/// Words by which a person lets a student in, whatever else the rule asks.
pub static WAIVERS: Words = Words::new(
    "permission* permision permitted consent approval authorization authorisation autorisation \
     waiver genehmigung zustimmung absprache permiso אישור באישור",
);
pub static EQUIVALENTS: Words = Words::new(
    "equiv* équival* äquival* comparable similar vergleichbar* entsprechend* gleichwertig*",
);
/// A lower-case word that starts a condition of its own, and not the rest of a phrase.
pub static DETERMINERS: Words =
    Words::new("a an any one two three four five six at some have be must with by completion");

pub static CONCURRENT: Words = Words::new(
    "concurrent* simultaneous* coreq* co-req* corréq* correquisito* co concomitant* parallel \
     gleichzeitig* completing",
);
/// Ways to have a course behind or under way, as in "completed or be enrolled in".
pub static TAKING: Words = Words::new(
    "completed completion credit prereq* pre-req* pre prior previous previously passed taken taking \
     studying enrolled enrolment enrollment registered registration current currently",
);
pub static ADVICE: Words = Words::new(
    "recommend recommends recommended suggested advised advisable desirable helpful useful preferred preferably encouraged \
     optional empfohlen* empfehlenswert hilfreich wünschenswert recommandé* recomendad* מומלץ 推奨",
);
pub static ADVERBS: Words = Words::new("strongly highly very sehr dringend fortement preparation");

pub static PREREQUISITE_HEADINGS: Words =
    Words::new("prereq* pre-req* required préalable* prérequis voraussetzung* prerrequisito*");
pub static COREQUISITE_HEADINGS: Words =
    Words::new("coreq* co-req* corréq* correquisito* concomitant*");
/// Words that exclude the courses near them.
pub static EXCLUDING: Words = Words::new(
    "antireq* anti-req* exclusion* exclude excludes excluded exclusive incompatib* preclu* prohibit* \
     forbidden overlap overlaps nonallowed non-allowed cannot can't closed ausgeschlossen",
);
pub static NEGATIONS: Words = Words::new("not no nicht pas");
/// What a negation must come before to exclude a course.
pub static OPENNESS: Words = Words::new(
    "open able enrol* register take taken credit compatible available permitted allowed eligible \
     receive completed given granted count counted have for be ouvert* belegt zusammen kombinierbar",
);
/// Words that make a sentence hold only for some students.
pub static HEDGES: Words = Words::new("who if unless except when whose may should");

/// The number that a word such as "two" stands for.
pub fn count(word: &str) -> Option<u32> {
    const NAMES: [&str; 6] = [
        "one any un une l'un l'une l’un l’une eine eines einer uno una אחד",
        "two deux zwei dos שניים",
        "three trois drei tres",
        "four quatre vier cuatro",
        "five",
        "six",
    ];
    let named = (1..).zip(NAMES).find(|(_, names)| names.split(' ').any(|it| it == word));
    named.map(|it| it.0).or_else(|| word.parse().ok().filter(|it| (1..=9).contains(it)))
}

/// The word between a count and its list.
pub static OUT_OF: Words = Words::new("of from among de des parmi der von aus מבין");
/// Japanese puts "any of" after its list.
pub const ANY_AFTER: &str = "いずれか";

/// Whether a value only says that there is no rule.
pub fn is_none(value: &str) -> bool {
    static NONE: Words = Words::new("none no nil na keine aucun ninguno なし 特になし 无 אין");
    let word = value.trim_matches(|c: char| !c.is_alphanumeric());
    word.is_empty() || word.len() <= 12 && NONE.has(&word.to_lowercase())
}
