use super::*;

/// Reads wordings in a catalog of `ids` and one more course, whose wording it is.
struct Catalog(Vec<String>);

impl Catalog {
    /// A catalog of ids with commas between them, each perhaps with "=" and a title.
    fn new(ids: &str) -> Self {
        Self(ids.split(", ").chain(["ZZ 999"]).map(String::from).collect())
    }

    fn id(&self, course: DocId) -> &str {
        self.0[course.index()].split('=').next().unwrap()
    }

    fn rules(&self, own: Course, phrases: &[(&str, &str)]) -> (Rules, Vec<DocId>) {
        let titles = self.0.iter().map(|it| it.split_once('=').map_or("", |it| it.1));
        let mut courses = Vec::from_iter(titles.map(|title| Course { title, ..Course::default() }));
        let last = courses.len() - 1;
        courses[last] = own;
        let codes = Codes::new((0..).zip(&courses).map(|(at, it)| (self.id(DocId(at)), it.title)));
        let phrases = phrases.iter().map(|&(phrase, rule)| (phrase.into(), rule.into())).collect();
        Reader::new(&courses, &codes, &phrases).read(DocId::at(last), true)
    }

    /// A tree in short: `~` allows the same term, `?` is an unlisted code and `+` is advice.
    fn tree(&self, tree: &Requirement) -> String {
        let parts = |joint| Vec::from_iter(tree.parts().iter().map(|it| self.tree(it))).join(joint);
        match tree {
            Requirement::Course(course) => self.id(*course).into(),
            Requirement::Unlisted(code) => format!("?{code}"),
            Requirement::Other(words) => format!("'{words}'"),
            Requirement::All(_) => format!("({})", parts(" & ")),
            Requirement::Any(_) => format!("({})", parts(" | ")),
            Requirement::AtLeast(count, _) => format!("{count} of ({})", parts(", ")),
            Requirement::Concurrent(_) => format!("~{}", parts("")),
            Requirement::Recommended(_) => format!("+{}", parts("")),
        }
    }

    fn summary(&self, rules: &Rules) -> String {
        let mut words = Vec::from_iter(rules.prerequisites.iter().map(|it| self.tree(it)));
        words.extend(rules.corequisites.iter().map(|it| format!("with {}", self.tree(it))));
        words.extend(rules.exclusions.iter().map(|&it| format!("not {}", self.id(it))));
        words.extend(rules.restrictions.iter().map(|it| format!("only '{it}'")));
        words.extend(rules.ambiguous.then(|| "ambiguous".into()));
        words.join(" ")
    }

    /// Checks lines of "wording => summary", where `¶` is a line break.
    #[track_caller]
    fn check(&self, cases: &str) {
        let mut wrong = String::new();
        for line in cases.lines().map(str::trim).filter(|it| !it.is_empty()) {
            let (wording, expected) = line.split_once(" =>").unwrap();
            let prerequisites = &wording.replace('¶', "\n");
            let read =
                self.summary(&self.rules(Course { prerequisites, ..Course::default() }, &[]).0);
            if read != expected.trim() {
                wrong += &format!("{line}\n    read as {read}\n");
            }
        }
        assert!(wrong.is_empty(), "\n{wrong}");
    }
}

fn plain() -> Catalog {
    Catalog::new("A 101, A 102, A 103, A 104, A 300, MA 101, MA 102, MA 201=Graphs and Networks")
}

