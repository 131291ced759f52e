//! The tensors of a safetensors file, checked against the shapes that the network expects.

use half::{bf16, f16};
use safetensors::{Dtype, SafeTensors};

use super::unreadable;
use crate::Result;

/// The file that holds a model's weights.
pub const FILE: &str = "model.safetensors";

/// A model's tensors by name.
pub struct Weights<'a>(SafeTensors<'a>);

impl<'a> Weights<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        SafeTensors::deserialize(bytes).map(Self).map_err(|cause| unreadable(FILE, cause))
    }

    /// The values of a tensor, row by row.
    pub fn get(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>> {
        // A model saved with a task's head has a prefix, and the first releases had other names.
        let early = name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta");
        let names = [name, &format!("bert.{name}"), &format!("bert.{early}")];
        let tensor = names.iter().find_map(|name| self.0.tensor(name).ok());
        let tensor = tensor.ok_or_else(|| unreadable(FILE, format!("it lacks {name}")))?;
        if tensor.shape() != shape {
            let found = tensor.shape();
            let cause = format!("{name} has the shape {found:?}, and config.json says {shape:?}");
            return Err(unreadable(FILE, cause));
        }
        match tensor.dtype() {
            Dtype::F32 => Ok(decode(tensor.data(), f32::from_le_bytes)),
            Dtype::F16 => Ok(decode(tensor.data(), |it| f16::from_le_bytes(it).to_f32())),
            Dtype::BF16 => Ok(decode(tensor.data(), |it| bf16::from_le_bytes(it).to_f32())),
            other => Err(unreadable(FILE, format!("{name} is {other}, not F32, F16 or BF16"))),
        }
    }
}

fn decode<const N: usize>(bytes: &[u8], number: impl Fn([u8; N]) -> f32) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(number).collect()
}

#[cfg(test)]
mod tests {
    use safetensors::tensor::TensorView;

    use super::*;

    fn file(name: &str, dtype: Dtype, bytes: &[u8]) -> Vec<u8> {
        safetensors::serialize([(name, TensorView::new(dtype, vec![1], bytes).unwrap())], None)
            .unwrap()
    }

    #[test]
    fn every_width_of_float_and_every_spelling_of_a_name_gives_the_value() {
        for file in [
            file("LayerNorm.weight", Dtype::F32, &[0, 0, 0xc0, 0x3f]),
            file("bert.LayerNorm.weight", Dtype::F16, &[0, 0x3e]),
            file("bert.LayerNorm.gamma", Dtype::BF16, &[0xc0, 0x3f]),
        ] {
            assert_eq!(Weights::new(&file).unwrap().get("LayerNorm.weight", &[1]).unwrap(), [1.5]);
        }
    }

    #[test]
    fn a_cut_file_or_a_tensor_that_does_not_fit_is_an_error() {
        let file = file("a", Dtype::I8, &[1]);
        let fault = |name, size| Weights::new(&file).unwrap().get(name, &[size]).unwrap_err();
        assert!(fault("b", 1).to_string().contains("lacks b"));
        assert!(fault("a", 2).to_string().contains("config.json says [2]"));
        assert!(fault("a", 1).to_string().contains("I8"));
        assert!(Weights::new(&file[..file.len() - 1]).is_err());
    }
}
