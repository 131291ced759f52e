/// <reference lib="esnext.disposable" />
/* tslint:disable */
/* eslint-disable */
/**
 * A [`Requirement`] with each course as its id. The extra keys refine the four plain forms, so a
 * program that knows only those still reads a tree that asks for no less.
 */
export type Requirement = string | { all: Requirement[]; concurrent?: boolean } | { any: Requirement[] } | { atLeast: number; of: Requirement[] } | { other: string; unlisted?: boolean } | { recommended: Requirement };

/**
 * A cell of a lattice, row by row.
 */
export type CellId = number;

/**
 * A course that a text names.
 */
export interface FoundCourse {
    /**
     * The course.
     */
    course: DocId;
    /**
     * Why the student may not have passed it, or nothing.
     */
    doubt: string;
}

/**
 * A course's [`Rules`] with each course as its id.
 */
export interface Rules {
    /**
     * What comes before it.
     */
    requirement: Requirement | null;
    /**
     * What comes before it or in the same term.
     */
    corequisite: Requirement | null;
    /**
     * The ids of the courses that close it to whoever has taken any of them.
     */
    excludes: string[];
    /**
     * The sentences among its exclusions that exclude no course.
     */
    restrictions: string[];
    /**
     * Whether the wording can be read in another way.
     */
    ambiguous: boolean;
    /**
     * The corequisites in the catalog's words, unless they are among the prerequisites.
     */
    corequisiteWording: string;
    /**
     * The same for the exclusions and restrictions.
     */
    exclusionWording: string;
    /**
     * The ids that it used to have.
     */
    formerIds: string[];
}

/**
 * A document of a collection or an atlas, in input order.
 */
export type DocId = number;

/**
 * A document that a search found.
 */
export interface Hit {
    /**
     * The document.
     */
    entry: Entry;
    /**
     * Its id, marked if the search matches it.
     */
    id: Piece[];
    /**
     * Its title with the matches marked.
     */
    title: Piece[];
}

/**
 * A document that goes with a shortlist.
 */
export interface Suggested {
    /**
     * The document.
     */
    entry: Entry;
    /**
     * How like `because` it is, from 0 to 1.
     */
    score: number;
    /**
     * The words that the two share, the most telling first.
     */
    words: string[];
    /**
     * The starred or taken document that it is suggested for.
     */
    because: DocId;
    /**
     * Why, such as "Builds on Calculus 2".
     */
    reason: string;
}

/**
 * A document that resembles something else.
 */
export interface Match {
    /**
     * The document.
     */
    entry: Entry;
    /**
     * How alike the two are, from 0 to 1.
     */
    score: number;
    /**
     * The words that they share, the most telling first.
     */
    words: string[];
}

/**
 * A document's place.
 */
export interface Spot {
    /**
     * The cell that wins it.
     */
    cell: CellId;
    /**
     * A point inside that cell's hexagon.
     */
    point: Point;
}

/**
 * A facet's name and some or all of its values.
 */
export interface FacetValues {
    /**
     * The facet's name.
     */
    name: string;
    /**
     * The values.
     */
    values: string[];
}

/**
 * A glimpse of one field.
 */
export interface FieldPreview {
    /**
     * Its name. A nested field's is its path, with dots.
     */
    name: string;
    /**
     * The start of a typical value.
     */
    example: string;
    /**
     * How many records have a value.
     */
    filled: number;
    /**
     * Its distinct values in order, if they are few and short.
     */
    values: string[];
    /**
     * Whether the owner has hidden it, so that it is read only if an option names it.
     */
    hidden: boolean;
}

/**
 * A glimpse of one sheet of a workbook.
 */
export interface SheetPreview {
    /**
     * Its name.
     */
    name: string;
    /**
     * How many records it has.
     */
    records: number;
    /**
     * The start of its first record.
     */
    example: string;
}

/**
 * A kind of classifier.
 */
export type ClassifierMethod = "blend" | "svm" | "naive-bayes" | "complement-bayes" | "knn";

/**
 * A kind of mark. Kinds that appear together differ in shape as well as in colour.
 */
export type Sign = "dot" | "gap" | "selected" | "current" | "found" | "before" | "after" | "route" | "landing" | "starred" | "taken" | "open" | "conditional" | "oneAway" | "excluded";

/**
 * A label, such as a faculty.
 */
export type LabelId = number;

/**
 * A likely label for a document that has none.
 */
export interface LabelSuggestion {
    /**
     * The document.
     */
    document: DocId;
    /**
     * Its likeliest label.
     */
    label: LabelId;
    /**
     * The probability that the label is right.
     */
    confidence: number;
}

/**
 * A named area of touching cells.
 */
export interface Region {
    /**
     * What readers see: the owner's name for it, or else the generated one. It is empty where the
     * documents have no word to name it by.
     */
    name: string;
    /**
     * The generated name, if the owner has replaced it.
     */
    generatedName: string | undefined;
    /**
     * 0 for the coarsest regions, 1 for their parts, and so on.
     */
    level: number;
    /**
     * The region that it is a part of.
     */
    parent: RegionId | undefined;
    /**
     * A point well inside it, for its name.
     */
    anchor: Point;
    /**
     * The commonest label of its documents.
     */
    label: LabelId | undefined;
}

/**
 * A named region of a map. The coarsest come first.
 */
export type RegionId = number;

/**
 * A phrase or a code, and where it is required.
 */
export interface Recurring {
    /**
     * The words, as the first of the courses has them.
     */
    words: string;
    /**
     * The ids of the courses that require them.
     */
    courses: string[];
}

/**
 * A position in lattice units: neighbouring centres are 1 apart and `y` grows with the row.
 */
export interface Point {
    /**
     * Along a row.
     */
    x: number;
    /**
     * Across the rows.
     */
    y: number;
}

/**
 * A question or a notice, in the page's terms.
 */
export interface Remark {
    /**
     * Its wording.
     */
    message: string;
    /**
     * Its `code` and other fields.
     */
    about: { code: string; role?: string; option?: string; field?: string; name?: string; label?: string; names?: Record<string, string> };
}

/**
 * A recipe other than the usual one.
 */
export type Preset = "1999";

/**
 * A run of colours with a word at each end.
 */
export interface Ramp {
    /**
     * What the first colour means.
     */
    low: string;
    /**
     * The steps.
     */
    colours: string[];
    /**
     * What the last colour means.
     */
    high: string;
}

/**
 * A spelling as it stands in the texts, in order of first use.
 */
export type WordId = number;

/**
 * A strength for each cell.
 */
export interface Plane {
    /**
     * What the legend calls it.
     */
    name: string;
    /**
     * The strengths, on any scale from 0 up.
     */
    values: number[];
}

/**
 * A stretch of a text. The pieces of a text, put together, are that text.
 */
export interface Piece {
    /**
     * Plain text, never markup.
     */
    text: string;
    /**
     * Whether it matches.
     */
    marked: boolean;
}

/**
 * A target that a plan does not hold.
 */
export interface LeftOut {
    /**
     * The target.
     */
    course: DocId;
    /**
     * Why, as a sentence.
     */
    reason: string;
}

/**
 * A term (a stem), in byte order.
 */
export type TermId = number;

/**
 * A trained batch SOM.
 */
export interface BatchSom {
    /**
     * Its size.
     */
    lattice: Lattice;
    /**
     * The cell that wins each vector.
     */
    cells: CellId[];
    /**
     * The (2R−1) × (2C−1) U-matrix, row by row.
     */
    umatrix: number[];
    /**
     * How well it fits.
     */
    quality: Quality;
}

