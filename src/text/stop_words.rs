//! Words that carry no subject.

use super::Language;

/// Function words that the NLTK list lacks. Longer stock lists also drop "system" and "ring".
const MORE_ENGLISH: &str = "across also although always among amongst another anyone anything around
    cannot could eg either else enough especially etc even ever every everyone everything hence however ie
    least less like made many may might much must neither never often one others otherwise per
    perhaps please rather really seem seems several shall since someone something sometimes still
    though three throughout thus together toward towards two unless upon us use used uses using
    various via well whether whose within without would yet";

/// The stop words of `language`. English ones are always among them, because catalogs in every
/// language hold some English.
pub(super) fn of(language: Language) -> impl Iterator<Item = &'static str> {
    let list = |code| stop_words::lookup(code).unwrap_or_default().iter().copied();
    list(language.code()).chain(list("en")).chain(MORE_ENGLISH.split_whitespace())
}

/// Words that catalogs use of any course, by language. They can be searched for, but neither shape
/// the map nor name its regions. Each stands for all words with its stem.
const FILLER: [(&str, &str); 7] = [
    (
        "en",
        "course student introduction introductory intro topic include instructor prerequisite
        corequisite semester credit syllabus lecturer undergraduate emphasis emphasize overview
        selected ii iii iv enrollment enrolment consent permission covers provides",
    ),
    (
        "de",
        "studierende studierenden student modul veranstaltung lehrveranstaltung vorlesung einführung
        grundlagen kurs semester themen sowie kenntnisse lage erfolgreich teilnahme besuch bzw",
    ),
    ("es", "curso asignatura estudiante alumno introducción tema semestre crédito"),
    ("fr", "cours étudiant introduction semestre crédit thème"),
    (
        "he",
        "קורס הקורס בקורס סטודנט הסטודנט סטודנטים הסטודנטים מבוא נושאים תוצאות בסיום יהיה יהיו
        מסוגל מסוגלים ידע יידע יכיר יוכל סמסטר סילבוס הסילבוס יקבע ייקבע מרצה המרצה נבחרים
        מקצוע המקצוע אישור באישור דיקן הדיקן",
    ),
    ("ja", "講義 本講 授業 科目 学生 理解 習得 修得 目的 目標 説明 解説 履修 到達 第一 第二 学 本"),
    ("zh", "课程 本课 学生 介绍 掌握 了解 課程 學生"),
];

/// The catalog filler of `language`, and of English.
pub fn filler(language: Language) -> impl Iterator<Item = &'static str> {
    let lists = FILLER.into_iter().filter(move |(code, _)| ["en", language.code()].contains(code));
    lists.flat_map(|(_, words)| words.split_whitespace())
}
