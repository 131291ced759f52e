//! Shows whatever a link can ask for: its words, texts, filters, documents and camera go through the
//! queries and the drawing, as they do in the page. `link.js` covers the cutting of a link into these.
#![no_main]

use std::sync::LazyLock;

use hexatlas::atlas::query::{FacetValues, Filter};
use hexatlas::ids::DocId;
use hexatlas::internal::draw::{
    self, Callout, Camera, Colouring, Marks, Plane, Scene, Target, View,
};
use hexatlas::som::Point;
use hexatlas::{Atlas, Result};
use libfuzzer_sys::arbitrary::{self, Arbitrary};

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    Atlas::open(include_bytes!("../../../tests/fixtures/version-1.atlas")).unwrap()
});

/// Something that the atlas has, by its position, or any text.
#[derive(Debug, Arbitrary)]
enum Name<'a> {
    Known(u16),
    Typed(&'a str),
}

impl Name<'_> {
    fn among(&self, names: &[String]) -> String {
        match *self {
            Self::Known(at) => names[usize::from(at) % names.len()].clone(),
            Self::Typed(text) => text.into(),
        }
    }
}

/// The fields of docs/links.md, and the reader's screen.
#[derive(Debug, Arbitrary)]
struct Link<'a> {
    flags: [bool; 5],
    screen: [u8; 2],
    at: [f32; 3],
    empty: [f32; 2],
    doc: Name<'a>,
    to: Name<'a>,
    label: Option<Name<'a>>,
    facet: Option<Name<'a>>,
    word: [Option<Name<'a>>; 3],
    q: &'a str,
    text: &'a str,
}

fn filter(link: &Link) -> Filter {
    let catalog = ATLAS.catalog();
    let facets = catalog.facets.iter().zip(&link.facet).map(|(facet, value)| FacetValues {
        name: facet.name.clone(),
        values: vec![value.among(&facet.values)],
    });
    let labels = link.label.iter().map(|it| it.among(&catalog.label_names));
    Filter { labels: labels.collect(), facets: facets.collect(), ..Filter::default() }
}

fn marks(link: &Link, words: &[String], filter: &Filter) -> Result<Marks> {
    let find = |name: &Name| ATLAS.catalog().find(&name.among(&ATLAS.catalog().ids));
    let (document, [x, y]) = (find(&link.doc), link.empty);
    let cells = vec![ATLAS.lattice().nearest_cell(Point { x, y })];
    ATLAS.summary(&cells, filter)?;
    let mut marks = Marks { cells, document, ..Marks::default() };
    marks.found = ATLAS.search(link.q, filter, 8)?.documents;
    marks.landing = ATLAS.place(link.text, filter, 8)?.map(|it| it.point);
    if let Some((from, to)) = document.zip(find(&link.to)) {
        ATLAS.snippet(from, link.q)?;
        marks.route = ATLAS.route(from, to, filter)?.map(|it| it.cells).unwrap_or_default();
        (marks.stops, marks.prerequisites, marks.starred) = (vec![from, to], vec![to], vec![to]);
    }
    if let [word] = words {
        let areas = ATLAS.hot_areas(word, filter, document)?.into_iter();
        marks.callouts = areas.map(|it| Callout { name: it.name, cells: it.cells }).collect();
    }
    Ok(marks)
}

fn show(link: &Link) -> Result<()> {
    let filter = filter(link);
    // The page drops the labels and values that the atlas lacks; all else must have an answer.
    let Ok(allowed) = ATLAS.allowed(&filter) else { return Ok(()) };
    let kept: Vec<DocId> = ATLAS.catalog().documents().filter(|it| allowed[it.index()]).collect();
    let terms = ATLAS.index()?.terms();
    let words: Vec<String> = link.word.iter().flatten().map(|it| it.among(terms)).collect();
    let mut planes = Vec::new();
    for word in &words {
        let map = ATLAS.word_map(word, &filter)?;
        planes.extend(map.map(|it| Plane { name: it.word, values: it.scores }));
    }
    let [labels, density, captions, dark, turned] = link.flags;
    let colouring = match labels {
        _ if !planes.is_empty() => Colouring::Planes(planes),
        true => Colouring::Labels,
        false => Colouring::Terrain,
    };
    let kept = (filter != Filter::default()).then_some(kept);
    let scene = Scene::new(&ATLAS, &View { colouring, density, captions, kept, dark, turned })?;
    let ([width, height], [scale, x, y]) = (link.screen.map(|it| 4.0 * f32::from(it)), link.at);
    let (camera, marks) = (Camera { width, height, scale, x, y }, marks(link, &words, &filter)?);
    let frame = scene.frame(&ATLAS, camera, &marks, Target::default(), &mut draw::estimate_width);
    scene.hit(&frame, Point { x, y });
    Ok(())
}

libfuzzer_sys::fuzz_target!(|link: Link| show(&link).unwrap());
