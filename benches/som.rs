//! Times the plain batch SOM alone: `cargo bench --bench som -- MATRIX.json`, where the file is one
//! that `training.py` writes. Prints the seconds and each vector's cell.

use std::time::Instant;

use hexatlas::som::{BatchOptions, SparseRows};

fn main() -> anyhow::Result<()> {
    let Some(path) = std::env::args().nth(1).filter(|it| !it.starts_with('-')) else {
        anyhow::bail!("name the file with the matrix");
    };
    let (rows, options): (SparseRows, BatchOptions) =
        serde_json::from_slice(&std::fs::read(path)?)?;
    let start = Instant::now();
    let map = options.train(&rows)?;
    println!(
        "{}",
        serde_json::json!({ "seconds": start.elapsed().as_secs_f64(), "cells": map.cells })
    );
    Ok(())
}