/**
 * A trained map of numbers. Its cells are numbered row by row.
 */
export interface TrainedSom {
    /**
     * The size of the map.
     */
    lattice: Lattice;
    /**
     * Each cell's weight vector, one after another.
     */
    weights: Float32Array;
    /**
     * The (2·rows − 1) × (2·cols − 1) U-matrix, row by row.
     */
    umatrix: Float32Array;
    /**
     * The cell that wins each vector.
     */
    cells: CellId[];
    /**
     * How well the map fits.
     */
    quality: Quality;
}

/**
 * A way across the map.
 */
export interface Route {
    /**
     * Whether there is a good route. If not, `steps` has only the two ends and `cells` is empty.
     */
    found: boolean;
    /**
     * The cells on the way, each touching the next.
     */
    cells: CellId[];
    /**
     * The start, the documents on the way, and the goal. Each is compared with the one before it.
     */
    steps: Match[];
}

/**
 * A way of showing an atlas.
 */
export interface View {
    /**
     * What colour shows.
     */
    colouring?: Colouring;
    /**
     * Whether a hexagon's area shows its number of documents.
     */
    density?: boolean;
    /**
     * Whether each region's commonest label is written under its name.
     */
    captions?: boolean;
    /**
     * The documents that pass the reader's filters, if there are any.
     */
    kept?: DocId[] | undefined;
    /**
     * Whether the surroundings are dark.
     */
    dark?: boolean;
    /**
     * Whether the map is turned for an upright screen.
     */
    turned?: boolean;
}

/**
 * A word that begins with what was typed.
 */
export interface Completion {
    /**
     * The word.
     */
    word: string;
    /**
     * How many documents have it.
     */
    count: number;
}

/**
 * A word's component plane.
 */
export interface WordMap {
    /**
     * The word as the collection usually spells it, or the phrase as it was given.
     */
    word: string;
    /**
     * Its weight in each cell, scaled so that the highest is 1.
     */
    scores: Float32Array;
    /**
     * The documents that really contain it, those that it matters most to first. A plane also
     * glows around them.
     */
    documents: Uint32Array;
}

/**
 * An import, for its owner to check.
 */
export interface Review {
    /**
     * The report, with its lists of notes moved to `account`.
     */
    report: ImportReport;
    /**
     * What did not simply become a document.
     */
    account: Listing[];
    /**
     * A few documents from all over the collection, with their texts cut short.
     */
    samples: SourceDocument[];
    /**
     * How the documents differ from those of the earlier map, if one is being updated.
     */
    update: UpdateReview | undefined;
}

/**
 * An update, for its owner to check.
 */
export interface UpdateReview {
    /**
     * The documents that are new, gone and changed.
     */
    changes: [Listing, Listing, Listing];
    /**
     * How many are as they were.
     */
    unchanged: number;
    /**
     * What the owner must answer first.
     */
    questions: Remark[];
}

/**
 * An upright rectangle.
 */
export interface Rect {
    /**
     * The top left corner.
     */
    min: Point;
    /**
     * The bottom right corner.
     */
    max: Point;
}

/**
 * Cells with an outline and a name. They are numbered from 1 in the order in which they are given.
 */
export interface Callout {
    /**
     * The name.
     */
    name: string;
    /**
     * The cells.
     */
    cells: CellId[];
}

/**
 * Courses that lead to some targets.
 */
export interface Plan {
    /**
     * The terms in order. One that the student has to wait out is empty.
     */
    terms: PlanTerm[];
    /**
     * The targets that are not in the plan.
     */
    leftOut: LeftOut[];
    /**
     * Whether it is certain that no smaller plan exists. It is false if the search was cut short.
     */
    isSmallest: boolean;
    /**
     * The names of a year's terms, or none if the catalog does not say when courses are offered.
     */
    year: string[];
    /**
     * The most courses in one term, apart from corequisites that cannot be parted.
     */
    perTerm: number;
}

/**
 * Everything that decides what map some files become.
 */
export interface Settings {
    /**
     * The ids of the documents to map. With none, all are mapped.
     */
    only?: string[];
    /**
     * How to read the files.
     */
    input?: ImportOptions;
    /**
     * How to make the atlas.
     */
    map?: BuildOptions;
}

/**
 * How a winner's pull fades over the lattice.
 */
export type Neighbourhood = "gaussian" | "bubble";

/**
 * How an earlier map is to be updated.
 */
export interface UpdateOptions {
    /**
     * Whether the earlier map is followed at all.
     */
    follows: boolean;
    /**
     * Whether the settings come from a file. For a map that records no choices, those stand in.
     */
    hasSettingsFile: boolean;
    /**
     * Whether the owner says yes to every question.
     */
    acceptsChanges: boolean;
}

/**
 * How far a small map has come.
 */
export interface UnfoldingView {
    picture: string;
    errorCurve: string;
    samples: number;
    radius: number;
    rate: number;
    settled: boolean;
}

/**
 * How far apart two vectors are.
 */
export type Metric = "euclidean" | "cosine";

/**
 * How many of some documents have one label.
 */
export interface LabelCount {
    /**
     * The label.
     */
    id: LabelId;
    /**
     * Its name.
     */
    name: string;
    /**
     * How many have it.
     */
    count: number;
}

/**
 * How the points lie in the unit square.
 */
export type Cloud = "uniform" | "clustered";

/**
 * How to classify. The command line and JavaScript share these names.
 */
export interface ClassifierOptions {
    /**
     * The classifier
     */
    method?: ClassifierMethod;
    /**
     * What vectors hold (default: tf for naive-bayes, otherwise tf-idf)
     */
    representation?: Representation | undefined;
    /**
     * Count runs of up to N words as terms (default: 1)
     */
    ngrams?: number | undefined;
    /**
     * Keep the forms of a word apart
     */
    noStemming?: boolean;
    /**
     * How to shrink the vocabulary.
     */
    reduction?: Reduction;
    /**
     * For knn: the number of neighbours (default: 30)
     */
    k?: number | undefined;
    /**
     * For knn: the distance (default: cosine)
     */
    metric?: Metric | undefined;
    /**
     * For knn: what a neighbour's vote counts (default: weighted)
     */
    vote?: Vote | undefined;
    /**
     * For naive Bayes: what is added to every total (default: 1)
     */
    smoothing?: number | undefined;
    /**
     * For the SVM: the price of a document inside the margin (default: 1)
     */
    cost?: number | undefined;
}

/**
 * How to make an atlas. The command line, settings files and JavaScript share these names.
 */
export interface BuildOptions {
    /**
     * The heading of the page
     */
    heading?: string | undefined;
    /**
     * The catalog year, shown beside the heading
     */
    year?: string | undefined;
    /**
     * A sentence or two for readers
     */
    note?: string | undefined;
    /**
     * What a document is called, as "paper" or "thesis/theses" (default: course, or document)
     */
    noun?: string | undefined;
    /**
     * What a label is called, as "department" or "category/categories" (default: from its field)
     */
    labelNoun?: string | undefined;
    /**
     * The language of the texts, as a code or an English name (default: detected)
     */
    language?: string;
    /**
     * Words that neither shape the map nor name its regions; search still finds them
     */
    stopWords?: string[];
    /**
     * The seed; the same input, options and seed give the same map (default: 0)
     */
    seed?: number | undefined;
    /**
     * Rows of cells (default: about 7√N cells in all)
     */
    rows?: number | undefined;
    /**
     * Cells in a row
     */
    cols?: number | undefined;
    /**
     * Follow another recipe
     */
    preset?: Preset | undefined;
    /**
     * Map by only the N terms with most information gain about the labels
     */
    select?: number | undefined;
    /**
     * Map by N clusters, each of terms that spread over the labels alike
     */
    clusters?: number | undefined;
    /**
     * The name to show for each label of the input that should have another
     */
    labelNames?: Record<string, string>;
    /**
     * The name to show for each generated region name that should be another
     */
    regionNames?: Record<string, string>;
    /**
     * What the region behind each of those names held, so that the name follows its documents
     */
    regionDocuments?: Record<string, RegionDocuments>;
}

