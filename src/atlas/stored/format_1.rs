//! The records of atlas format 1. They are encoded field by field without names, and published maps
//! depend on them: never add, remove or reorder a field. They hold no type from outside this file.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct About {
    /// It stands first, so that it can be read whatever follows.
    pub tokenizer: u32,
    pub title: String,
    pub year: String,
    pub note: String,
    pub noun: [String; 2],
    pub label_noun: [String; 2],
    pub shown: Vec<String>,
    pub language: String,
    pub stop_words: Vec<String>,
    pub stemming: bool,
    /// 0 for words, 1 for embeddings, 2 for the report's recipe and 3 for chosen words.
    pub method: u32,
    pub seed: u32,
    pub quantization_error: f32,
    pub topographic_error: f32,
    pub empty_cells: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Catalog {
    pub ids: Vec<String>,
    pub titles: Vec<String>,
    pub labels: Vec<Option<u32>>,
    pub label_names: Vec<String>,
    pub same_as: Vec<Option<u32>>,
    pub facets: Vec<Facet>,
}

#[derive(Serialize, Deserialize)]
pub struct Facet {
    pub name: String,
    pub values: Vec<String>,
    pub held: Vec<Vec<u32>>,
}

#[derive(Serialize, Deserialize)]
pub struct Map {
    pub rows: u32,
    pub cols: u32,
    pub heights: Vec<f32>,
    /// Each document's cell, x and y.
    pub spots: Vec<Option<(u32, f32, f32)>>,
}

#[derive(Serialize, Deserialize)]
pub struct Regions {
    pub all: Vec<Region>,
    pub finest: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Region {
    pub name: String,
    pub generated_name: Option<String>,
    pub level: u8,
    pub parent: Option<u32>,
    pub anchor: [f32; 2],
    pub label: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Index {
    pub terms: Vec<String>,
    pub spellings: Vec<String>,
    pub idf: Vec<f32>,
    pub counts: Matrix,
}

#[derive(Serialize, Deserialize)]
pub struct Model {
    pub neighbours: Matrix,
    pub keep: f32,
    pub trained: Vec<Option<u32>>,
    pub radius: f32,
    pub cell_scales: Vec<f32>,
}

/// The documents that each one requires.
pub type Links = Vec<Vec<u32>>;

#[derive(Serialize, Deserialize)]
pub struct Classifier {
    pub labels: Vec<Option<u32>>,
    pub duals: Matrix,
    pub biases: Vec<f32>,
    pub calibration: [f64; 6],
    pub accuracy: f32,
    pub baseline: f32,
    pub tested: u32,
    /// A document, its likeliest label and the confidence.
    pub suggestions: Vec<(u32, u32, f32)>,
}

pub type Texts = Vec<Details>;

#[derive(Serialize, Deserialize)]
pub struct Details {
    pub text: String,
    pub url: String,
    pub prerequisites: String,
    pub shown: Vec<String>,
}

/// A sparse matrix of small multiples of ½, in a form that compresses well.
#[derive(Serialize, Deserialize)]
pub struct Matrix {
    pub width: u32,
    /// The number of entries in each row.
    pub lengths: Vec<u32>,
    /// How many columns lie between each entry and the one before it in its row.
    pub gaps: Vec<u32>,
    /// Twice each value.
    pub values: Vec<u32>,
}
