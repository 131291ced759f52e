"""Writes minilm.json: how all-MiniLM-L6-v2 embeds a few model-written texts under ONNX Runtime.

Needs numpy, onnxruntime, huggingface_hub and tokenizers<0.22. Format the result with Biome.
"""

import json
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
# Each text with how often it is repeated; the last runs past the model's 256 tokens.
TEXTS = [
    ("Optics", 1),
    ("Soil Mechanics. Why slopes fail, and how deep a footing must go.", 1),
    ("Schrödinger's équation, C++ & 量子力学: ∫ψ² = 1 (§4.2)\n\tSEE ALSO", 1),
    ("Tides lift the harbour twice a day. ", 60),
]

tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
tokenizer.enable_truncation(256)
tokenizer.no_padding()
session = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))


def embed(text: str) -> np.ndarray:
    ids = np.array([tokenizer.encode(text).ids])
    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
    mean = session.run(None, feed)[0][0].mean(axis=0)
    return mean / np.linalg.norm(mean)


if __name__ == "__main__":
    cases = [
        {"text": text, "times": times, "start": [round(float(x), 6) for x in embed(text * times)[:16]]}
        for text, times in TEXTS
    ]
    Path(__file__).with_suffix(".json").write_text(json.dumps(cases, ensure_ascii=False), "utf-8")