/**
 * How to shrink a vocabulary. With neither step, every term of the labelled documents stays.
 */
export interface Reduction {
    /**
     * Keep only the N terms with most information gain about the labels
     */
    select?: number | undefined;
    /**
     * Merge the terms into N clusters, each of terms that spread over the labels alike
     */
    clusters?: number | undefined;
}

/**
 * How to train a batch SOM.
 */
export interface BatchOptions {
    /**
     * Rows of cells (default: about 7√N cells in all).
     */
    rows?: number | undefined;
    /**
     * Cells in a row.
     */
    cols?: number | undefined;
    /**
     * Passes over the vectors, from 1 to 1000 (default: 20).
     */
    epochs?: number | undefined;
    /**
     * The seed of the start (default: 0).
     */
    seed?: number | undefined;
}

/**
 * How to train a plain SOM. The command line and JavaScript share these names.
 */
export interface SomOptions {
    /**
     * Rows of cells (default: about 5√N cells in all)
     */
    rows?: number | undefined;
    /**
     * Cells in a row
     */
    cols?: number | undefined;
    /**
     * The shape of the cells
     */
    topology?: Topology;
    /**
     * How a winner's pull fades
     */
    neighbourhood?: Neighbourhood;
    /**
     * The first learning rate (default: 0.3)
     */
    rate?: number | undefined;
    /**
     * The first radius, in cells (default: half the longer side)
     */
    radius?: number | undefined;
    /**
     * Stop once a round moves the weights less than this share of the data's spread (default: 0.002)
     */
    tolerance?: number | undefined;
    /**
     * The seed of the first weights and of the sampling (default: 0)
     */
    seed?: number | undefined;
}

/**
 * How well a classifier told the labels of documents that were held out of its training.
 */
export interface Validation {
    /**
     * The share that it got right.
     */
    accuracy: number;
    /**
     * The share that always naming the commonest label gets right.
     */
    baseline: number;
    /**
     * How many documents were held out, over all folds.
     */
    tested: number;
}

/**
 * How well a map fits its data. Read the three together: a collapsed map scores well on one alone.
 */
export interface Quality {
    /**
     * The mean distance from a vector to its winner.
     */
    quantizationError: number;
    /**
     * The share of vectors whose two best cells do not touch.
     */
    topographicError: number;
    /**
     * The share of cells that win nothing.
     */
    emptyCells: number;
}

/**
 * Neighbouring cells in which a word weighs much and means the same.
 */
export interface HotArea {
    /**
     * A phrase from the titles here, with the word in it if there is one, or else the region or a
     * title. Two senses that share their cells are both named, with " · " between them.
     */
    name: string;
    /**
     * What the word goes with here.
     */
    keywords: string[];
    /**
     * Its cells, the hottest first. No cell is in two areas.
     */
    cells: CellId[];
    /**
     * Its documents that contain the word, those that it matters most to first.
     */
    documents: DocId[];
    /**
     * The commonest labels of the documents just outside it.
     */
    borders: LabelCount[];
    /**
     * The one of `documents` that is nearest on the map to the chosen document.
     */
    nearest: Entry | undefined;
}

/**
 * One colour and its meaning.
 */
export interface Swatch {
    /**
     * The colour.
     */
    colour: string;
    /**
     * What it stands for.
     */
    text: string;
}

/**
 * One course of a plan.
 */
export interface PlanStep {
    /**
     * The course.
     */
    course: DocId;
    /**
     * The taken and planned courses that meet its requirement.
     */
    buildsOn: DocId[];
    /**
     * The planned courses that build on it.
     */
    neededFor: DocId[];
    /**
     * What it needs besides courses, in the catalog's words. The plan assumes that they are met.
     */
    conditions: string[];
    /**
     * What else the student should check, each as a sentence.
     */
    cautions: string[];
    /**
     * For each part of its requirement with several ways, the plan's way and then the others.
     */
    choices: Alternative[][];
}

/**
 * One course, message or other text. A field that the input lacks is empty.
 */
export interface SourceDocument {
    /**
     * The owner's name for it, unique in the collection.
     */
    id: string;
    /**
     * A one-line heading.
     */
    title: string;
    /**
     * The body, free of markup.
     */
    text: string;
    /**
     * Its faculty or other class. The default layout never sees it.
     */
    label: string;
    /**
     * An http(s) address with more about it.
     */
    url: string;
    /**
     * The prerequisites in the catalog's own words.
     */
    prerequisites: string;
    /**
     * The documents that `prerequisites` names.
     */
    requires: DocId[];
    /**
     * The document that this one is a cross-listed copy of, or refers its reader to. A copy takes
     * no part in training and shares its original's spot. An original is never itself a copy.
     */
    same_as: DocId | undefined;
    /**
     * Its values for each of [`Collection::facets`].
     */
    facets: string[][];
    /**
     * Its value for each of [`Collection::shown`].
     */
    shown: string[];
}

/**
 * One entry of the account.
 */
export interface ImportNote {
    /**
     * The file, and the line, row or record in it.
     */
    place: string;
    /**
     * What happened, and why.
     */
    reason: string;
}

/**
 * One heading of the account.
 */
export interface Listing {
    /**
     * What became of its entries.
     */
    outcome: string;
    /**
     * How many there are.
     */
    count: number;
    /**
     * The first of them.
     */
    first: ImportNote[];
}

/**
 * One kind of mark and its meaning.
 */
export interface Key {
    /**
     * The kind of mark.
     */
    sign: Sign;
    /**
     * What it stands for.
     */
    text: string;
}

/**
 * One label that a text may have.
 */
export interface LikelyLabel {
    /**
     * The label.
     */
    label: LabelId;
    /**
     * Its name.
     */
    name: string;
    /**
     * The probability that it is right: of texts given 0.8, about 80% are.
     */
    confidence: number;
    /**
     * The words that speak most for it, as the text spells them, strongest first.
     */
    words: string[];
}

/**
 * One line of an outline, with the lines below it.
 */
export type OutlineLine = { kind: "course"; course: DocId } | { kind: "unlisted"; text: string } | { kind: "words"; text: string } | { kind: "group"; text: string; lines: OutlineLine[] };

/**
 * One term of a plan.
 */
export interface PlanTerm {
    /**
     * "Term 2", or where the catalog has terms of offer, "Spring, year 1".
     */
    name: string;
    /**
     * The courses to take in it.
     */
    steps: PlanStep[];
}

/**
 * One way to meet a part of a course's requirement.
 */
export interface Alternative {
    /**
     * The courses or words, in one line.
     */
    text: string;
    /**
     * The course, if it is just one.
     */
    course: DocId | undefined;
    /**
     * The swaps with which to ask for the plan that goes this way.
     */
    swaps: string[];
}

