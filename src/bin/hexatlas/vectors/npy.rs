//! Reads a matrix that `numpy.save` wrote.

use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ndarray::{Array2, ShapeBuilder};
use npyz::half::f16;
use npyz::{DType, Deserialize, NpyFile, Order, TypeChar};

const REMEDY: &str = "write it with numpy.save(file, numpy.stack(vectors).astype('float32'))";

/// The matrix in the file, whatever its order, byte order and width of float.
pub fn read(path: &Path) -> Result<Array2<f32>> {
    let reader = BufReader::new(std::fs::File::open(path).context("cannot be read")?);
    let Ok(file) = NpyFile::new(reader) else { bail!("this is not a .npy file; {REMEDY}") };
    ensure!(
        !file.uses_pickled_array(),
        "it holds Python objects, not rows of one length; {REMEDY}"
    );
    let &[rows, columns] = file.shape() else {
        bail!("it has the shape {:?}, not rows and columns; {REMEDY}", file.shape());
    };
    ensure!(rows > 0 && columns > 0, "it is empty: {rows} rows of {columns} numbers; {REMEDY}");
    let shape = (rows as usize, columns as usize).set_f(file.order() == Order::Fortran);
    let float_bytes = match file.dtype() {
        DType::Plain(it) if it.type_char() == TypeChar::Float => it.num_bytes(),
        _ => None,
    };
    let values = match float_bytes {
        Some(2) => values(file, f16::to_f32),
        Some(4) => values(file, |it: f32| it),
        Some(8) => values(file, |it: f64| it as f32),
        _ => bail!("it holds {}, not floats of 16, 32 or 64 bits; {REMEDY}", file.dtype().descr()),
    };
    let matrix = values.and_then(|values| Ok(Array2::from_shape_vec(shape, values)?));
    let Ok(matrix) = matrix else { bail!("it ends before its {rows} rows do; {REMEDY}") };
    ensure!(matrix.iter().any(|&it| it != 0.0), "it is all zeros; {REMEDY}");
    Ok(matrix)
}

fn values<T: Deserialize>(file: NpyFile<impl Read>, float: impl Fn(T) -> f32) -> Result<Vec<f32>> {
    Ok(file.data()?.map(|value| value.map(&float)).collect::<Result<_, _>>()?)
}
