//! `build --embed`, with a tiny model of random weights in a folder or on a stand-in for the hub.

use std::process::Output;
use std::sync::Arc;

use hexatlas::internal::random::Random;
use safetensors::tensor::{Dtype, TensorView};
use serde_json::{Map, json};
use tiny_http::{Response, Server};

use crate::workspace::{SAMPLE, Workspace};

const WIDTH: usize = 16;
const COMMIT: &str = "0123456789012345678901234567890123456789";

fn build(model: &str) -> [&str; 6] {
    ["build", SAMPLE, "-o", "map.atlas", "--embed", model]
}

/// A folder that holds a model in `tiny`, which reads letter by letter.
fn with_model() -> Workspace {
    let letters = ('a'..='z').flat_map(|it| [it.to_string(), format!("##{it}")]);
    let vocab: Map<_, _> = letters.chain(["[UNK]".into()]).zip((0..).map(Into::into)).collect();
    let config = json!({
        "model_type": "bert", "vocab_size": vocab.len(), "type_vocab_size": 2, "hidden_size": WIDTH,
        "max_position_embeddings": 24, "intermediate_size": WIDTH, "num_hidden_layers": 1,
        "num_attention_heads": 2, "layer_norm_eps": 1e-12,
    });
    let tokenizer = json!({
        "version": "1.0", "added_tokens": [], "pre_tokenizer": {"type": "BertPreTokenizer"},
        "normalizer": {"type": "Lowercase"},
        "model": {
            "type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100, "vocab": vocab,
        },
    });
    let here = Workspace::new();
    here.write("tiny/config.json", config.to_string());
    here.write("tiny/tokenizer.json", tokenizer.to_string());
    here.write("tiny/model.safetensors", weights(vocab.len()));
    here
}

fn weights(words: usize) -> Vec<u8> {
    let tables = [("word", words), ("position", 24), ("token_type", 2)];
    let mut shapes =
        Vec::from(tables.map(|(name, rows)| {
            (format!("embeddings.{name}_embeddings.weight"), vec![rows, WIDTH])
        }));
    let layers = "attention.self.query attention.self.key attention.self.value intermediate.dense \
                  attention.output.dense attention.output.LayerNorm output.dense output.LayerNorm";
    let layers = layers.split(' ').map(|name| format!("encoder.layer.0.{name}"));
    for name in layers.chain(["embeddings.LayerNorm".into()]) {
        let rank = if name.ends_with("Norm") { 1 } else { 2 };
        shapes.push((format!("{name}.weight"), vec![WIDTH; rank]));
        shapes.push((format!("{name}.bias"), vec![WIDTH]));
    }
    let mut random = Random::new(2);
    let noise: Vec<u8> =
        (0..words * WIDTH).flat_map(|_| (random.unit() - 0.5).to_le_bytes()).collect();
    let tensor = |(name, shape): (String, Vec<usize>)| {
        let bytes = &noise[..4 * shape.iter().product::<usize>()];
        (name, TensorView::new(Dtype::F32, shape, bytes).unwrap())
    };
    safetensors::serialize(shapes.into_iter().map(tensor), None).unwrap()
}

/// Runs a build while a hub serves `tiny` as `some/model`, and counts the requests.
fn with_hub(here: &Workspace, model: &str) -> (Output, usize) {
    let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
    let (hub, files) = (Arc::clone(&server), here.files("tiny"));
    let answer = move |request: tiny_http::Request| {
        let body = match request.url().strip_prefix(&format!("/some/model/resolve/{COMMIT}/")) {
            Some(file) => files.get(file).cloned(),
            None => (request.url() == "/api/models/some/model/revision/main")
                .then(|| json!({"sha": COMMIT}).to_string().into()),
        };
        let status = if body.is_some() { 200 } else { 404 };
        request.respond(Response::from_data(body.unwrap_or_default()).with_status_code(status))
    };
    let requests = std::thread::spawn(move || hub.incoming_requests().map(answer).count());
    let mut command = here.command(&build(model));
    command.env_clear().env("HF_HOME", "cache");
    let output = command.env("HF_ENDPOINT", format!("http://{}", server.server_addr())).output();
    server.unblock();
    (output.unwrap(), requests.join().unwrap())
}

#[test]
fn a_model_lays_out_the_map_the_same_on_any_number_of_threads() {
    let here = with_model();
    let [alone, together] = ["1", "3"].map(|threads| {
        let output = here.command(&build("tiny")).env("RAYON_NUM_THREADS", threads).output();
        assert!(output.as_ref().unwrap().status.success(), "{output:?}");
        here.export("map.atlas")
    });
    assert!(alone == together && alone.iter().all(|row| !row[3].is_empty()));
    here.run(&build("tiny")[..4]);
    assert_ne!(here.export("map.atlas"), alone);
}

#[test]
fn a_model_is_downloaded_once_into_the_standard_cache() {
    let here = with_model();
    let (first, requests) = with_hub(&here, "some/model");
    assert!(first.status.success() && requests > 0, "{first:?}");
    let cached = here.files(&format!("cache/hub/models--some--model/snapshots/{COMMIT}"));
    assert!(cached == here.files("tiny"));
    let (second, requests) = with_hub(&here, "some/model");
    assert!(second.status.success() && requests == 0, "{second:?}");
}

#[test]
fn a_wrong_name_or_architecture_is_refused_before_any_weights_are_fetched() {
    let here = with_model();
    here.write("tiny/config.json", r#"{"model_type": "gpt2"}"#);
    for (model, cause, most) in [
        ("some/model", "model_type \"gpt2\"", 2),
        ("some/typo", "no such model", 1),
        ("./absent", "no such folder", 0),
    ] {
        let (output, requests) = with_hub(&here, model);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), requests), (Some(1), most), "{message}");
        assert!(message.contains(model) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_damaged_model_or_a_swallowed_input_is_named() {
    let here = with_model();
    here.write("tiny/model.safetensors", &here.read("tiny/model.safetensors")[..3000]);
    here.refuses(&build("tiny"), &["model tiny", "model.safetensors cannot be used"]);
    let (_, message) = here.exits(2, &["serve", "--embed", SAMPLE]);
    assert!(message.contains("put --embed after the inputs"), "{message}");
}