/**
 * Rows of point-up hexagons, with odd rows shifted right by half a cell.
 */
export interface Lattice {
    rows: number;
    cols: number;
}

/**
 * The account of an import: `records = documents + merged.len() + skipped.len()`.
 */
export interface ImportReport {
    /**
     * How many records were read.
     */
    records: number;
    /**
     * How many documents they became, copies included.
     */
    documents: number;
    /**
     * How many of the documents are cross-listed copies or refer to another.
     */
    copies: number;
    /**
     * Whether the documents are mostly files or messages, and not the rows of a table.
     */
    runningText: boolean;
    /**
     * The fields in use. No other field reaches the collection.
     */
    fields: Fields;
    /**
     * Every field of the input, in order.
     */
    available: FieldPreview[];
    /**
     * The sheets that were read, of all the workbooks.
     */
    sheets: string[];
    /**
     * Those that were not.
     */
    otherSheets: string[];
    /**
     * Records that became part of another, such as the sections of a course.
     */
    merged: ImportNote[];
    /**
     * Records that were left out.
     */
    skipped: ImportNote[];
    /**
     * Files, sheets and lists that gave no records.
     */
    unread: ImportNote[];
    /**
     * Things that were changed or dropped in records that were kept.
     */
    warnings: ImportNote[];
    /**
     * What the owner can mend in the courses' rules.
     */
    requirements: RequirementFindings;
}

/**
 * The answer to a search.
 */
export interface SearchResults {
    /**
     * The best matches, best first.
     */
    hits: Hit[];
    /**
     * Every match, in input order, to count and to mark on the map.
     */
    documents: Uint32Array;
    /**
     * Whether no document has all the words, so that these are the ones with most of them.
     */
    partial: boolean;
    /**
     * The query with its unknown words respelt, if the collection has words that are nearly those.
     */
    suggestion: string | undefined;
}

/**
 * The documents in which a map differs from the earlier one, each by its id and title.
 */
export interface Changes {
    /**
     * Those that were not on the earlier map.
     */
    new: [string, string][];
    /**
     * Those that were on it and are not now.
     */
    gone: [string, string][];
    /**
     * Those in which something that is published differs.
     */
    changed: [string, string][];
    /**
     * How many are as they were.
     */
    unchanged: number;
}

/**
 * The documents that a catalog links to one document.
 */
export interface Connections {
    /**
     * Those that its prerequisites name.
     */
    prerequisites: Entry[];
    /**
     * Those that name it among their prerequisites.
     */
    followUps: Entry[];
    /**
     * The other listings of the same text.
     */
    copies: Entry[];
}

/**
 * The field or fields that play each role.
 */
export interface Fields {
    /**
     * The parts of the id. With none, documents are numbered from 1.
     */
    id: string[];
    /**
     * The title: the first of these that a record has.
     */
    title: string[];
    /**
     * The parts of the text.
     */
    text: string[];
    /**
     * The class.
     */
    label: string | undefined;
    /**
     * The link.
     */
    url: string | undefined;
    /**
     * The prerequisites.
     */
    prerequisites: string | undefined;
    /**
     * The courses to take alongside.
     */
    corequisites: string | undefined;
    /**
     * The courses that rule this one out.
     */
    exclusions: string | undefined;
    /**
     * The ids that a course used to have.
     */
    formerIds: string | undefined;
    /**
     * What readers can filter by.
     */
    facet: string[];
    /**
     * What is printed beside the text.
     */
    show: string[];
}

/**
 * The labels that a text is likely to have.
 */
export interface Classification {
    /**
     * Up to three, the likeliest first. There is none if no word speaks for the likeliest.
     */
    labels: LikelyLabel[];
    /**
     * How well the classifier does on this collection, by cross-validation.
     */
    validation: Validation;
}

/**
 * The most alike pairs across labels.
 */
export interface Overlaps {
    /**
     * Different texts on the same subject, the most alike first.
     */
    pairs: Overlap[];
    /**
     * One text listed under two labels.
     */
    crossListed: Overlap[];
}

/**
 * The shape of the cells.
 */
export type Topology = "hexagonal" | "square";

/**
 * The space in which a sketch is shown.
 */
export interface SketchArea {
    /**
     * Its width.
     */
    width: number;
    /**
     * Its height.
     */
    height: number;
    /**
     * Whether its surroundings are dark.
     */
    dark: boolean;
}

/**
 * Two documents that are alike.
 */
export interface Overlap {
    /**
     * One document.
     */
    first: Entry;
    /**
     * The other.
     */
    second: Entry;
    /**
     * The cosine of their words, from 0 to 1.
     */
    score: number;
    /**
     * The words that they share, the most telling first.
     */
    words: string[];
}

/**
 * What a document's own page shows.
 */
export interface Details {
    /**
     * The full text.
     */
    text: string;
    /**
     * An http(s) address, or empty.
     */
    url: string;
    /**
     * The prerequisites in the catalog's own words.
     */
    prerequisites: string;
    /**
     * The values of [`About::shown`](super::About::shown).
     */
    shown: string[];
}

/**
 * What a list shows of a document.
 */
export interface Entry {
    /**
     * Its position in the atlas, which queries take.
     */
    document: DocId;
    /**
     * The owner's id for it.
     */
    id: string;
    /**
     * Its title.
     */
    title: string;
    /**
     * Its label's name, or empty.
     */
    label: string;
    /**
     * Its label.
     */
    labelId: LabelId | undefined;
    /**
     * Its cell, unless it has no usable word.
     */
    cell: CellId | undefined;
    /**
     * Its spot in that cell.
     */
    point: Point | undefined;
}

/**
 * What a region held when the owner named it.
 */
export interface RegionDocuments {
    /**
     * How many documents there were.
     */
    count: number;
    /**
     * Some of them, each by its id, or by its title if the id may be a row number.
     */
    sample: string[];
}

/**
 * What a saved picture says besides the atlas's title and the view's own legend.
 */
export interface Caption {
    /**
     * Sentences that name the search, words, filters or route.
     */
    text?: string;
    /**
     * What the marks mean.
     */
    keys?: Key[];
}

/**
 * What a student may choose about a plan.
 */
export interface PlanOptions {
    /**
     * The [`Alternative::swaps`] of an earlier plan. Those that no longer apply are passed over.
     */
    swaps?: string[];
    /**
     * The term in which to start, one of [`Plan::year`]. By default it is the first.
     */
    start?: string | undefined;
    /**
     * The most courses in one term, 5 by default.
     */
    perTerm?: number | undefined;
}

/**
 * What a text says that a student has taken.
 */
export interface Transcript {
    /**
     * The courses that it names, each once, in its order.
     */
    courses: FoundCourse[];
    /**
     * The codes in it that are no course of the catalog, each once.
     */
    unlisted: string[];
}

/**
 * What a vector holds for each term.
 */
export type Representation = "tf" | "binary" | "tf-idf";

/**
 * What an atlas is of, how large it is and what it can be filtered by.
 */
