//! The words that exports use in the names of their fields.
//!
//! Words are in lower case without Latin accents, and a phrase is written as one word. A word
//! after `*` also counts inside a longer one, for compounds and for scripts without spaces.

/// A part that a field can play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Id,
    Title,
    Text,
    Label,
    Url,
    Prerequisites,
    Corequisites,
    Exclusions,
    /// The letters of a course code, where its number is a field of its own.
    Subject,
    /// The other ids of the same course.
    CrossListing,
    /// What was once so.
    Former,
    /// What belongs to another record, or is not so yet.
    Unrelated,
    /// People, grades and notes: never published unless the owner names the field.
    Private,
    /// What someone thinks of a thing. It is private, unless such opinions are the documents.
    Opinion,
    /// Prose that is not about the subject.
    Aside,
    /// Any other usual field.
    Detail,
}

/// What speaks for and against a role.
pub struct Words {
    pub role: Role,
    /// Usual names, the better ones first.
    pub usual: &'static str,
    /// Names that play the role only if the values agree and nothing is named better.
    pub possible: &'static str,
    pub against: &'static str,
}

pub const WORDS: [Words; 16] = [
    Words {
        role: Role::Id,
        usual: "id code number nr no num nbr numb identifier idnumber *nummer *kennung *kurzel numero \
            codigo codice sigla sigle clave cod kod kode kodu koodi tunnus код номер шифр *コード \
            *番号 *代码 *代碼 *编号 *編號 课程号 *코드 *번호 מספר קוד رمز رقم κωδικός",
        possible: "key course module unit class crn shortname slug uid uuid guid doi eid pmid ut ref reference file \
            filename",
        against: "section parent of mode campus building postal zip version user customer",
    },
    Words {
        role: Role::Title,
        usual: "title fullname name *titel titre *intitule titulo titolo tytul headline heading \
            *bezeichnung nom nombre nome denominacion naam namn navn nimi nazwa nazev adi judul \
            *название *наименование заголовок *講義名 *科目名 *授業名 *題目 *タイトル *名称 *名稱 课程名 \
            *标题 *과목명 제목 שם כותרת اسم عنوان τίτλος",
        possible: "subject course module unit class descr description shortname libelle asignatura \
            disciplina insegnamento *veranstaltung topic summary ti",
        against: "campus building file first last user customer",
    },
    Words {
        role: Role::Text,
        usual: "text description descriptions desc descr descrlong syllabus body content contents summary \
            abstract abstractnote about overview synopsis narrative outline *beschreibung *inhalt lerninhalt \
            lerninhalte lehrinhalte inhalte texte *contenu resume descriptif *descripcion *contenido \
            resumen temario texto *descricao ementa *conteudo sumario *descrizione contenuti testo \
            *beschrijving *omschrijving inhoud *beskriv *innehall *innhold indhold kuvaus sisalto opis \
            tresci anotace icerik icerigi deskripsi *описание *содержание аннотация текст *概要 *内容 \
            *內容 *本文 *简介 *簡介 *描述 *大纲 *개요 *내용 *תיאור *תאור *סילבוס תוכן *وصف *محتوى περιγραφή",
        possible: "topics keywords studentlearningoutcomes objectives outcomes aims goals details message article post programme \
            programma programa *ziele *ergebnisse *objectif *objetivo *目標 *目标 *キーワード",
        against: "",
    },
    Words {
        role: Role::Label,
        usual: "label faculty school college *fakult *facult *faculd facolta *fachbereich wydzial \
            tiedekunta *факультет *学部 *学院 *學院 *פקולטה *كلية department departments dept *departam \
            *departem dipartimento *institut division acadgroup acadorg academicunit orgunit \
            offeredby *abteilung afdeling katedra bolum \
            *кафедра *学科 *開講元 *開講所属 *院系 开课单位 *系所 *학과 *מחלקה *قسم category categories *categori \
            *kategori newsgroup discipline subjectarea fachgebiet *分类 *分類",
        possible: "class topic genre field area group subject subj prefix program programme studiengang \
            fach domain domaine organization organisation target course folder sheet parent",
        against: "top consent approval permission",
    },
    Words {
        role: Role::Url,
        usual: "url link href uri permalink website webpage homepage weblink hyperlink lien enlace \
            ссылка קישור رابط *リンク *链接 *网址",
        possible: "page web site source",
        against: "image img photo picture thumbnail logo icon video zoom meeting teams edit admin api",
    },
    Words {
        role: Role::Prerequisites,
        usual: "prerequisites prerequisite prereqs prereq *prereq *prerreq *preandcoreq \
            preandcorequisites *preorcoreq *precoreq *preandcoreq *preorcoreq requires dependencies \
            *voraussetzung *vorkenntnisse *prealable *propedeutic *voorkennis *forkunskap *forkunnskap \
            *forudsaetning esitiedot *onkosul *пререквизит *先修 *前提 *履修条件 *履修の条件 *선수 קדם *سابق",
        possible: "requisites requisite requirements requisitos requisiti needs wymagania",
        against: "check waiver for *vergabe",
    },
    Words {
        role: Role::Corequisites,
        usual: "corequisites corequisite *coreq *correq *concomitant *צמוד",
        possible: "concurrent adjacent linked parallel",
        against: "check waiver for",
    },
    Words {
        role: Role::Exclusions,
        usual: "exclusions exclusion antirequisites antirequisite *antireq *incompatib *preclu prohibitions *ausschluss \
            *ללאזיכוי",
        possible: "exclusive excludes excluded prohibited restrictions restriction",
        against: "",
    },
    Words {
        role: Role::Subject,
        usual: "subject subj prefix rubric subjectarea dept department discipline",
        possible: "",
        against: "",
    },
    Words {
        role: Role::CrossListing,
        usual: "same sameas *crosslist xlist *joint *equivalent meets",
        possible: "",
        against: "",
    },
    Words {
        role: Role::Former,
        usual: "old former formerly previous legacy alte ancien anterior *旧",
        possible: "",
        against: "",
    },
    Words {
        role: Role::Unrelated,
        usual: "related similar draft replaces replaced unlocks *関連",
        possible: "",
        against: "",
    },
    Words {
        role: Role::Private,
        usual: "*instructor *teacher *lecturer *professor prof profs staff tutor tutors author authors \
            *coordinator convenor convener leader advisor adviser owner person people contact *email \
            mail phone student students *password *salary grade grades grading marks note notes \
            remark remarks memo *evaluation manager director dean chair supervisor officer reviewer \
            respondent *主任 *学部長 *学科長 internal private \
            confidential secret admin by *dozent *verantwort *lehrende *lehrperson *kommentar \
            *bemerkung *anmerkung *notiz noten *benotung intern *enseignant *responsab *remarque \
            *commentaire *profesor *docent *observac nota notas *opmerking *преподавател *примечан \
            *担当 *教員 *教师 *教師 *備考 *备注 *成績 *成绩 *교수 *비고 *מרצה *הערות *ציון *ملاحظات *مدرس *أستاذ",
        possible: "",
        against: "",
    },
    Words {
        role: Role::Opinion,
        usual: "review reviews comment comments feedback",
        possible: "",
        against: "",
    },
    Words {
        role: Role::Aside,
        usual: "restrictions *restriction raum salle aula assessment exam exams *textbook reading readings *literatur \
            *bibliogra references schedule room location *prufung *pruefung *verwendbar *教科書 *参考書",
        possible: "",
        against: "",
    },
    Words {
        role: Role::Detail,
        usual: "credits credit units ects level term terms semester year language status type date hours \
            tags sprache fee size count method flag indicator",
        possible: "",
        against: "",
    },
];

/// Words for the record itself.
pub const RECORDS: &str = "course courses crse module modules modul moduls kurs unit lecture catalog \
    catalogue *vorlesung *veranstaltung lehrveranstaltung cours curso corso insegnamento asignatura \
    курса קורס קורסים הקורס מקצוע המקצוע المقرر 授業 講義 科目";

/// Words that add nothing to a name, as in "Long Course Title".
pub const FILLERS: &str = "long full short the la l ה ال";

/// The words after one of these qualify the noun before it.
pub const PREPOSITIONS: &str = "of for in du de d des del da do di der fur fuer";

/// Words that mark one translation of a field. English ones come first.
pub const LANGUAGES: [&str; 2] = [
    "en eng english englisch anglais ingles 英語 英文",
    "fr french francais de german deutsch es spanish it pt nl sv fi da pl ru he ar ja jp zh cn ko 日本語 和文 中文",
];
