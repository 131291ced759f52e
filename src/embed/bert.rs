//! BERT's forward pass. The texts of a batch lie end to end, so none is padded.

use ndarray::ArrayView2;

use super::layers::{LayerNorm, Linear, attend, gelu};
use super::settings::Shape;
use super::weights::Weights;
use crate::Result;

/// The network.
pub struct Bert {
    width: usize,
    heads: usize,
    words: Vec<f32>,
    /// Each position's embedding, plus that of the first segment.
    positions: Vec<f32>,
    norm: LayerNorm,
    blocks: Vec<Block>,
}

/// Attention and then a feed-forward network, each added to its input and normalised.
struct Block {
    project: Linear,
    merge: Linear,
    attention_norm: LayerNorm,
    expand: Linear,
    contract: Linear,
    output_norm: LayerNorm,
}

/// Buffers that last from batch to batch.
#[derive(Default)]
pub struct Scratch {
    states: Vec<f32>,
    projected: Vec<f32>,
    attended: Vec<f32>,
    expanded: Vec<f32>,
}

impl Bert {
    /// The network of this `shape` with the weights in a safetensors file.
    pub fn new(shape: &Shape, file: &[u8]) -> Result<Self> {
        let weights = Weights::new(file)?;
        let width = shape.hidden_size;
        let table = |name, rows| {
            weights.get(&format!("embeddings.{name}_embeddings.weight"), &[rows, width])
        };
        let mut positions = table("position", shape.max_position_embeddings)?;
        let segments = table("token_type", shape.type_vocab_size)?;
        for (position, segment) in positions.iter_mut().zip(segments[..width].iter().cycle()) {
            *position += segment;
        }
        let block = |index| Block::new(&weights, shape, &format!("encoder.layer.{index}"));
        Ok(Self {
            width,
            heads: shape.num_attention_heads,
            words: table("word", shape.vocab_size)?,
            positions,
            norm: LayerNorm::new(&weights, "embeddings", width, shape.layer_norm_eps)?,
            blocks: (0..shape.num_hidden_layers).map(block).collect::<Result<_>>()?,
        })
    }

    /// The last state of every token of `texts`, none of which is empty or longer than the network
    /// has positions.
    pub fn states<'a>(&self, texts: &[&[u32]], scratch: &'a mut Scratch) -> ArrayView2<'a, f32> {
        let Scratch { states, projected, attended, expanded } = scratch;
        let width = self.width;
        states.clear();
        for text in texts {
            for (&token, position) in text.iter().zip(self.positions.chunks_exact(width)) {
                let word = &self.words[token as usize * width..][..width];
                states.extend(word.iter().zip(position).map(|(word, position)| word + position));
            }
        }
        self.norm.apply(states);
        attended.resize(states.len(), 0.0);
        for block in &self.blocks {
            block.project.apply(states, projected);
            let mut start = 0;
            for text in texts {
                let end = start + text.len() * width;
                attend(
                    &projected[3 * start..3 * end],
                    width,
                    self.heads,
                    &mut attended[start..end],
                );
                start = end;
            }
            block.merge.add(attended, states);
            block.attention_norm.apply(states);
            block.expand.apply(states, expanded);
            gelu(expanded);
            block.contract.add(expanded, states);
            block.output_norm.apply(states);
        }
        ArrayView2::from_shape((states.len() / width, width), states).expect("rows are whole")
    }
}

impl Block {
    fn new(weights: &Weights, shape: &Shape, block: &str) -> Result<Self> {
        let (width, inner) = (shape.hidden_size, shape.intermediate_size);
        let linear = |names: &[&str], inputs, outputs| {
            let names: Vec<String> = names.iter().map(|name| format!("{block}.{name}")).collect();
            Linear::new(weights, &names, inputs, outputs)
        };
        let norm =
            |name| LayerNorm::new(weights, &format!("{block}.{name}"), width, shape.layer_norm_eps);
        let projections = ["attention.self.query", "attention.self.key", "attention.self.value"];
        Ok(Self {
            project: linear(&projections, width, width)?,
            merge: linear(&["attention.output.dense"], width, width)?,
            attention_norm: norm("attention.output")?,
            expand: linear(&["intermediate.dense"], width, inner)?,
            contract: linear(&["output.dense"], inner, width)?,
            output_norm: norm("output")?,
        })
    }
}