export interface Overview {
    /**
     * The heading of the page.
     */
    title: string;
    /**
     * The catalog year, or empty.
     */
    year: string;
    /**
     * A sentence or two from the owner, or empty.
     */
    note: string;
    /**
     * What one document is called, and several.
     */
    noun: [string, string];
    /**
     * What one label is called, and several.
     */
    labelNoun: [string, string];
    /**
     * The names of the values that are printed with a document's text.
     */
    shown: string[];
    /**
     * The ISO 639-1 code of the texts' language, or `und`.
     */
    language: string;
    /**
     * What the map was trained on.
     */
    method: Method;
    /**
     * The seed of the training.
     */
    seed: number;
    /**
     * How well the map fits.
     */
    quality: Quality;
    /**
     * The size of the map.
     */
    lattice: Lattice;
    /**
     * The number of documents.
     */
    documentCount: number;
    /**
     * How many of them are shells, such as theses and internships.
     */
    shellCount: number;
    /**
     * The documents that have no usable word, and so no place.
     */
    unplaced: DocId[];
    /**
     * Every label, the commonest first.
     */
    labels: LabelCount[];
    /**
     * Every facet, with all its values.
     */
    facets: FacetValues[];
    /**
     * Whether it knows what its courses require, and so can tell what is open and make plans.
     */
    hasRequirements: boolean;
}

/**
 * What an owner can name in an atlas.
 */
export interface Naming {
    /**
     * The heading, the nouns and the size.
     */
    overview: Overview;
    /**
     * Every region, the coarsest first.
     */
    regions: Region[];
    /**
     * The commonest labels: the input's name for each, and the one that is shown.
     */
    labels: [string, string][];
    /**
     * The documents that have no place, if any.
     */
    unplaced: Listing | undefined;
    /**
     * What the owner should know of the map.
     */
    notices: Remark[];
    /**
     * The code and English name of each language that can be chosen.
     */
    languages: [string, string][];
}

/**
 * What can be said of some cells from the sections that draw the map.
 */
export interface Preview {
    /**
     * Their documents, cell by cell.
     */
    documents: DocId[];
    /**
     * Those documents' labels, the commonest first.
     */
    labels: LabelCount[];
    /**
     * The regions that hold all the cells, from the finest to the coarsest.
     */
    regions: RegionId[];
    /**
     * Where the cells have no document: the nearest cells that do.
     */
    nearby: CellId[];
}

/**
 * What each neighbour's vote counts.
 */
export type Vote = "majority" | "weighted";

/**
 * What is at a pixel, or what the reader points at.
 */
export interface Target {
    /**
     * A cell.
     */
    cell?: CellId | undefined;
    /**
     * A document.
     */
    document?: DocId | undefined;
}

/**
 * What one course requires, laid out to be read.
 */
export interface Outline {
    /**
     * What comes before it. Every line is required.
     */
    prerequisites: OutlineLine[];
    /**
     * What comes before it or in the same term. Every line is required.
     */
    corequisites: OutlineLine[];
    /**
     * The courses after which it is not open.
     */
    exclusions: DocId[];
    /**
     * The catalog's wording of the corequisites, unless it is among the prerequisites.
     */
    corequisiteWording: string;
    /**
     * The catalog's wording of exclusions and restrictions, unless it is among the prerequisites.
     */
    exclusionWording: string;
    /**
     * Whether the wording can be read in another way.
     */
    ambiguous: boolean;
    /**
     * Each course that leads to it, however far back, with the one that it leads to directly.
     * The nearest come first.
     */
    chain: [DocId, DocId][];
}

/**
 * What stands out on the map. Cells and documents that the map does not have are passed over.
 */
export interface Marks {
    /**
     * The selected cells.
     */
    cells?: CellId[];
    /**
     * The open document.
     */
    document?: DocId | undefined;
    /**
     * The documents that it requires.
     */
    prerequisites?: DocId[];
    /**
     * The documents that require it.
     */
    followUps?: DocId[];
    /**
     * Further arrows, each from a prerequisite to a document that requires it.
     */
    chain?: [DocId, DocId][];
    /**
     * Documents that were found, the best first.
     */
    found?: DocId[];
    /**
     * Named groups of cells.
     */
    callouts?: Callout[];
    /**
     * The cells of a route, in order.
     */
    route?: CellId[];
    /**
     * The documents along that route.
     */
    stops?: DocId[];
    /**
     * Starred documents.
     */
    starred?: DocId[];
    /**
     * Documents that are marked as taken.
     */
    taken?: DocId[];
    /**
     * Documents that are open to a student.
     */
    open?: DocId[];
    /**
     * Documents that are open on a condition.
     */
    conditional?: DocId[];
    /**
     * Documents that one more would open.
     */
    oneAway?: DocId[];
    /**
     * Documents that the student may no longer take.
     */
    excluded?: DocId[];
    /**
     * Where a pasted text lands, in lattice units.
     */
    landing?: Point | undefined;
    /**
     * Pixels that controls lie over, where no name should stand.
     */
    covered?: Rect[];
}

/**
 * What stays the same while a map trains. Points are in the units of a [`MapSpace`].
 */
export interface Sketch {
    /**
     * The space's width and height.
     */
    size: Point;
    /**
     * The corners of each cell.
     */
    cells: Point[][];
    /**
     * The colour of the cells.
     */
    ground: string;
    /**
     * Each dot's colour, which is its label's.
     */
    colours: string[];
}

/**
 * What the colour of a cell shows.
 */
export type Colouring = "subjects" | "terrain" | "labels" | { facet: string } | { planes: Plane[] };

/**
 * What the colours of a scene mean.
 */
export interface Legend {
    /**
     * The facet that the colours show, or empty.
     */
    title: string;
    /**
     * Colours that stand for one thing each.
     */
    swatches: Swatch[];
    /**
     * Whether the map bears the names in `swatches`, so that a small screen can leave them out.
     */
    named: boolean;
    /**
     * The steps of a scale of numbers, from the lowest up.
     */
    scale: Swatch[];
    /**
     * Colours that stand for more or less of something.
     */
    ramp: Ramp | undefined;
    /**
     * The marks that belong to the view itself.
     */
    keys: Key[];
    /**
     * Whatever else the picture needs said.
     */
    notes: string[];
    /**
     * The colour of each label or value that colour shows, or else of each of the coarsest regions.
     * There may be too many for swatches.
     */
    colours: string[];
    /**
     * The colours that callouts get in turn.
     */
    callouts: string[];
}

/**
 * What the experiments found.
 */
export interface LabResults {
    html: string;
    /**
     * The names and texts of the files of numbers.
     */
    files: [string, string][];
    /**
     * Those of the plots.
     */
    plots: [string, string][];
    /**
     * All that `hexatlas experiment` writes, as a zip file.
     */
    report: Uint8Array<ArrayBuffer>;
}

/**
 * What the map was trained on.
 */
export type Method = "words" | "embeddings" | "report" | "chosenWords";

/**
 * What the owner can mend in the rules of a catalog.
 */
export interface RequirementFindings {
    /**
     * The recurring phrases that could be tied to courses and are not, the commonest first.
     */
    phrases: Recurring[];
    /**
     * The codes that are required and are not in the catalog, the commonest first.
     */
    unlisted: Recurring[];
    /**
     * The ids of each set of courses that come before one another in a circle.
     */
    cycles: string[][];
    /**
     * The ids of the courses whose wording can be read in more than one way.
     */
    ambiguous: string[];
}

/**
 * What the texts in some cells are about.
 */
export interface Summary {
    /**
     * Their documents, the most typical first.
     */
    documents: DocId[];
    /**
     * Those documents' labels, the commonest first.
     */
    labels: LabelCount[];
    /**
     * The words that are common here and rare elsewhere.
     */
    keywords: string[];
    /**
     * The document most like all the others.
     */
    typical: Entry | undefined;
}

