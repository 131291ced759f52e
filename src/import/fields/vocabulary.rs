//! The words that exports use in the names of their fields.
//!
//! Words are in lower case without Latin accents, and a phrase is written as one word. A word
//! after `*` also counts inside a longer one, for compounds and for scripts without spaces.

use super::names::Role;

/// What speaks for and against a role.
pub struct Words {
    pub role: Role,
    /// Usual names, the better ones first.
    pub usual: &'static str,
    /// Names that play the role only if the values agree and nothing is named better.
    pub possible: &'static str,
    pub against: &'static str,
}

pub const WORDS: [Words; 11] = [
    Words {
        role: Role::Id,
        usual: "id code number nr no num nbr numb identifier idnumber *nummer *kennung *kurzel numero \
            codigo codice sigla sigle clave cod kod kode kodu koodi tunnus код номер шифр *コード \
            *番号 *代码 *代碼 *编号 *編號 课程号 *코드 *번호 מספר קוד رمز رقم κωδικός",
        possible: "key course module unit class crn shortname slug uid uuid ref reference file filename",
        against: "old former previous section term semester year credit credits hours of parent \
            equivalent related level status type mode campus building postal zip version faculty \
            department dept school college category *関連",
    },
    Words {
        role: Role::Title,
        usual: "title fullname name *titel titre *intitule titulo titolo tytul headline heading \
            *bezeichnung nom nombre nome denominacion naam namn navn nimi nazwa nazev adi judul \
            *название *наименование заголовок *講義名 *科目名 *授業名 *題目 *タイトル *名称 *名稱 课程名 \
            *标题 *과목명 제목 שם כותרת اسم عنوان τίτλος",
        possible: "subject course module unit class descr description shortname libelle asignatura \
            disciplina insegnamento *veranstaltung topic",
        against: "faculty department departments dept school college category program programme term \
            campus building file first last user job related *関連 *学部 *学院",
    },
    Words {
        role: Role::Text,
        usual: "text description descriptions desc descr descrlong syllabus body content contents summary \
            abstract about overview synopsis narrative outline *beschreibung *inhalt lerninhalt \
            lerninhalte lehrinhalte inhalte texte *contenu resume descriptif *descripcion *contenido \
            resumen temario texto *descricao ementa *conteudo sumario *descrizione contenuti testo \
            *beschrijving *omschrijving inhoud *beskriv *innehall *innhold indhold kuvaus sisalto opis \
            tresci anotace icerik icerigi deskripsi *описание *содержание аннотация текст *概要 *内容 \
            *內容 *本文 *简介 *簡介 *描述 *大纲 *개요 *내용 *תיאור *תאור *סילבוס תוכן *وصف *محتوى περιγραφή",
        possible: "topics keywords objectives outcomes aims goals details message article post programme \
            programma programa *ziele *ergebnisse *objectif *objetivo *目標 *目标 *キーワード",
        against: "old former previous draft related",
    },
    Words {
        role: Role::Label,
        usual: "label faculty school college *fakult *facult *faculd facolta *fachbereich wydzial \
            tiedekunta *факультет *学部 *学院 *學院 *פקולטה *كلية department departments dept *departam \
            *departem dipartimento *institut division acadgroup acadorg *abteilung afdeling katedra bolum \
            *кафедра *学科 *開講元 *開講所属 *院系 开课单位 *系所 *학과 *מחלקה *قسم category categories *categori \
            *kategori newsgroup discipline subjectarea fachgebiet *分类 *分類",
        possible: "class topic genre field area group subject subj prefix program programme studiengang \
            fach domain domaine target course folder sheet parent",
        against: "top member members fee restrictions level size count",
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
        usual: "prerequisites prerequisite prereqs prereq *prereq *prerreq requires dependencies \
            *voraussetzung *vorkenntnisse *prealable *propedeutic *voorkennis *forkunskap *forkunnskap \
            *forudsaetning esitiedot *onkosul *пререквизит *先修 *前提 *履修条件 *履修の条件 *선수 קדם *سابق",
        possible: "requisites requirements requisitos requisiti needs wymagania",
        against: "*coreq *antireq *exclu check waiver method for *vergabe",
    },
    Words {
        role: Role::Subject,
        usual: "subject subj prefix rubric subjectarea subjectcode dept department discipline",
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
        role: Role::Private,
        usual: "*instructor *teacher *lecturer *professor prof profs staff tutor tutors author authors \
            *coordinator convenor convener leader advisor adviser owner person people contact *email \
            mail phone student students *password *salary grade grades grading marks note notes \
            comment comments remark remarks memo feedback review reviews *evaluation internal private \
            confidential secret admin by *dozent *verantwort *lehrende *lehrperson *kommentar \
            *bemerkung *anmerkung *notiz noten *benotung intern *enseignant *responsab *remarque \
            *commentaire *profesor *docent *observac nota notas *opmerking *преподавател *примечан \
            *担当 *教員 *教师 *教師 *備考 *备注 *成績 *成绩 *교수 *비고 *מרצה *הערות *ציון *ملاحظات *مدرس *أستاذ",
        possible: "",
        against: "",
    },
    Words {
        role: Role::Aside,
        usual: "*restriction *coreq assessment exam exams *textbook reading readings *literatur \
            *bibliogra references schedule room location *prufung *pruefung *verwendbar *教科書 *参考書",
        possible: "",
        against: "",
    },
    Words {
        role: Role::Detail,
        usual: "credits credit units ects level term terms semester year language status type date hours \
            tags sprache",
        possible: "",
        against: "",
    },
];

/// Words that add nothing to a name, as in "Long Course Title".
pub const FILLERS: &str = "course courses crse module modul moduls kurs unit catalog catalogue long full \
    short the du de del des la cours curso corso insegnamento asignatura курса קורס הקורס מקצוע המקצוע المقرر";

/// Words that mark one translation of a field. English ones come first.
pub const LANGUAGES: [&str; 2] = [
    "en eng english englisch anglais ingles 英語 英文",
    "fr french francais de german deutsch es spanish it pt nl sv fi da pl ru he ar ja jp zh cn ko 日本語 和文 中文",
];
