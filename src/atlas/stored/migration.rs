//! Converts between the frozen records and the live sections, which are free to change.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format_1 as record;
use super::matrix::{pack, unpack};
use crate::atlas::sections::{
    About, Catalog, Details, Facet, Index, Links, Map, Method, Model, Region, Regions, Spot, Texts,
};
use crate::classify::{Calibration, Classifier, Suggestion, Validation};
use crate::ids::{CellId, DocId, LabelId, RegionId};
use crate::som::{Lattice, Point, Quality, UMatrix};
use crate::text::{Analyzer, Tokenizer};

/// A section that format 1 stores.
pub trait Stored: Sized {
    type Record: Serialize + DeserializeOwned;

    fn to_record(&self) -> Self::Record;

    /// The live section, unless the record makes none.
    fn from_record(record: Self::Record) -> Option<Self>;
}

fn each<A, B>(items: impl IntoIterator<Item = A>, convert: impl FnMut(A) -> B) -> Vec<B> {
    items.into_iter().map(convert).collect()
}

/// The methods in the order of their stored numbers.
const METHODS: [Method; 4] =
    [Method::Words, Method::Embeddings, Method::Report, Method::ChosenWords];

impl Stored for About {
    type Record = record::About;

    fn to_record(&self) -> Self::Record {
        let Self { title, year, note, noun, label_noun, shown, analyzer, method, seed, quality } =
            self.clone();
        let Analyzer { tokenizer, language, stop_words, stemming } = analyzer;
        let Quality { quantization_error, topographic_error, empty_cells } = quality;
        let method = METHODS.iter().position(|&it| it == method).expect("every method is listed");
        record::About {
            tokenizer: tokenizer as u32,
            title,
            year,
            note,
            noun,
            label_noun,
            shown,
            language: language.into(),
            stop_words,
            stemming,
            method: method as u32,
            seed,
            quantization_error,
            topographic_error,
            empty_cells,
        }
    }

    fn from_record(it: Self::Record) -> Option<Self> {
        Some(Self {
            title: it.title,
            year: it.year,
            note: it.note,
            noun: it.noun,
            label_noun: it.label_noun,
            shown: it.shown,
            analyzer: Analyzer {
                tokenizer: Tokenizer::numbered(it.tokenizer)?,
                language: it.language.parse().ok()?,
                stop_words: it.stop_words,
                stemming: it.stemming,
            },
            method: *METHODS.get(it.method as usize)?,
            seed: it.seed,
            quality: Quality {
                quantization_error: it.quantization_error,
                topographic_error: it.topographic_error,
                empty_cells: it.empty_cells,
            },
        })
    }
}

impl Stored for Catalog {
    type Record = record::Catalog;

    fn to_record(&self) -> Self::Record {
        let Self { ids, titles, labels, label_names, same_as, facets } = self.clone();
        let facet = |Facet { name, values, held }| record::Facet { name, values, held };
        record::Catalog {
            ids,
            titles,
            labels: each(labels, |label| label.map(|it| it.0)),
            label_names,
            same_as: each(same_as, |original| original.map(|it| it.0)),
            facets: each(facets, facet),
        }
    }

    fn from_record(it: Self::Record) -> Option<Self> {
        let facet = |record::Facet { name, values, held }| Facet { name, values, held };
        Some(Self {
            ids: it.ids,
            titles: it.titles,
            labels: each(it.labels, |label| label.map(LabelId)),
            label_names: it.label_names,
            same_as: each(it.same_as, |original| original.map(DocId)),
            facets: each(it.facets, facet),
        })
    }
}

impl Stored for Map {
    type Record = record::Map;

    fn to_record(&self) -> Self::Record {
        record::Map {
            rows: self.lattice().rows() as u32,
            cols: self.lattice().cols() as u32,
            heights: self.terrain().heights().into(),
            spots: each(self.spots(), |spot| spot.map(|it| (it.cell.0, it.point.x, it.point.y))),
        }
    }

    fn from_record(it: Self::Record) -> Option<Self> {
        let lattice = Lattice::new(it.rows as usize, it.cols as usize)?;
        let spot = |(cell, x, y)| Spot { cell: CellId(cell), point: Point { x, y } };
        let spots = each(it.spots, |it| it.map(spot));
        Some(Self::new(UMatrix::from_heights(lattice, it.heights)?, spots))
    }
}

