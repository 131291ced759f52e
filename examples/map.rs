//! Maps a catalog file and lists its regions: `cargo run --example map -- www/sample/catalog.csv`

use hexatlas::Atlas;
use hexatlas::atlas::build::BuildOptions;
use hexatlas::import::{self, Source};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let name = std::env::args().nth(1).ok_or("name a catalog file")?;
    let source = Source { bytes: std::fs::read(&name)?, name };
    let import = import::read(vec![source], &import::Options::default())?;
    let atlas = Atlas::build(&import.collection, &BuildOptions::default())?;
    for region in atlas.regions().all().iter().filter(|region| region.level == 0) {
        println!("{}", region.name);
    }
    Ok(())
}
