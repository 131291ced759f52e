#!/usr/bin/env python3
"""Measure hexatlas beside its peers and print the tables of docs/benchmarks.md.

DATA is the folder of real collections that prepare.py reads. With no PART, all of them run.
"""

import argparse
import csv
import json
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import geometric_mean, mean, median

import names as region_names
import numpy as np
import synthetic
import yardstick
from sklearn.neighbors import NearestNeighbors

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "target/benchmarks"
BINARY = ROOT / "target/release/hexatlas"
SETS = ["technion", "mit", "mcgill", "news"]
SCORES = ["label", "recall", "prereq"]
Rows = list[dict[str, str]]


def lines(*command: object) -> list[dict]:
    """The JSON lines that a command prints. What it says on the side is shown only if it fails."""
    done = subprocess.run([str(part) for part in command], cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]


def bench(name: str, path: Path) -> dict:
    return lines("cargo", "bench", "--bench", name, "--", path)[0]


def chromium(job: str, value: object, runs: int = 1) -> list[dict]:
    (WORK / "input.json").write_text(json.dumps(value))
    return lines("node", HERE / "chromium.js", job, WORK / "input.json", runs)


def measure(name: str, runs: int, *arguments: object) -> dict[str, dict]:
    found = lines(sys.executable, HERE / "yardstick.py", WORK / f"{name}.csv", "--runs", runs, *arguments)
    return {line["maker"]: line for line in found}


