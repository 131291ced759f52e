//! The choices in training a plain SOM.

use serde::{Deserialize, Serialize};

use super::Topology;

/// How a winner's pull fades over the lattice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Neighbourhood {
    /// As a bell curve
    #[default]
    Gaussian,
    /// Not at all within the radius, and wholly beyond it
    Bubble,
}

/// How to train a plain SOM. The command line and JavaScript share these names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct SomOptions {
    /// Rows of cells (default: about 5√N cells in all)
    #[cfg_attr(feature = "cli", arg(long, value_name = "R"))]
    pub rows: Option<u32>,
    /// Cells in a row
    #[cfg_attr(feature = "cli", arg(long, value_name = "C"))]
    pub cols: Option<u32>,
    /// The shape of the cells
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t, ignore_case = true))]
    pub topology: Topology,
    /// How a winner's pull fades
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t, ignore_case = true))]
    pub neighbourhood: Neighbourhood,
    /// The first learning rate (default: 0.3)
    #[cfg_attr(feature = "cli", arg(long, value_name = "X"))]
    pub rate: Option<f32>,
    /// The first radius, in cells (default: half the longer side)
    #[cfg_attr(feature = "cli", arg(long, value_name = "X"))]
    pub radius: Option<f32>,
    /// Stop once a round moves the weights less than this share of the data's spread (default: 0.002)
    #[cfg_attr(feature = "cli", arg(long, value_name = "X"))]
    pub tolerance: Option<f32>,
    /// The seed of the first weights and of the sampling (default: 0)
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub seed: Option<u32>,
}