/**
 * What the training documents are.
 */
export interface Inventory {
    documents: number;
    /**
     * Each label and the number of its documents.
     */
    labels: [string, number][];
    /**
     * How the files were read. An atlas has no fields to choose among.
     */
    review?: Review;
}

/**
 * What was among some dropped files.
 */
export interface Contents {
    /**
     * How many files hold documents.
     */
    sources: number;
    /**
     * The name of the saved map.
     */
    saved: string | undefined;
    /**
     * Those of a settings file.
     */
    settings: Settings | undefined;
    /**
     * Those of a saved map that came alone.
     */
    recorded: Settings | undefined;
}

/**
 * Where a text lands.
 */
export interface Placement {
    /**
     * The cell that matches it best.
     */
    cell: CellId;
    /**
     * A point in that cell, towards its nearest documents.
     */
    point: Point;
    /**
     * How well each cell matches, scaled so that the best has 1.
     */
    scores: Float32Array;
    /**
     * The documents most like it.
     */
    nearest: Match[];
    /**
     * Its words that count most.
     */
    words: string[];
}

/**
 * Where every course stands for one student.
 */
export interface Standings {
    /**
     * Each course's state.
     */
    states: CourseState[];
    /**
     * For each course, what it still needs or the id of the course that excludes it, or nothing.
     */
    obstacles: string[];
    /**
     * The courses that are not taken and whose requirement names one that is.
     */
    following: DocId[];
}

/**
 * Whether a student can take a course.
 */
export type CourseState = "taken" | "open" | "conditional" | "oneAway" | "later" | "excluded";

/**
 * Which documents a query may answer with. An empty list rules nothing out, so the default filter
 * allows every document.
 */
export interface Filter {
    /**
     * A document must have one of these labels.
     */
    labels?: string[];
    /**
     * A document must have one of the values of each.
     */
    facets?: FacetValues[];
    /**
     * Whether overlaps and lists of similar documents may hold shells, such as theses and
     * internships. Search finds them either way.
     */
    shells?: boolean;
    /**
     * A document must not be among these, such as the courses that are not open to a student.
     */
    except?: DocId[];
}

/**
 * Which documents to use, and how to hold some out.
 */
export interface Protocol {
    /**
     * Without a test set: cross-validate in N stratified folds (default: 10)
     */
    folds?: number | undefined;
    /**
     * The seed of the folds (default: 0)
     */
    seed?: number | undefined;
    /**
     * Use only the documents with this label; repeat it for each
     */
    only?: string[];
    /**
     * The language of the texts (default: detected).
     */
    language?: string;
}

/**
 * Which fields and records to use. A role that is not named here is worked out from the input.
 *
 * Fields are named as in the input, in any letter case. [`Options::NONE`] leaves a role empty.
 */
export interface ImportOptions {
    /**
     * The field that identifies a document; give two for a subject and a number
     */
    id?: string | string[];
    /**
     * The field with the title, or "none"; of several, the first that has a value
     */
    title?: string | string[];
    /**
     * The field with the text to map; several are put together
     */
    text?: string | string[];
    /**
     * The field with the faculty or other class, "id prefix" or "none"
     */
    label?: string;
    /**
     * The field with a link, or "none"
     */
    url?: string;
    /**
     * The field with the prerequisites, or "none"
     */
    prerequisites?: string;
    /**
     * The field with the courses to take alongside, or "none"
     */
    corequisites?: string;
    /**
     * The field with the courses that rule this one out, or "none"
     */
    exclusions?: string;
    /**
     * The field with the ids that a course used to have, or "none"
     */
    formerIds?: string;
    /**
     * Publish a field for readers to filter by, such as the level or the term
     */
    facet?: string | string[];
    /**
     * Publish a field beside each document's text, such as the credits
     */
    show?: string | string[];
    /**
     * Keep only some records: FIELD=A|B, FIELD!=A, FIELD~PART, FIELD!~PART, `FIELD<N` or `FIELD>=N`
     */
    where?: string | string[];
    /**
     * Join the files on this field instead of appending them; repeat it if its name varies
     */
    join?: string | string[];
    /**
     * The sheet of a workbook to read, or "*" for all that could be the catalog; several are appended
     */
    sheet?: string | string[];
    /**
     * The encoding of text files, such as windows-1252 or macintosh, if it is detected wrongly
     */
    encoding?: string;
    /**
     * The field that holds each document's embedding, to be returned as numbers.
     */
    vectors?: string;
    /**
     * Phrases of the prerequisites, each with the rule that it stands for, such as "18.02 or 18.022".
     */
    phrases?: Record<string, string>;
}

/**
 * Which part of a space is in sight: a point `p` of it is at pixel `p · scale + (x, y)`.
 */
export interface Camera {
    /**
     * The picture's width in pixels.
     */
    width: number;
    /**
     * The picture's height in pixels.
     */
    height: number;
    /**
     * The width of a cell in pixels.
     */
    scale: number;
    /**
     * Where the space's left edge is.
     */
    x: number;
    /**
     * Where the space's top edge is.
     */
    y: number;
}

export interface ImportError {
    code: string;
    message: string;
    place: string;
    available: FieldPreview[];
    /** The fields that could be the text, if `code` is `tossUp`. */
    candidates?: FieldPreview[];
    /** The sheets that could be the catalog, if `code` is `severalSheets`. */
    sheets?: SheetPreview[];
}

export interface Watcher {
    enter(file: string): boolean;
    leave(): void;
    stage(name: 'reading' | 'training' | 'naming', done: number): void;
    sketch(sketch: Sketch): void;
    dots(dots: Float32Array): void;
}


/**
 * Files on their way in.
 */
export class Intake {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Adds a file.
     */
    add(name: string, bytes: Uint8Array | number[]): void;
    /**
     * Whether a file's bytes are needed. Throws if it is past a limit.
     */
    admit(name: string, size: number): boolean;
    /**
     * No files yet.
     */
    constructor();
}

/**
 * Paints views of one atlas on one canvas, and says what is where.
 */
export class Painter {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * A label or a facet's value as the map writes it: "15" becomes "Course 15".
     */
    asName(field: string, value: string): string;
    /**
     * The cells that were painted last between two pixels.
     */
    cellsBetween(x0: number, y0: number, x1: number, y1: number): Uint32Array;
    /**
     * A cell's centre in lattice units.
     */
    centre(cell: number): Point;
    /**
     * What was painted last at a pixel.
     */
    hit(x: number, y: number): Target;
    /**
     * A point of the space in lattice units.
     */
    locate(x: number, y: number): Point;
    /**
     * The cell nearest to a point in lattice units.
     */
    nearestCell(x: number, y: number): number;
    /**
     * A painter that shows the subjects.
     */
    constructor(atlas: RawAtlas, context: CanvasRenderingContext2D);
    /**
     * Paints a kind of mark as a key shows it, on a canvas of its own.
     */
    paintSign(context: CanvasRenderingContext2D, sign: Sign): void;
    /**
     * Paints a word map, small and bare, on another canvas.
     */
    paintThumbnail(context: CanvasRenderingContext2D, plane: Plane, dark: boolean): void;
    /**
     * Paints what a camera sees. While it is `moving`, speed counts for more than sharpness.
     */
    paint(atlas: RawAtlas, camera: Camera, pointed: Target, covered: Rect[], moving: boolean): void;
    /**
     * Where a point in lattice units lies in map space.
     */
    place(x: number, y: number): Point;
    /**
     * Changes what stands out.
     */
    setMarks(marks: Marks): void;
    /**
     * Changes the view, and returns its legend.
     */
    setView(atlas: RawAtlas, view: View): Legend;
    /**
     * The space's width and height.
     */
    size(): Point;
    /**
     * The neighbour that an arrow key leads to.
     */
    step(cell: number, right: number, down: number): number | undefined;
    /**
     * What was painted last, as SVG with a title, a caption and the keys.
     */
    svg(atlas: RawAtlas, caption: Caption): string | undefined;
    /**
     * The scale at which documents get their titles.
     */
    titleScale(): number;
    /**
     * Whether the map should be turned to fill a space of this size.
     */
    turnsIn(width: number, height: number): boolean;
}

