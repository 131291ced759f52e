//! Writes the JavaScript bindings of a WebAssembly module: `bindgen MODULE FOLDER`.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut generator = Bindgen::new();
    generator.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(generator.generate(folder)?)
}
