//! Reads any text as SOM_PAK data and trains briefly on what it holds.
#![no_main]

use hexatlas::som::{OnlineSom, SomOptions, read_dat};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(samples) = read_dat(text) else { return };
    let Ok(mut som) = OnlineSom::new(samples.vectors, &SomOptions::default()) else { return };
    som.step(50);
    assert!(som.codebook().umatrix().iter().all(|height| height.is_finite()));
});