/**
 * An open atlas.
 */
export class RawAtlas {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Loads a section from the file that an error named.
     */
    addSection(file: string, bytes: Uint8Array | number[]): void;
    /**
     * For each document, 1 if the filter allows it and 0 if not.
     */
    allowed(filter: Filter): Uint8Array;
    /**
     * Whether the atlas has a classifier.
     */
    canClassify(): boolean;
    /**
     * The likely labels of a text.
     */
    classify(text: string): Classification | undefined;
    /**
     * The words that begin with a prefix.
     */
    complete(prefix: string, limit: number): Completion[];
    /**
     * A document's prerequisites, follow-ups and copies.
     */
    connections(document: number): Connections;
    /**
     * A document's full text.
     */
    details(document: number): Details;
    /**
     * What a list shows of a document.
     */
    entry(document: number): Entry;
    /**
     * A document's values for each facet.
     */
    facets(document: number): FacetValues[];
    /**
     * The document with this id.
     */
    find(id: string): number | undefined;
    /**
     * The words whose maps say most.
     */
    gallery(limit: number): string[];
    /**
     * Marks where a text matches a search.
     */
    highlight(text: string, query: string): Piece[];
    /**
     * A word's separate hot areas.
     */
    hotAreas(word: string, filter: Filter, near?: number | null): HotArea[];
    /**
     * The size of the map.
     */
    lattice(): Lattice;
    /**
     * Opens an atlas file.
     */
    constructor(bytes: Uint8Array | number[]);
    /**
     * What a course requires, laid out to be read.
     */
    outline(course: number, taken: Float64Array | number[]): Outline | undefined;
    /**
     * The most alike pairs across labels.
     */
    overlaps(filter: Filter, limit: number): Overlaps;
    /**
     * What the atlas holds.
     */
    overview(): Overview;
    /**
     * Where a text lands.
     */
    place(text: string, filter: Filter, limit: number): Placement | undefined;
    /**
     * That plan as CSV.
     */
    planCsv(targets: Float64Array | number[], taken: Float64Array | number[], options: PlanOptions): string | undefined;
    /**
     * The smallest plan that reaches some targets.
     */
    plan(targets: Float64Array | number[], taken: Float64Array | number[], options: PlanOptions): Plan | undefined;
    /**
     * The documents, labels and regions of some cells.
     */
    preview(cells: Float64Array | number[], filter: Filter): Preview;
    /**
     * The cells of a region.
     */
    regionCells(region: number): Uint32Array;
    /**
     * Every region.
     */
    regions(): Region[];
    /**
     * The route between two documents.
     */
    route(from: number, to: number, filter: Filter): Route | undefined;
    /**
     * What a course requires and excludes.
     */
    rules(document: number): Rules;
    /**
     * The whole atlas as one file.
     */
    save(): Uint8Array;
    /**
     * Searches by word, title or id.
     */
    search(query: string, filter: Filter, limit: number): SearchResults;
    /**
     * A shortlist as CSV.
     */
    shortlistCsv(starred: Float64Array | number[], taken: Float64Array | number[]): string;
    /**
     * The documents most like one.
     */
    similar(document: number, filter: Filter, limit: number): Match[];
    /**
     * The lines of a document that match a search.
     */
    snippet(document: number, query: string): Piece[];
    /**
     * Where every course stands for a student.
     */
    standings(taken: Float64Array | number[]): Standings | undefined;
    /**
     * A likely label for each document that has none.
     */
    suggestedLabels(): LabelSuggestion[];
    /**
     * Documents that go with a shortlist.
     */
    suggestions(starred: Float64Array | number[], taken: Float64Array | number[], filter: Filter, limit: number): Suggested[];
    /**
     * What the texts in some cells are about.
     */
    summary(cells: Float64Array | number[], filter: Filter): Summary;
    /**
     * The courses that a text names.
     */
    transcript(text: string): Transcript;
    /**
     * A word's component plane.
     */
    wordMap(word: string, filter: Filter): WordMap | undefined;
}

/**
 * Documents to experiment on.
 */
export class RawLab {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What the training documents are.
     */
    inventory(): Inventory;
    /**
     * The documents of an atlas.
     */
    static ofAtlas(atlas: RawAtlas): RawLab;
    /**
     * Some files, which [`Self::read`] makes documents of.
     */
    static ofFiles(intake: Intake): RawLab;
    /**
     * The choice of fields and rows that a settings file among the files makes.
     */
    options(): ImportOptions;
    /**
     * Reads the files with this choice of fields and rows.
     */
    read(options: ImportOptions): void;
    /**
     * Runs the experiments.
     */
    run(protocol: Protocol, recipe: ClassifierOptions, progress: (stage: string, done: number) => void): LabResults;
    /**
     * Tests on the documents of these files in place of folds.
     */
    testOn(intake: Intake): void;
}

/**
 * The work on one collection.
 */
export class RawStudio {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What became of every record that is not on the map as a document of its own, as CSV.
     */
    account(): string;
    /**
     * Reads the files. The owner can often mend an error by choosing fields, so it is returned.
     */
    check(settings: Settings, watcher: Watcher): { Ok: Review } | { Err: ImportError };
    /**
     * Takes the saved map among some files for the earlier one, and returns its name.
     */
    follow(intake: Intake): string;
    /**
     * Makes the map. Returns the atlas file, and the settings as they then are.
     */
    make(settings: Settings, area: SketchArea, watcher: Watcher): [Uint8Array<ArrayBuffer>, Naming, Settings];
    /**
     * A studio without files.
     */
    constructor();
    /**
     * Starts again on some files, unless they are only settings.
     */
    open(intake: Intake): Contents;
    /**
     * Takes an atlas file for the result of `make` with these settings.
     */
    restore(atlas: Uint8Array | number[], settings: Settings): void;
    /**
     * Says how the earlier map is to be updated from now on.
     */
    setUpdate(options: UpdateOptions): void;
    /**
     * The `given` settings, with the earlier map's choices where they are silent. Its year is last
     * term's, so it is dropped even from those that are given.
     */
    startingSettings(given: Settings): Settings;
}

/**
 * A small map learning a cloud of points.
 */
export class RawUnfolding {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * An untrained map.
     */
    constructor(cloud: Cloud, topology: Topology, seed: number);
    /**
     * Learns from this many more points.
     */
    step(samples: number): UnfoldingView;
}

/**
 * The text of a settings file.
 */
export function formatSettings(settings: Settings): string;

/**
 * A seed from the browser's source of randomness.
 */
export function freshSeed(): number;

/**
 * The atlas file of some files, mapped as a settings file says. Nobody would read a notice here, so
 * one is an error.
 */
export function mapFiles(intake: Intake, settings: Uint8Array | number[]): Uint8Array;