def read(name: str) -> Rows:
    with open(WORK / f"{name}.csv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def records(name: str, fields: Iterable[str] = ("id", "title", "text")) -> Rows:
    return [{field: row[field] for field in fields} for row in read(name)]


def scorer(rows: Rows):
    """The tf-idf matrix of `rows`, and a function from their points to the yardstick's scores."""
    matrix = yardstick.vectorize([f"{row['title']}. {row['text']}" for row in rows])
    similar = NearestNeighbors(n_neighbors=10, metric="cosine").fit(matrix).kneighbors()[1]
    return matrix, lambda points: yardstick.score(points, rows, similar)


def table(*header: str) -> None:
    print()
    row(*header)
    row(*["---"] * len(header))


def row(*cells: object) -> None:
    print("|", " | ".join(f"{it:.3g}" if isinstance(it, float) else str(it) for it in cells), "|", flush=True)


def scores(result: dict) -> str:
    return " / ".join(f"{result[key]:.3f}"[1:] for key in SCORES if key in result)


def maps(runs: int) -> None:
    table("Set", "Maker", "label / recall / prereq", "Seconds", "Cells", "Empty", "Crowded")
    results = {}
    for name in SETS:
        results[name] = measure(name, runs, "--bin", BINARY, "umap", "sparse-som")
        results[name] |= measure(name, ARGS.tsne_runs or runs, "tsne")
        for maker, it in results[name].items():
            row(
                name,
                maker,
                scores(it),
                it["seconds"],
                *(it.get(key, "") for key in ["cells", "empty", "crowded"]),
            )
        results[name]["chromium"] = {
            "seconds": median(it["seconds"] for it in chromium("build", records(name), runs))
        }
        row(name, "hexatlas in Chromium", "the same map", results[name]["chromium"]["seconds"], "", "", "")
    table("Mean over the sets", "hexatlas", "The better of UMAP and t-SNE")
    for key in SCORES:
        having = [it for it in results.values() if key in it["hexatlas"]]
        best = mean(max(it["umap"][key], it["tsne"][key]) for it in having)
        row(key, mean(it["hexatlas"][key] for it in having), best)
    table("Times as fast as tf-idf + UMAP", *SETS, "Geometric mean")
    for maker in ["hexatlas", "chromium"]:
        ratios = [it["umap"]["seconds"] / it[maker]["seconds"] for it in results.values()]
        row(maker, *ratios, geometric_mean(ratios))


def imported(name: str) -> Rows:
    """A catalog's distinct texts as hexatlas imports them, labelled by the letters of their ids."""
    found = subprocess.check_output([BINARY, "inspect", ARGS.data / name, "--json", "--all"])
    documents = json.loads(found)["collection"]["documents"]
    by_text = {
        it["text"]: {key: it[key] for key in ["title", "text"]}
        | {
            "label": re.match(r"\D*", it["id"])[0],
            "prerequisites": " ".join(documents[other]["id"].replace(" ", "") for other in it["requires"]),
            "id": it["id"].replace(" ", ""),
        }
        for it in documents
        if it["text"]
    }
    return list(by_text.values())


def untuned(runs: int) -> None:
    """Collections that had no part in choosing the layout's defaults."""
    table("Set", "Documents", "Maker", "label / recall / prereq", "Seconds")
    for name in ["uscb", "epfl"]:
        write(name, imported(name))
    for name in ["uscb", "epfl", "news-test"]:
        for maker, it in measure(name, min(runs, 3), "--bin", BINARY, "umap", "tsne").items():
            row(name, len(read(name)), maker, scores(it), it["seconds"])


def training(runs: int) -> None:
    rows = read("news")
    matrix, score = scorer(rows)
    points, peer = zip(
        *(yardstick.sparse_som([f"{it['title']}. {it['text']}" for it in rows], 0) for _ in range(runs))
    )
    height = round(points[0][:, 1].max() / yardstick.ROW_HEIGHT) + 1
    width = int(peer[0]["cells"]) // height
    arrays = {"starts": matrix.indptr, "columns": matrix.indices, "values": matrix.data}
    job = [{key: it.tolist() for key, it in arrays.items()}, {"rows": height, "cols": width, "epochs": 20}]
    in_chromium = chromium("som", job, runs)
    native = [bench("som", WORK / "input.json") for _ in range(runs)]
    table(f"20 epochs on news, {height} × {width} cells", "label / recall", "Seconds", "Times as fast")
    slowest = median(it["train_seconds"] for it in peer)
    row("sparse-som", scores(score(points[0])), slowest, 1)
    for name, found in [("hexatlas", native), ("hexatlas in Chromium", in_chromium)]:
        cells = np.c_[np.divmod(found[0]["cells"], width)]
        seconds = median(it["seconds"] for it in found)
        row(name, scores(score(yardstick.centres(cells))), seconds, slowest / seconds)


def build(*arguments: object) -> dict[str, float]:
    start = time.perf_counter()
    child = subprocess.Popen([BINARY, "build", *arguments], stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"hexatlas build {arguments} failed")
    return {"seconds": time.perf_counter() - start, "megabytes": usage.ru_maxrss / 1000}


def write(name: str, rows: Rows) -> Path:
    with open(WORK / f"{name}.csv", "w", encoding="utf-8", newline="") as file:
        out = csv.DictWriter(file, list(rows[0]))
        out.writeheader()
        out.writerows(rows)
    return WORK / f"{name}.csv"


def scale(runs: int) -> None:
    sizes, runs = [10_000, 100_000], min(runs, 3)
    for size in sizes:
        synthetic.write(size, WORK / f"generated-{size}.csv")
    # A child's peak memory starts from its parent's, so the native runs come before any reading.
    native = [
        [
            build(WORK / f"generated-{size}.csv", "--label", "none", "-o", WORK / f"site-{size}")
            for _ in range(runs)
        ]
        for size in sizes
    ]
    in_chromium = [chromium("build", records(f"generated-{size}"), runs) for size in sizes]
    table("Generated documents", "10,000: seconds", "100,000: seconds", "Ratio", "100,000: MB")
    for name, found in [("Native", native), ("Chromium", in_chromium)]:
        small, large = (median(it["seconds"] for it in each) for each in found)
        row(name, small, large, large / small, round(max(it["megabytes"] for it in found[1])))


def positions(atlas: Path) -> dict[str, np.ndarray]:
    found = lines(BINARY, "export", atlas, "--format", "json")[0]["documents"]
    return {it["id"]: np.array([it[key] or 0 for key in ["row", "col", "x", "y"]]) for it in found}


def next_term(_: int) -> None:
    table("10% replaced", "Within one cell", "With --from", "From scratch")
    for name in SETS[:3]:
        rows = read(name)
        random.Random(0).shuffle(rows)
        replaced = len(rows) // 11
        old, new = write("old", rows[:-replaced]), write("new", rows[replaced:])
        build(old, "-o", WORK / "old.atlas")
        build(new, "-o", WORK / "kept.atlas", "--from", WORK / "old.atlas")
        build(new, "-o", WORK / "fresh.atlas")
        before, kept, fresh = (positions(WORK / f"{it}.atlas") for it in ["old", "kept", "fresh"])
        a, b = (
            yardstick.centres(np.array([it[row["id"]][:2] for row in rows[replaced:-replaced]]))
            for it in [before, kept]
        )
        score = scorer(rows[replaced:])[1]
        both = [scores(score(np.array([point[2:] for point in it.values()]))) for it in [kept, fresh]]
        row(name, f"{(np.hypot(*(a - b).T) < 1.01).mean():.1%}", *both)


def features(_: int) -> None:
    sizes = ["technion", "mcgill"]
    native = [bench("features", WORK / f"{name}.csv") for name in sizes]
    in_chromium = []
    for name in sizes:
        write("input", read(name))
        in_chromium += chromium("features", read(name))
    table("Milliseconds", *sizes, *(f"{name} in Chromium" for name in sizes))
    for feature in native[0]:
        row(feature, *(float(it[feature]) if feature in it else "" for it in native + in_chromium))


def show(*command: object) -> None:
    """Runs a benchmark that prints its own results."""
    print(flush=True)
    subprocess.run([str(part) for part in command], cwd=ROOT, check=False)


def page(_: int) -> None:
    synthetic.write(100_000, WORK / "generated-100000.csv")
    for source in [WORK / "technion.csv", ARGS.data / "mcgill/courses.tsv", WORK / "generated-100000.csv"]:
        build(source, "-o", WORK / "site")
        show("node", HERE / "page.js", WORK / "site")


def readers(_: int) -> None:
    show("cargo", "bench", "--quiet", "--bench", "import")


def classifiers(_: int) -> None:
    show(sys.executable, HERE / "classify.py", WORK)


def install_model_runner() -> None:
    lines(sys.executable, "-m", "pip", "install", "onnxruntime", "huggingface_hub", "tokenizers<0.22")


def names(runs: int) -> None:
    """How well the coarsest regions' names fit, as the mean over a seed for each run."""
    install_model_runner()
    table("Catalog", "fit", "home", "formats", "Regions", "Longest name")
    for name in ["technion-en", "mit", "mcgill", "uscb", "epfl"]:
        found = []
        for seed in range(runs):
            build(ARGS.data / name, "--seed", str(seed), "-o", WORK / "names.atlas")
            found.append(region_names.score(BINARY, ARGS.data / name, WORK / "names.atlas"))
        row(name, *(float(mean(it[key] for it in found)) for key in found[0]))


def embeddings(runs: int) -> None:
    install_model_runner()
    table("Set", "Maker", "label / recall / prereq", "Seconds")
    for name in SETS[:3]:
        for maker, it in measure(name, runs, "--bin", BINARY, "--options=--embed", "minilm-umap").items():
            row(name, maker, scores(it), it["seconds"])


PARTS = {
    part.__name__: part
    for part in [scale, maps, untuned, names, training, next_term, features, page, readers]
    + [classifiers, embeddings]
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=lambda it: Path(it).resolve())
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--tsne-runs", type=int, help="fewer for t-SNE, which takes most of the time")
    ARGS = parser.parse_args()
    csv.field_size_limit(sys.maxsize)
    lines(sys.executable, HERE / "prepare.py", ARGS.data, WORK)
    lines("cargo", "build", "--release", "--bins", "--bench=features", "--bench=import", "--bench=som")
    for part in ARGS.parts or PARTS:
        PARTS[part](ARGS.runs)
