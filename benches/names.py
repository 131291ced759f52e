"""Score the names of an atlas's coarsest regions, independently of the product.

  fit      share of courses for which, of those names, their own region's is the nearest by
           all-MiniLM-L6-v2; shells are left out
  formats  regions named for a kind of course (thesis, seminar) and not for a subject
  home     share of shells whose cell also holds an ordinary course with their label

A shell here is a course whose title matches SHELL, which is a rough test for scoring only. Needs
onnxruntime, huggingface_hub and tokenizers<0.22.
"""

import json
import random
import re
import subprocess
from collections import defaultdict
from functools import cache, partial
from pathlib import Path

import numpy as np
from sklearn.preprocessing import normalize

ROOT = Path(__file__).resolve().parent.parent
SHELL = re.compile(
    r"\b(thesis|dissertation|(independent|directed|individual) (stud|research|project|work|read)\w*"
    r"|research (project|opportunity|paper|proposal|report|course)|internship|practicum|seminar"
    r"|comprehensive exam\w*|special (topics?|subject)|reading course|honours project)\b",
    re.IGNORECASE,
)
REGIONS = """
const atlas = await (await import("./pkg/index.js")).openAtlas(process.argv[1]);
const regions = atlas.regions.map((region, at) => ({ ...region, cells: [...atlas.regionCells(at)] }));
console.log(JSON.stringify(regions.filter((region) => region.level === 0)));
"""


def answer(*command: object) -> dict | list:
    return json.loads(subprocess.check_output(list(map(str, command)), cwd=ROOT, stderr=subprocess.DEVNULL))


@cache
def model():
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

    fetch = partial(hf_hub_download, "Xenova/all-MiniLM-L6-v2")
    tokenizer = Tokenizer.from_file(fetch("tokenizer.json"))
    tokenizer.enable_truncation(128)
    tokenizer.no_padding()
    return tokenizer, InferenceSession(fetch("onnx/model.onnx"))


@cache
def embedding(text: str) -> np.ndarray:
    tokenizer, session = model()
    ids = np.array([tokenizer.encode(text).ids])
    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
    return session.run(None, feed)[0][0].mean(axis=0)


def embed(texts: list[str]) -> np.ndarray:
    """Centred embeddings of unit length."""
    unit = normalize(np.array([embedding(text) for text in texts]))
    return normalize(unit - unit.mean(axis=0))


def score(binary: Path, source: Path, atlas: Path) -> dict[str, float]:
    """The scores of the `atlas` that `binary` made from the catalog at `source`."""
    documents = answer(binary, "inspect", source, "--json", "--all")["collection"]["documents"]
    exported = answer(binary, "export", atlas, "--format", "json")
    placed = [it for it in exported["documents"] if it["row"] is not None]
    cell = {it["id"]: it["row"] * exported["cols"] + it["col"] for it in placed}
    regions = answer("node", "--input-type=module", "-e", REGIONS, atlas)
    region_of = {at: number for number, region in enumerate(regions) for at in region["cells"]}
    shells = [it for it in documents if SHELL.search(it["title"])]
    courses = [it for it in documents if not SHELL.search(it["title"]) and it["id"] in cell]
    labels = defaultdict(set)
    for course in courses:
        labels[cell[course["id"]]].add(course["label"])
    sample = random.Random(0).sample(courses, min(1200, len(courses)))
    texts, names = [f"{it['title']}. {it['text']}" for it in sample], [it["name"] for it in regions]
    nearest = (embed(texts) @ embed(names).T).argmax(axis=1)
    return {
        "fit": float(np.mean(nearest == [region_of[cell[it["id"]]] for it in sample])),
        "home": float(np.mean([it["label"] in labels[cell.get(it["id"])] for it in shells] or [1])),
        "formats": sum(bool(SHELL.search(name)) for name in names),
        "regions": len(regions),
        "longest": max(map(len, names)),
    }
