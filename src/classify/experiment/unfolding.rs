//! "How the map learns": a lattice spreading over points in a plane, as in the report's figures.

use ndarray::{Array2, ArrayView1};
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::plot::{Axes, Axis, Svg, path};
use crate::random::Random;
use crate::som::{OnlineSom, SomOptions, Topology};

const POINTS: usize = 600;
const SIDE: u32 = 12;

/// How the points lie in the unit square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Cloud {
    /// Evenly.
    Uniform,
    /// In five clusters.
    Clustered,
}

/// A small map learning a cloud of points.
#[derive(Debug, Clone)]
pub struct Unfolding {
    /// The map, to be stepped.
    pub som: OnlineSom,
}

impl Unfolding {
    /// An untrained map.
    pub fn new(cloud: Cloud, topology: Topology, seed: u32) -> Result<Self> {
        const CENTRES: [[f32; 2]; 5] =
            [[0.2, 0.22], [0.78, 0.2], [0.52, 0.52], [0.2, 0.76], [0.8, 0.8]];
        let mut random = Random::new(seed);
        let points = Array2::from_shape_fn((POINTS, 2), |(point, axis)| match cloud {
            Cloud::Uniform => random.unit(),
            Cloud::Clustered => {
                CENTRES[point % 5][axis] + (0..4).map(|_| 0.09 * (random.unit() - 0.5)).sum::<f32>()
            }
        });
        let (side, seed) = (Some(SIDE), Some(seed.wrapping_add(1)));
        let options =
            SomOptions { rows: side, cols: side, topology, seed, ..SomOptions::default() };
        Ok(Self { som: OnlineSom::new(points, &options)? })
    }

    /// The points, and the cells drawn at their weights with a line between neighbours.
    pub fn picture(&self) -> String {
        const MARGIN: f64 = 10.0;
        let place = |it: ArrayView1<f32>| {
            let along = |share: f32| MARGIN + (Svg::WIDTH - 2.0 * MARGIN) * f64::from(share);
            (along(it[0]), along(it[1]))
        };
        let codebook = self.som.codebook();
        let ends = codebook
            .grid
            .edges()
            .map(|(a, b)| [a, b].map(|it| place(codebook.weights.row(it.index()))));
        let mut svg =
            Svg::new(Svg::WIDTH, "Points in a square, and the lattice drawn at its cells' weights");
        svg.in_colour(1, |svg| {
            svg.dots(self.som.vectors().rows().into_iter().map(place), 4.0, 0.45)
        });
        svg.stroke(&ends.map(path).collect::<String>(), "opacity=\".7\"");
        svg.in_colour(0, |svg| svg.dots(codebook.weights.rows().into_iter().map(place), 6.5, 1.0));
        svg.finish()
    }

    /// The mean distance from a point to its nearest cell, round by round.
    pub fn error_curve(&self) -> String {
        const HEIGHT: f64 = 250.0;
        let errors = self.som.errors();
        let most = f64::from(errors.iter().copied().fold(0.0, f32::max));
        let axes = Axes {
            x: Axis::covering("Rounds", 0.0, errors.len().max(100) as f64, |it| format!("{it:.0}")),
            y: Axis::covering("Mean distance to the nearest cell", 0.0, most, |it| {
                format!("{it:.1}")
            }),
            across: (36.0, Svg::WIDTH - 16.0),
            up: (HEIGHT - 42.0, 30.0),
        };
        let mut svg = Svg::new(HEIGHT, "The quantization error after each round of training");
        axes.draw(&mut svg, true);
        let points =
            errors.iter().enumerate().map(|(round, &it)| axes.at(round as f64, f64::from(it)));
        svg.in_colour(0, |svg| svg.stroke(&path(points), "stroke-width=\"2\""));
        svg.finish()
    }
}