#[test]
fn joints_bind_as_catalogs_mean_them() {
    plain().check(
        "A 101 and (A 102 or A 103) => (A 101 & (A 102 | A 103))
        A 101, A 102, and A 103 => (A 101 & A 102 & A 103)
        A 101, A 102, or A 103 => (A 101 | A 102 | A 103)
        A 101, A 102 and A 103 or A 104 => (A 101 & A 102 & (A 103 | A 104)) ambiguous
        A 101 or A 102, A 103 or A 104 => ((A 101 | A 102) & (A 103 | A 104))
        A 101, and A 102 or A 103 => (A 101 & (A 102 | A 103))
        A 101 and A 102, or A 103 => ((A 101 & A 102) | A 103)
        A 101 or 102; 103 or 104 => ((A 101 | A 102) & (A 103 | A 104))
        A 101, A 102; or A 103, A 104 => ((A 101 & A 102) | (A 103 & A 104))
        A 101/A 102, A 103 => ((A 101 | A 102) & A 103)
        A 101 (Law, Part Two) as well as A 102 => (A 101 & A 102)
        A 101 and/or A 102 => (A 101 | A 102)
        A101&A102|A103&A104 => ((A 101 & A 102) | (A 103 & A 104))
        A 101 && (A 102 || A 103) => (A 101 & (A 102 | A 103))
        [A 101 OR A 102] AND [A 103 OR (A 104 AND MA 101)] => ((A 101 | A 102) & (A 103 | (A 104 & MA 101)))
        A 101 (or A 102) and A 103 (or equivalent) => ((A 101 | A 102) & (A 103 | 'equivalent'))
        A 101. A 102 or A 103. => (A 101 & (A 102 | A 103))
        A 101¶A 102 or A 103 => (A 101 & (A 102 | A 103))
        (A 101 or A 102 => (A 101 | A 102)
        MA 201 Graphs and Networks or A 101 => (MA 201 | A 101)
        A 101 Law, Ethics and Society and A 102 Optics => (A 101 & A 102)
        A 101 - Optics (3 credits) OR A 102 - Waves (3 credits) => (A 101 | A 102)
        Graphs and Networks => MA 201",
    );
}

#[test]
fn wording_with_two_readings_is_marked() {
    plain().check(
        "A 101 or A 102 and A 103 => ((A 101 | A 102) & A 103) ambiguous
        A 101 and A 102 or A 103 and A 104 => ((A 101 & A 102) | (A 103 & A 104)) ambiguous
        A 101, A 102 or A 103 => (A 101 | A 102 | A 103) ambiguous
        For majors: A 101 => (A 101 & 'majors') ambiguous
        A 101, A 102, or consent => ((A 101 & A 102) | 'consent') ambiguous
        One of A 101, A 102 and A 103 => (A 101 | A 102 | A 103) ambiguous
        A course in logic, such as A 101 or A 102 => (A 101 | A 102 | 'A course in logic') ambiguous",
    );
}

#[test]
fn a_count_governs_its_list() {
    plain().check(
        "One of A 101, A 102 and one of A 103, A 104. => ((A 101 | A 102) & (A 103 | A 104))
        All of A 101, A 102 and one of A 103, A 104 => (A 101 & A 102 & (A 103 | A 104))
        A 101 and two of A 102, A 103 or A 104 => (A 101 & 2 of (A 102, A 103, A 104))
        Two of the following: A 101, A 102/A 103, and A 104 => 2 of (A 101, (A 102 | A 103), A 104)
        any two of the following A 101, A 102, A 103 => 2 of (A 101, A 102, A 103)
        One of A 101, A 102; MA 101 => ((A 101 | A 102) & MA 101)
        One of A 101 or A 102, MA 101 => ((A 101 | A 102) & MA 101)
        One of A 101 or A 102 and MA 101 => ((A 101 | A 102) & MA 101)
        MA 101, (1 of A 101, A 102, A 103) => (MA 101 & (A 101 | A 102 | A 103))
        1 of A 101, (A 102, A 103), A 104 => (A 101 | (A 102 & A 103) | A 104)
        One of (A 101, A 102) and MA 101 => ((A 101 | A 102) & MA 101)
        One of the following: A 101; A 102 and A 103; A 104 => (A 101 | (A 102 & A 103) | A 104)
        At least one of:¶A 101¶A 102 => (A 101 | A 102)
        A 101 or both A 102 and A 103 => (A 101 | (A 102 & A 103))
        MA 101 and either A 101 or A 102 => (MA 101 & (A 101 | A 102))
        Either A 101 or A 102 and MA 101 => ((A 101 | A 102) & MA 101)
        Either A 101 and A 102 or A 103 and A 104 => ((A 101 & A 102) | (A 103 & A 104))
        Either (a) one of A 101, A 102 and A 103 or A 104 or (b) all of MA 101, MA 102. => (((A 101 | A 102) & (A 103 | A 104)) | (MA 101 & MA 102)) ambiguous
        Either (a) A 101 and A 102 or (b) MA 101. => ((A 101 & A 102) | MA 101)
        Complete all of: (A 101); Complete 1 of the following (Complete all of: (A 102; A 103); A 104) => (A 101 & ((A 102 & A 103) | A 104))
        6 credits from A 101, A 102, A 103 => ((A 101 | A 102 | A 103) & '6 credits')",
    );
}

#[test]
fn what_is_no_course_stays_as_its_words() {
    plain().check(
        "A 101 and A 102 or permission of the instructor => ((A 101 & A 102) | 'permission of the instructor')
        A 101 or consent, and A 102 => ((A 101 | 'consent') & A 102)
        A 101 or equivalent and junior standing => ((A 101 | 'equivalent') & 'junior standing')
        A 101 or a course in science and technology => (A 101 | 'a course in science and technology')
        Junior standing, A 101 or A 102 => ('Junior standing' & (A 101 | A 102))
        A 101 with a grade of C or better or A 102 => ((A 101 & 'a grade of C or better') | A 102)
        Grade of B- or higher in A 101 or A 102 => ((A 101 | A 102) & 'Grade of B- or higher')
        60% or higher in A 101/ 70% or higher in A 102 => ((A 101 & '60% or higher') | (A 102 & '70% or higher'))
        (Undergraduate level A 101 Minimum Grade of C or Undergraduate level A 102 Minimum Grade of D) and Graduate level MA 101 Minimum Grade of A => (((A 101 & 'Minimum Grade of C') | (A 102 & 'Minimum Grade of D')) & MA 101 & 'Minimum Grade of A')
        7.50 credits including A 101, A 102 => (A 101 & '7.50 credits including' & A 102)
        To enrol, you must have passed A 101 or A 102, and be in a Diploma of Arts => ((A 101 | A 102) & 'be in a Diploma of Arts')
        A 101. Alternatively, ask the head for permission. => (A 101 | 'ask the head for permission')
        Two essays; the same essay may count for both => ('Two essays' & 'the same essay may count for both')
        A 101; A 102 or A 103 strongly recommended => (A 101 & +(A 102 | A 103))
        A 101; A 102 is recommended but not required => (A 101 & +A 102)
        A 101 (A 102 recommended) => (A 101 & +A 102)
        A 101. Recommended preparation: A 102, A 103 => (A 101 & +(A 102 & A 103))",
    );
}

#[test]
fn corequisites_and_exclusions_are_relations_of_their_own() {
    plain().check(
        "Prereq: A 101 or 102; Arts students only. Coreq: MA 101. Antireq: A 103, 104 => ((A 101 | A 102) & 'Arts students only') with MA 101 not A 103 not A 104
        A 101 Corequisite(s): MA 101 or MA 102 Antirequisite: A 102 => A 101 with (MA 101 | MA 102) not A 102
        A 101. Not open to students who took A 102. => A 101 not A 102
        Students who have taken A 102 or A 103 may not enrol. Requires A 101 => A 101 not A 102 not A 103
        A 101 and must not have completed A 102 => A 101 not A 102
        Credit is not given for both ZZ 999 and A 102 => not A 102
        A grade not lower than C in A 101 => (A 101 & 'A grade not lower than C')
        A 101. Credit will only be granted for one of A 102, ZZ 999. => A 101 not A 102
        A 101 (not A 102) => (A 101 & 'not A 102')
        Prerequisite or corequisite: A 101 => ~A 101
        A 101; credit or concurrent registration in MA 101 or MA 102 => (A 101 & (~MA 101 | ~MA 102))
        A 101 and MA 101 (may be taken concurrently) => (A 101 & ~MA 101)
        A 101 or concurrent enrollment => ~A 101
        A 101/''Coreq: A 102'' => (A 101 | ~A 102)",
    );
}

#[test]
fn fields_and_descriptions_state_them_too() {
    let catalog = plain();
    let read = |course| catalog.summary(&catalog.rules(course, &[]).0);
    let exclusions =
        "Not open to those who have taken A 101 or A 102. | Open only to majors who took A 103.";
    assert_eq!(
        read(Course { corequisites: "MA 101 or MA 102", exclusions, ..Course::default() }),
        "with (MA 101 | MA 102) not A 101 not A 102 only 'Open only to majors who took A 103'"
    );
    assert_eq!(
        read(Course { exclusions: "A 101, A 102", ..Course::default() }),
        "not A 101 not A 102"
    );
    let text = "(Co-requisite: MA 101) Credit risk, as in A 102. Credit cannot also be received for A 101.";
    let (rules, requires) = catalog.rules(Course { text, ..Course::default() }, &[]);
    assert_eq!(catalog.summary(&rules), "with MA 101 not A 101");
    assert_eq!(rules.exclusion_wording, "Credit cannot also be received for A 101.");
    assert_eq!(requires, []);
}

#[test]
fn other_languages_have_the_same_logic() {
    plain().check(
        "A 101 et (A 102 ou A 103) => (A 101 & (A 102 | A 103))
        Un des cours suivants : A 101, A 102 => (A 101 | A 102)
        A 101 und (A 102 oder A 103) => (A 101 & (A 102 | A 103))
        Empfohlen: Besuch der Vorlesung 'Graphs and Networks' => +MA 201
        Empfohlen, aber nicht notwendig: Besuch von Graphs and Networks => +MA 201
        Zwei der Module A 101, A 102, A 103 => 2 of (A 101, A 102, A 103)
        A 101 y (A 102 o A 103) => (A 101 & (A 102 | A 103))
        (A 101 ו-A 102) או A 103 => ((A 101 & A 102) | A 103)
        A 101およびA 102を履修していること => (A 101 & A 102)
        A 101またはA 102 => (A 101 | A 102)
        A 101、A 102のいずれかを履修していること => (A 101 | A 102)",
    );
}

#[test]
fn codes_are_found_in_the_shapes_of_the_ids() {
    Catalog::new("CSC108H1F20169, CSC108H1S20171, CSC148H1S20171, MAT137Y1Y20169").check(
        "CSC108H1/ CSC120H1, MAT137Y1 => ((CSC108H1F20169 | CSC108H1S20171 | ?CSC120H1) & MAT137Y1Y20169)
        CSC148 or CSC148H5 => (CSC148H1S20171 | ?CSC148H5)",
    );
    Catalog::new("ACCT*1220, ACCT*2220").check(
        "ACCT*1220 or ACCT 2220, BUS*2220 => ((ACCT*1220 | ACCT*2220) & 'BUS*2220')
        acct-1220 [0.50] => ACCT*1220",
    );
    Catalog::new("ECON 250D1, ECON 250D2, ECON 230, CHEM 331L").check(
        "ECON 250 or ECON 230D1/D2 => ((ECON 250D1 & ECON 250D2) | ECON 230)
        ECON 250D1/D2 => (ECON 250D1 & ECON 250D2)
        ECON 250D1/ECON 250D2 => (ECON 250D1 & ECON 250D2)
        ECON 250D1 => ECON 250D1
        CHEM 331 => ?CHEM 331",
    );
    Catalog::new("CPSC_V 110, CPSC_V 121, MATH_V 121").check(
        "CPSC 110 and CPSC_V 121 => (CPSC_V 110 & CPSC_V 121)
        CPSC/MATH 121 => (CPSC_V 121 | MATH_V 121)",
    );
    Catalog::new("MATH 1A, MATH 1B, MATH 53, MATH 54, EL ENG 16A, COMPSCI C8").check(
        "Mathematics 53 and 54; EL ENG 16A => (MATH 53 & MATH 54 & EL ENG 16A)
        Math 1A-1B or COMPSCI C8 => ((MATH 1A & MATH 1B) | COMPSCI C8)
        MATH 1A/B => (MATH 1A | MATH 1B)",
    );
    Catalog::new("1.01, 10.1, 18.06, 3.50, STS.THT, 014003").check(
        "10.1/18.06, STS.THT, 14003 => ((10.1 | 18.06) & STS.THT & 014003)
        118.06 or 18.07 => ('118.06' | ?18.07)
        A GPA of 3.50 => 'A GPA of 3.50'",
    );
    Catalog::new("2, algebra").check(
        "2 or algebra => (2 | algebra)
        2 years of algebra => '2 years of algebra'",
    );
}

#[test]
fn levels_amounts_and_other_subjects_make_no_links() {
    Catalog::new("CCFC 512, CCFC 521, CMS2 621, COMS 300, COMS 210").check(
        "CCFC 512 and (CMS2 521 or CMS2 621) => (CCFC 512 & (?CMS2 521 | CMS2 621))
        3 credits of COMS coursework at the 300 or 400-level => '3 credits of COMS coursework at the 300 or 400-level'
        COMS 210 and 300 or 400-level work => (COMS 210 & '300 or 400-level work')
        COMS 210 and 300 hours of practice => (COMS 210 & '300 hours of practice')
        Any COMS 300 level course => 'Any COMS 300 level course'
        COMS 210 or BIO 300 => (COMS 210 | 'BIO 300')",
    );
}

#[test]
fn a_tied_phrase_stands_for_its_rule() {
    let catalog = plain();
    let course = Course {
        prerequisites: "Calculus I (core), calculus II (core)/A 101",
        ..Course::default()
    };
    let phrases = [("Calculus II (core)", "MA 101 or MA 102"), ("Calculus I (core)", "nothing")];
    assert_eq!(
        catalog.summary(&catalog.rules(course, &phrases).0),
        "('Calculus I (core)' & (MA 101 | MA 102 | A 101))"
    );
}

#[test]
fn lists_of_lists_are_alternatives_where_they_repeat_courses() {
    let courses = |wordings: [&'static str; 2]| {
        wordings.map(|prerequisites| Course { prerequisites, ..Course::default() })
    };
    assert!(lists_alternatives(&courses(["A1, A2; A1, A3", "A4, A5; A4, A6"])));
    assert!(!lists_alternatives(&courses(["A1, A2; A3", "A4; A5"])));
}

#[test]
fn a_wording_past_the_limits_stays_as_words_and_keeps_its_links() {
    let catalog = plain();
    let nested = |depth| format!("{}A 101{}", "(".repeat(depth), ")".repeat(depth));
    let read = |prerequisites| catalog.rules(Course { prerequisites, ..Course::default() }, &[]);
    let [deepest, too_deep] = [0, 1].map(|more| nested(tokens::MOST_BRACKETS + more));
    let too_long = "A 101, ".repeat(LONGEST_WORDING);
    assert_eq!(catalog.summary(&read(&deepest).0), "A 101");
    for wording in [&too_deep, &too_long] {
        let (rules, requires) = read(wording);
        assert_eq!(rules.prerequisites, Some(Requirement::Other(wording.clone())));
        assert!(rules.ambiguous && requires == [DocId(0)]);
    }
}

#[test]
fn any_wording_gives_rules_that_can_be_stored() {
    const PIECES: &str = "A 101|A 102|MA 201|MA 999|102|A|and|or|,|;|/|&|(|)|[|:|.|\n|(a)|b)|one of|two of|\
        either|both|all of|not|not open|Coreq:|Prereq:|recommended|concurrently|completed|such as|e.g.|\
        permission|equivalent|grade of C|or better|3 credits of|level|Graphs and Networks|who|é|İ|または|-|'|D1";
    let (catalog, mut random) = (plain(), fastrand::Rng::with_seed(1));
    let pieces = Vec::from_iter(PIECES.split('|').chain(["|"]));
    for _ in 0..3000 {
        let mut wording = String::new();
        for _ in 0..random.usize(..25) {
            wording
                .extend([pieces[random.usize(..pieces.len())], [" ", " ", ""][random.usize(..3)]]);
        }
        let course = Course {
            prerequisites: &wording,
            exclusions: &wording,
            text: &wording,
            ..Course::default()
        };
        let (rules, requires) = catalog.rules(course, &[]);
        let stored = postcard::to_allocvec(&rules).unwrap();
        assert_eq!(postcard::from_bytes(&stored).ok().as_ref(), Some(&rules), "{wording:?}");
        let mut named = rules.prerequisites.iter().flat_map(Requirement::courses);
        assert!(named.all(|it| requires.contains(&it)), "{wording:?}");
        in_text::take_prerequisites(&mut wording);
    }
}

#[test]
fn a_tree_that_is_written_out_with_brackets_is_read_back() {
    fn tree(random: &mut fastrand::Rng, levels: u32) -> Requirement {
        let parts = (0..random.usize(2..4)).map(|_| match levels > 0 && random.bool() {
            true => tree(random, levels - 1),
            false => Requirement::Course(DocId(random.u32(..8))),
        });
        let parts = Vec::from_iter(parts);
        if random.bool() { Requirement::all(parts) } else { Requirement::any(parts) }.unwrap()
    }
    let (catalog, mut random) = (plain(), fastrand::Rng::with_seed(2));
    for _ in 0..300 {
        let written = catalog.tree(&tree(&mut random, 3));
        let worded = written.replace('&', "and").replace('|', "or");
        catalog.check(&format!("{written} => {written}\n{worded} => {written}"));
    }
}
