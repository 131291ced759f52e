//! What a model's small files say about how to run it.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{required, unreadable};
use crate::error::ModelError;
use crate::{Error, Result};

/// How to run a model.
#[derive(Debug)]
pub struct Settings {
    pub shape: Shape,
    pub pooling: Pooling,
    /// The tokens that are read of a text, the opening and closing ones included.
    pub max_tokens: usize,
    pub lower_case: bool,
}

/// The sizes of the network, named as in config.json.
#[derive(Debug, Deserialize)]
pub struct Shape {
    pub vocab_size: usize,
    pub type_vocab_size: usize,
    pub max_position_embeddings: usize,
    pub hidden_size: usize,
    pub intermediate_size: usize,
    pub num_hidden_layers: usize,
    pub num_attention_heads: usize,
    pub layer_norm_eps: f32,
}

/// How the states of a text's tokens become one vector.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pooling {
    First,
    Mean,
    Max,
}

/// One step in modules.json.
#[derive(Deserialize)]
struct Module {
    path: String,
    #[serde(rename = "type")]
    class: String,
}

/// sentence_bert_config.json.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Reading {
    max_seq_length: Option<usize>,
    do_lower_case: bool,
}

/// tokenizer_config.json, where 1e30 stands for no limit.
#[derive(Default, Deserialize)]
struct TokenizerLimit {
    model_max_length: Option<f64>,
}

impl Settings {
    /// Reads the settings. A bare BERT model is pooled by the mean, as sentence-transformers does.
    pub fn read<E: From<Error>>(
        read: &mut impl FnMut(&str) -> Result<Option<Vec<u8>>, E>,
    ) -> Result<Self, E> {
        let shape = Shape::parse(&required(read, "config.json")?)?;
        let mut pooling = Pooling::Mean;
        for Module { path, class } in optional::<Vec<Module>, E>(read, "modules.json")? {
            match class.rsplit('.').next().unwrap_or_default() {
                "Transformer" | "Normalize" => {}
                "Pooling" => {
                    pooling = Pooling::parse(&optional(read, &format!("{path}/config.json"))?)?
                }
                other => return Err(unsupported("step", format!("{other:?}")).into()),
            }
        }
        let reading: Reading = optional(read, "sentence_bert_config.json")?;
        let limit = match reading.max_seq_length {
            Some(limit) => limit,
            None => optional::<TokenizerLimit, E>(read, "tokenizer_config.json")?
                .model_max_length
                .map_or(usize::MAX, |it| it as usize),
        };
        let max_tokens = limit.min(shape.max_position_embeddings);
        Ok(Self { shape, pooling, max_tokens, lower_case: reading.do_lower_case })
    }
}

impl Shape {
    fn parse(bytes: &[u8]) -> Result<Self> {
        let fault = |cause| unreadable("config.json", cause);
        let config: Value = serde_json::from_slice(bytes).map_err(fault)?;
        for (key, supported) in [
            ("model_type", "bert"),
            ("hidden_act", "gelu"),
            ("position_embedding_type", "absolute"),
        ] {
            if let Some(found) = config.get(key).filter(|&found| found != supported) {
                return Err(unsupported(key, found.to_string()));
            }
        }
        let shape: Self = serde_json::from_value(config).map_err(fault)?;
        let sizes = [shape.hidden_size, shape.intermediate_size, shape.type_vocab_size];
        if sizes.contains(&0) || !shape.hidden_size.is_multiple_of(shape.num_attention_heads) {
            return Err(unreadable("config.json", "its sizes make no network"));
        }
        Ok(shape)
    }
}

impl Pooling {
    /// The mode is stated either by name or as one flag among several.
    fn parse(config: &Map<String, Value>) -> Result<Self> {
        let flags = config.iter().filter(|(_, value)| **value == true);
        let modes: Vec<&str> = flags
            .filter_map(|(key, _)| key.strip_prefix("pooling_mode_"))
            .chain(config.get("pooling_mode").and_then(Value::as_str))
            .collect();
        match modes[..] {
            ["cls" | "cls_token"] => Ok(Self::First),
            ["mean" | "mean_tokens" | "mean_sqrt_len_tokens"] => Ok(Self::Mean),
            ["max" | "max_tokens"] => Ok(Self::Max),
            _ => Err(unsupported("pooling", format!("{modes:?}"))),
        }
    }
}

fn optional<T: DeserializeOwned + Default, E: From<Error>>(
    read: &mut impl FnMut(&str) -> Result<Option<Vec<u8>>, E>,
    file: &str,
) -> Result<T, E> {
    let Some(bytes) = read(file)? else { return Ok(T::default()) };
    Ok(serde_json::from_slice(&bytes).map_err(|cause| unreadable(file, cause))?)
}

fn unsupported(setting: &'static str, found: String) -> Error {
    ModelError::UnsupportedModel { setting, found }.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONFIG: (&str, &str) = (
        "config.json",
        r#"{"model_type": "bert", "vocab_size": 9, "type_vocab_size": 2, "hidden_size": 8,
            "max_position_embeddings": 64, "intermediate_size": 16, "num_hidden_layers": 1,
            "num_attention_heads": 2, "layer_norm_eps": 1e-12}"#,
    );
    const MODULES: (&str, &str) = ("modules.json", r#"[{"path": "p", "type": "models.Pooling"}]"#);

    fn settings(files: &[(&str, &str)]) -> Result<Settings> {
        Settings::read(&mut |name| Ok(files.iter().find(|it| it.0 == name).map(|it| it.1.into())))
    }

    #[test]
    fn the_maximum_length_is_the_stated_one_within_the_networks_own() {
        let length = |file| settings(&[CONFIG, file]).unwrap().max_tokens;
        assert_eq!(length(("sentence_bert_config.json", r#"{"max_seq_length": 20}"#)), 20);
        assert_eq!(length(("sentence_bert_config.json", r#"{"max_seq_length": 99}"#)), 64);
        assert_eq!(length(("tokenizer_config.json", r#"{"model_max_length": 30}"#)), 30);
        assert_eq!(length(("tokenizer_config.json", r#"{"model_max_length": 1e30}"#)), 64);
    }

    #[test]
    fn pooling_is_the_stated_one_or_else_the_mean() {
        let pooling = |it| settings(&[CONFIG, MODULES, ("p/config.json", it)]).unwrap().pooling;
        let flags = r#"{"pooling_mode_cls_token": true, "pooling_mode_mean_tokens": false}"#;
        assert_eq!(pooling(flags), Pooling::First);
        assert_eq!(pooling(r#"{"pooling_mode": "max", "include_prompt": true}"#), Pooling::Max);
        assert_eq!(settings(&[CONFIG]).unwrap().pooling, Pooling::Mean);
    }

    #[test]
    fn a_model_that_would_be_run_wrongly_is_refused_with_the_cause() {
        let headless = CONFIG.1.replace(r#"heads": 2"#, r#"heads": 0"#);
        let last_token = ("p/config.json", r#"{"pooling_mode_lasttoken": true}"#);
        for (files, cause) in [
            (&[][..], "no config.json"),
            (&[("config.json", r#"{"model_type": "t5"}"#)], r#"model_type "t5""#),
            (&[("config.json", r#"{"hidden_act": "relu"}"#)], r#"hidden_act "relu""#),
            (&[("config.json", &headless)], "make no network"),
            (&[CONFIG, ("modules.json", r#"[{"path": "d", "type": "models.Dense"}]"#)], "Dense"),
            (&[CONFIG, ("modules.json", "[")], "modules.json cannot be used"),
            (&[CONFIG, MODULES, last_token], "lasttoken"),
        ] {
            let message = settings(files).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
