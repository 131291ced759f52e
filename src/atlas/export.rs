//! An atlas in forms that other programs read.

use ndarray::Array2;
use serde::Serialize;

use super::Atlas;
use crate::Result;
use crate::csv_writer::CsvWriter;
use crate::som::{Quality, blend, codebook};

/// Where one document is, in lattice units. An unplaced one has no row, column, spot or region.
#[derive(Serialize)]
struct Position<'a> {
    id: &'a str,
    title: &'a str,
    label: Option<&'a str>,
    row: Option<usize>,
    col: Option<usize>,
    x: Option<f32>,
    y: Option<f32>,
    /// The name of its region at each level, the coarsest first.
    regions: Vec<&'a str>,
}

#[derive(Serialize)]
struct Summary<'a> {
    title: &'a str,
    language: &'a str,
    seed: u32,
    rows: usize,
    cols: usize,
    quality: Quality,
    umatrix: Vec<&'a [f32]>,
    words: Vec<&'a str>,
    documents: Vec<Position<'a>>,
}

impl Atlas {
    fn positions(&self) -> impl Iterator<Item = Position<'_>> {
        let catalog = &self.catalog;
        catalog.documents().map(|document| {
            let spot = self.map.spot(document);
            let (row, col) = spot.map(|it| self.lattice().row_col(it.cell)).unzip();
            let (x, y) = spot.map(|it| (it.point.x, it.point.y)).unzip();
            let at = document.index();
            let label = catalog.labels[at].map(|it| catalog.label_names[it.index()].as_str());
            let regions = (0..self.regions.levels())
                .filter_map(|level| self.regions.at(spot?.cell, level))
                .map(|region| self.regions.get(region).name.as_str())
                .collect();
            let (id, title) = (&catalog.ids[at], &catalog.titles[at]);
            Position { id, title, label, row, col, x, y, regions }
        })
    }

    /// The cells' weights, with a column for each of the index's
    /// [`map_terms`](super::sections::Index::map_terms).
    pub fn codebook(&self) -> Result<Array2<f32>> {
        let model = self.model()?;
        let documents: Vec<usize> = (0..self.catalog.document_count()).collect();
        let (vectors, blend) =
            (self.index()?.map_vectors(&documents), blend(&model.neighbours, model.keep));
        Ok(codebook(&vectors, &blend, self.lattice(), &model.trained, model.radius))
    }

    /// The weights as a SOM_PAK `.cod` file. [`Self::to_json`] lists the words of its components.
    #[cfg(feature = "build")]
    pub fn to_cod(&self) -> Result<String> {
        use crate::som::{Codebook, Grid, Neighbourhood, Topology, write_cod};
        let grid = Grid { lattice: self.lattice(), topology: Topology::Hexagonal };
        let codebook =
            Codebook { grid, neighbourhood: Neighbourhood::Gaussian, weights: self.codebook()? };
        Ok(write_cod(&codebook, &[]))
    }

    /// `id,title,label,row,col,x,y` for every document, and then its region at each level, from
    /// `region_0`, the coarsest. An unplaced document has only the first three.
    pub fn to_csv(&self) -> String {
        let levels = Vec::from_iter((0..self.regions.levels()).map(|it| format!("region_{it}")));
        let mut header = vec!["id", "title", "label", "row", "col", "x", "y"];
        header.extend(levels.iter().map(String::as_str));
        let mut table = CsvWriter::new(&header);
        for it in self.positions() {
            let [row, col] =
                [it.row, it.col].map(|it| it.map(|it| it.to_string()).unwrap_or_default());
            let [x, y] = [it.x, it.y].map(|it| it.map(|it| format!("{it:.4}")).unwrap_or_default());
            let mut cells = vec![it.id, it.title, it.label.unwrap_or_default(), &row, &col, &x, &y];
            cells.extend(it.regions);
            cells.resize(header.len(), "");
            table.push(&cells);
        }
        table.finish()
    }

    /// The documents' positions and regions with the lattice, the U-matrix, the quality figures and the
    /// map's words, as JSON.
    pub fn to_json(&self) -> Result<String> {
        let index = self.index()?;
        let (rows, cols) = (self.lattice().rows(), self.lattice().cols());
        let summary = Summary {
            title: &self.about.title,
            language: self.about.analyzer.language().code(),
            seed: self.about.seed,
            rows,
            cols,
            quality: self.about.quality,
            umatrix: self.map.terrain().heights().chunks(2 * cols - 1).collect(),
            words: index.map_terms().map(|term| index.spelling(term)).collect(),
            documents: self.positions().collect(),
        };
        Ok(serde_json::to_string(&summary).expect("the summary has only plain fields") + "\n")
    }
}