impl Stored for Regions {
    type Record = record::Regions;

    fn to_record(&self) -> Self::Record {
        let region = |it: &Region| record::Region {
            name: it.name.clone(),
            generated_name: it.generated_name.clone(),
            level: it.level,
            parent: it.parent.map(|it| it.0),
            anchor: [it.anchor.x, it.anchor.y],
            label: it.label.map(|it| it.0),
        };
        record::Regions { all: each(&self.all, region), finest: each(&self.finest, |it| it.0) }
    }

    fn from_record(it: Self::Record) -> Option<Self> {
        let region = |it: record::Region| Region {
            name: it.name,
            generated_name: it.generated_name,
            level: it.level,
            parent: it.parent.map(RegionId),
            anchor: Point { x: it.anchor[0], y: it.anchor[1] },
            label: it.label.map(LabelId),
        };
        Some(Self { all: each(it.all, region), finest: each(it.finest, RegionId) })
    }
}

impl Stored for Index {
    type Record = record::Index;

    fn to_record(&self) -> Self::Record {
        record::Index {
            terms: self.terms().into(),
            spellings: self.spellings().into(),
            idf: self.idf().into(),
            counts: pack(self.counts()),
        }
    }

    fn from_record(it: Self::Record) -> Option<Self> {
        Some(Self::new(it.terms, it.spellings, it.idf, unpack(it.counts)?))
    }
}

impl Stored for Model {
    type Record = record::Model;

    fn to_record(&self) -> Self::Record {
        record::Model {
            neighbours: pack(&self.neighbours),
            keep: self.keep,
            trained: each(&self.trained, |cell| cell.map(|it| it.0)),
            radius: self.radius,
            cell_scales: self.cell_scales.clone(),
        }
    }

    fn from_record(it: Self::Record) -> Option<Self> {
        Some(Self {
            neighbours: unpack(it.neighbours)?,
            keep: it.keep,
            trained: each(it.trained, |cell| cell.map(CellId)),
            radius: it.radius,
            cell_scales: it.cell_scales,
            factors: Default::default(),
        })
    }
}

impl Stored for Links {
    type Record = record::Links;

    fn to_record(&self) -> Self::Record {
        each(&self.0, |required| each(required, |it| it.0))
    }

    fn from_record(it: Self::Record) -> Option<Self> {
        Some(Self(each(it, |required| each(required, DocId))))
    }
}

impl Stored for Classifier {
    type Record = record::Classifier;

    fn to_record(&self) -> Self::Record {
        let Validation { accuracy, baseline, tested } = self.validation;
        record::Classifier {
            labels: each(&self.labels, |label| label.map(|it| it.0)),
            duals: pack(&self.duals),
            biases: self.biases.clone(),
            calibration: self.calibration.0,
            accuracy,
            baseline,
            tested,
            suggestions: each(&self.suggestions, |it| (it.document.0, it.label.0, it.confidence)),
        }
    }

    fn from_record(it: Self::Record) -> Option<Self> {
        let record::Classifier { accuracy, baseline, tested, .. } = it;
        Some(Self {
            labels: each(it.labels, |label| label.map(LabelId)),
            duals: unpack(it.duals)?,
            biases: it.biases,
            calibration: Calibration(it.calibration),
            validation: Validation { accuracy, baseline, tested },
            suggestions: each(it.suggestions, |(document, label, confidence)| Suggestion {
                document: DocId(document),
                label: LabelId(label),
                confidence,
            }),
            basis: Default::default(),
        })
    }
}

impl Stored for Texts {
    type Record = record::Texts;

    fn to_record(&self) -> Self::Record {
        each(self.0.clone(), |Details { text, url, prerequisites, shown }| record::Details {
            text,
            url,
            prerequisites,
            shown,
        })
    }

    fn from_record(it: Self::Record) -> Option<Self> {
        let details = |record::Details { text, url, prerequisites, shown }| Details {
            text,
            url,
            prerequisites,
            shown,
        };
        Some(Self(each(it, details)))
    }
}