/**
 * Maps a list of records, as an update of an `earlier` atlas file if there is one.
 */
export function mapRecords(records: string, input: string, map: string, earlier: Uint8Array | number[] | null | undefined, accepts_changes: boolean, progress: (stage: string, done: number) => boolean): [RawAtlas, ImportReport, Changes | null];

/**
 * Reads a settings file.
 */
export function parseSettings(bytes: Uint8Array | number[]): Settings;

/**
 * An atlas file as one HTML file and as a zipped site, given the reader's script and module.
 */
export function publish(atlas: Uint8Array | number[], script: Uint8Array | number[], wasm: Uint8Array | number[]): [Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>];

/**
 * Trains on a compressed sparse row matrix. `options` is `BatchOptions` as JSON.
 */
export function rawBatchSom(starts: Uint32Array | number[], columns: Uint32Array | number[], values: Float32Array | number[], options: string): BatchSom;

/**
 * Trains on `count` vectors that stand one after another in `values`, with options in JSON.
 */
export function trainPlainSom(values: Float32Array | number[], count: number, json: string): TrainedSom;

/**
 * Words errors for the studio and the lab from now on.
 */
export function wordForPage(): void;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_intake_free: (a: number, b: number) => void;
    readonly __wbg_painter_free: (a: number, b: number) => void;
    readonly __wbg_rawatlas_free: (a: number, b: number) => void;
    readonly __wbg_rawlab_free: (a: number, b: number) => void;
    readonly __wbg_rawstudio_free: (a: number, b: number) => void;
    readonly __wbg_rawunfolding_free: (a: number, b: number) => void;
    readonly formatSettings: (a: any) => [number, number, number, number];
    readonly freshSeed: () => [number, number, number];
    readonly intake_add: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly intake_admit: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly intake_new: () => number;
    readonly mapFiles: (a: number, b: number, c: number) => [number, number, number, number];
    readonly mapRecords: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: any) => [number, number, number];
    readonly painter_asName: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly painter_cellsBetween: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly painter_centre: (a: number, b: number) => [number, number, number];
    readonly painter_hit: (a: number, b: number, c: number) => [number, number, number];
    readonly painter_locate: (a: number, b: number, c: number) => [number, number, number];
    readonly painter_nearestCell: (a: number, b: number, c: number) => number;
    readonly painter_new: (a: number, b: any) => [number, number, number];
    readonly painter_paint: (a: number, b: number, c: any, d: any, e: any, f: number) => [number, number];
    readonly painter_paintSign: (a: number, b: any, c: any) => [number, number];
    readonly painter_paintThumbnail: (a: number, b: any, c: any, d: number) => [number, number];
    readonly painter_place: (a: number, b: number, c: number) => [number, number, number];
    readonly painter_setMarks: (a: number, b: any) => [number, number];
    readonly painter_setView: (a: number, b: number, c: any) => [number, number, number];
    readonly painter_size: (a: number) => [number, number, number];
    readonly painter_step: (a: number, b: number, c: number, d: number) => number;
    readonly painter_svg: (a: number, b: number, c: any) => [number, number, number, number];
    readonly painter_titleScale: (a: number) => number;
    readonly painter_turnsIn: (a: number, b: number, c: number) => number;
    readonly parseSettings: (a: number, b: number) => [number, number, number];
    readonly publish: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly rawBatchSom: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number];
    readonly rawatlas_addSection: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly rawatlas_allowed: (a: number, b: any) => [number, number, number, number];
    readonly rawatlas_canClassify: (a: number) => number;
    readonly rawatlas_classify: (a: number, b: number, c: number) => [number, number, number];
    readonly rawatlas_complete: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly rawatlas_connections: (a: number, b: number) => [number, number, number];
    readonly rawatlas_details: (a: number, b: number) => [number, number, number];
    readonly rawatlas_entry: (a: number, b: number) => [number, number, number];
    readonly rawatlas_facets: (a: number, b: number) => [number, number, number];
    readonly rawatlas_find: (a: number, b: number, c: number) => number;
    readonly rawatlas_gallery: (a: number, b: number) => [number, number, number];
    readonly rawatlas_highlight: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly rawatlas_hotAreas: (a: number, b: number, c: number, d: any, e: number, f: number) => [number, number, number];
    readonly rawatlas_lattice: (a: number) => [number, number, number];
    readonly rawatlas_open: (a: number, b: number) => [number, number, number];
    readonly rawatlas_outline: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly rawatlas_overlaps: (a: number, b: any, c: number) => [number, number, number];
    readonly rawatlas_overview: (a: number) => [number, number, number];
    readonly rawatlas_place: (a: number, b: number, c: number, d: any, e: number) => [number, number, number];
    readonly rawatlas_plan: (a: number, b: number, c: number, d: number, e: number, f: any) => [number, number, number];
    readonly rawatlas_planCsv: (a: number, b: number, c: number, d: number, e: number, f: any) => [number, number, number, number];
    readonly rawatlas_preview: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly rawatlas_regionCells: (a: number, b: number) => [number, number, number, number];
    readonly rawatlas_regions: (a: number) => [number, number, number];
    readonly rawatlas_route: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly rawatlas_rules: (a: number, b: number) => [number, number, number];
    readonly rawatlas_save: (a: number) => [number, number, number, number];
    readonly rawatlas_search: (a: number, b: number, c: number, d: any, e: number) => [number, number, number];
    readonly rawatlas_shortlistCsv: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly rawatlas_similar: (a: number, b: number, c: any, d: number) => [number, number, number];
    readonly rawatlas_snippet: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly rawatlas_standings: (a: number, b: number, c: number) => [number, number, number];
    readonly rawatlas_suggestedLabels: (a: number) => [number, number, number];
    readonly rawatlas_suggestions: (a: number, b: number, c: number, d: number, e: number, f: any, g: number) => [number, number, number];
    readonly rawatlas_summary: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly rawatlas_transcript: (a: number, b: number, c: number) => [number, number, number];
    readonly rawatlas_wordMap: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly rawlab_inventory: (a: number) => [number, number, number];
    readonly rawlab_ofAtlas: (a: number) => [number, number, number];
    readonly rawlab_ofFiles: (a: number) => [number, number, number];
    readonly rawlab_options: (a: number) => [number, number, number];
    readonly rawlab_read: (a: number, b: any) => [number, number];
    readonly rawlab_run: (a: number, b: any, c: any, d: any) => [number, number, number];
    readonly rawlab_testOn: (a: number, b: number) => [number, number];
    readonly rawstudio_account: (a: number) => [number, number, number, number];
    readonly rawstudio_check: (a: number, b: any, c: any) => [number, number, number];
    readonly rawstudio_follow: (a: number, b: number) => [number, number, number, number];
    readonly rawstudio_make: (a: number, b: any, c: any, d: any) => [number, number, number];
    readonly rawstudio_new: () => number;
    readonly rawstudio_open: (a: number, b: number) => [number, number, number];
    readonly rawstudio_restore: (a: number, b: number, c: number, d: any) => [number, number];
    readonly rawstudio_setUpdate: (a: number, b: any) => [number, number];
    readonly rawstudio_startingSettings: (a: number, b: any) => [number, number, number];
    readonly rawunfolding_new: (a: any, b: any, c: number) => [number, number, number];
    readonly rawunfolding_step: (a: number, b: number) => [number, number, number];
    readonly trainPlainSom: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly wordForPage: () => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
