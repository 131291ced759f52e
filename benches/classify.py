#!/usr/bin/env python3
"""Compare the classifiers with scikit-learn's, and measure their accuracy and calibration.

SETS is the folder that prepare.py wrote. Each result is a line of JSON. The checks:

  agreement    predictions and information gain on the very same count matrices
  accuracy     the default classifier on each collection
  calibration  how often a label is right, by the confidence that it was given
  speed        text to predictions, and the k-NN grid, against scikit-learn in the same run

The exit status is 1 if a target is missed.
"""

import argparse
import csv
import io
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
import snowballstemmer
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer, TfidfVectorizer
from sklearn.feature_selection import chi2, mutual_info_classif
from sklearn.naive_bayes import ComplementNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

Record = dict[str, str]
csv.field_size_limit(1 << 30)


def read(path: Path) -> list[Record]:
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def texts(records: list[Record]) -> list[str]:
    return [f"{record['title']} {record['text']}" for record in records]


def labels(records: list[Record]) -> np.ndarray:
    return np.array([record["label"] for record in records])


def analyzer() -> Callable[[str], list[str]]:
    """Stems each distinct word once, as hexatlas does."""
    stem = cache(snowballstemmer.stemmer("english").stemWord)
    words = re.compile(r"[^\W\d_]{2,}").findall
    return lambda text: [stem(it) for it in words(text.lower()) if it not in ENGLISH_STOP_WORDS]


def spell(column: int) -> str:
    """A made-up word for a column, so that a count matrix can pass through a text."""
    return "q" + str(column).translate(str.maketrans("0123456789", "bcdfghjklm"))


def spelled(counts: csr_matrix) -> Iterator[str]:
    for row in counts:
        yield " ".join(spell(it) for it in np.repeat(row.indices, row.data))


def is_clear(model: KNeighborsClassifier, vectors: csr_matrix) -> np.ndarray:
    """Whether no tie decides either the last neighbour or the vote."""
    distances, _ = model.kneighbors(vectors, model.n_neighbors + 1)
    votes = np.sort(model.predict_proba(vectors))
    return (distances[:, -1] - distances[:, -2] > 1e-5) & (votes[:, -1] - votes[:, -2] > 1e-4)


def timed(work: Callable[[], object], runs: int = 1) -> float:
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


class Bench:
    def __init__(self, binary: Path, sets: Path, scratch: Path):
        self.binary, self.sets, self.scratch = binary, sets, scratch
        self.news = [sets / "news.csv", "--test", sets / "news-test.csv"]

    def run(self, *arguments: object) -> str:
        command = [str(it) for it in (self.binary, *arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def write(self, name: str, fields: list[str], rows: Iterable[Iterable[str]]) -> Path:
        with open(self.scratch / name, "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([fields, *rows])
        return self.scratch / name

    def findings(self, *arguments: object) -> dict:
        self.run("experiment", *arguments, "-o", self.scratch / "report")
        return json.loads((self.scratch / "report/results.json").read_bytes())

    def agreement(self) -> Iterator[dict]:
        for name, step in [("technion", 1), ("mit", 1), ("news", 3)]:
            records = read(self.sets / f"{name}.csv")[::step]
            train, test = records[1::2], records[::2]
            vectorizer = CountVectorizer(analyzer=analyzer())
            x, z = vectorizer.fit_transform(texts(train)), vectorizer.transform(texts(test))
            known = z.getnnz(axis=1) > 0
            y, z, truth = labels(train), z[known], labels(test)[known]
            files = [
                self.write(file, ["id", "text", "label"], zip(range(len(y)), spelled(x), y))
                for file, x, y in [("train.csv", x, y), ("test.csv", z, truth)]
            ]
            data = [files[0], "--test", files[1], "--no-stemming", "--language", "en"]
            models = {"naive-bayes": MultinomialNB(), "complement-bayes": ComplementNB()}
            for metric in ["euclidean", "cosine"]:
                for vote, weights in [("majority", "uniform"), ("weighted", "distance")]:
                    model = KNeighborsClassifier(5, weights=weights, metric=metric)
                    models[f"knn -k 5 --metric {metric} --vote {vote}"] = model
            for method, model in models.items():
                options = ["--representation", "tf", "--json", "--method", *method.split()]
                found = json.loads(self.run("classify", *data, *options))
                ours = {int(it["id"]): found["classes"][it["predicted"]] for it in found["predictions"]}
                same = model.fit(x, y).predict(z) == [ours[it]["label"] for it in range(len(truth))]
                same = same[is_clear(model, z)] if method.startswith("knn") else same
                counts = {"compared": len(same), "same": int(same.sum())}
                yield {"set": name, "method": method, **counts, "met": bool(same.all())}
            words, gains = zip(*self.findings(*data)["comparisons"]["best_words"])
            columns = {spell(it): it for it in range(x.shape[1])}
            present = (x[:, [columns[word] for word in words]] > 0).astype(int)
            bits = mutual_info_classif(present, y, discrete_features=True) / np.log(2)
            gap = float(np.abs(bits - gains).max())
            yield {"set": name, "method": "information gain", "largest_gap": gap, "met": gap < 1e-6}

    def accuracy(self) -> Iterator[dict]:
        for name, target in [("news", 0.85), ("technion", 0.70), ("mit", 0.725)]:
            data = self.news if name == "news" else [self.sets / f"{name}.csv", "--folds", 10]
            found = json.loads(self.run("classify", *data, "--json"))
            figures = {key: round(found[key], 4) for key in ["accuracy", "macro_f1"]}
            yield {"set": name, **figures, "met": found["accuracy"] >= target}

    def guesses(self, train: list[Record], test: list[Record], fields: list[str]) -> list[tuple]:
        """The confidence of each label given to `fields` of a record, and whether it is right."""
        kept = ["id", "title", "text", "label"]
        known = self.write("known.csv", kept, ([it[key] for key in kept] for it in train))
        rows = ([it["id"], " ".join(it[key] for key in fields)] for it in test)
        new = self.write("new.csv", ["id", "text"], rows)
        truth = {it["id"]: it["label"] for it in test}
        found = csv.DictReader(io.StringIO(self.run("classify", known, "--predict", new).removeprefix("\ufeff")))
        return [(float(it["confidence"]), it["label"] == truth[it["id"]]) for it in found if it["label"]]

    def calibration(self) -> Iterator[dict]:
        for name in ["technion", "mit", "mcgill", "news"]:
            records = read(self.sets / f"{name}.csv")
            folds = [([it for at, it in enumerate(records) if at % 5 != n], records[n::5]) for n in range(5)]
            if name == "news":
                folds = [(records, read(self.sets / "news-test.csv"))]
            for fields in [["title", "text"], ["title"]]:
                given, right = np.array([it for fold in folds for it in self.guesses(*fold, fields)]).T
                bins = np.minimum(given * 10, 9).astype(int)
                error = np.abs(np.bincount(bins, given - right)).sum() / len(given)
                near = (given >= 0.7) & (given < 0.9)
                figures = {"given": given[near].mean(), "right": right[near].mean(), "mean_error": error}
                figures = {key: round(float(value), 3) for key, value in figures.items()}
                yield {"set": name, "of": " and ".join(fields), "near_80": int(near.sum()), **figures}

    def speed(self) -> Iterator[dict]:
        def pipeline() -> None:
            train, test = read(self.news[0]), read(self.news[2])
            model = make_pipeline(TfidfVectorizer(analyzer=analyzer(), sublinear_tf=True), LinearSVC())
            model.fit(texts(train), labels(train)).predict(texts(test))

        def race(job: str, ours: float, theirs: float) -> dict:
            times = {"hexatlas": round(ours, 2), "scikit_learn": round(theirs, 2)}
            return {"job": job, **times, "ratio": round(theirs / ours, 1), "met": theirs >= 10 * ours}

        ours = timed(lambda: self.run("classify", *self.news), runs=3)
        yield race("text to predictions", ours, timed(pipeline, runs=3))

        # Our time runs from the files to the written report. scikit-learn's is the searches alone.
        ours = timed(lambda: self.findings(*self.news, "--grid-only"), runs=3)
        sizes = self.findings(*self.news, "--grid-only")["words"]["bayes"]["sizes"]
        train, test = read(self.news[0]), read(self.news[2])
        vectorizer = CountVectorizer(analyzer=analyzer(), dtype=np.float32)
        x, z = vectorizer.fit_transform(texts(train)), vectorizer.transform(texts(test))
        # Its mutual information would take minutes; chi-squared on presence picks much the same terms.
        ranked = np.argsort(-chi2(x > 0, labels(train))[0])
        theirs = 0.0
        for size in sizes:
            known, asked = x[:, ranked[:size]], z[:, ranked[:size]]
            theirs += timed(lambda: NearestNeighbors(n_neighbors=70).fit(known).kneighbors(asked))
        yield race(f"k-NN grid of {len(sizes)} sizes", ours, theirs)


def main() -> None:
    checks = ["agreement", "accuracy", "calibration", "speed"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", metavar="SETS", type=Path)
    parser.add_argument("--check", action="append", choices=checks, help="default: all")
    parser.add_argument("--bin", type=Path, default=Path("target/release/hexatlas"))
    args = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.bin.resolve(), args.sets, Path(scratch))
        for check in args.check or checks:
            for result in getattr(bench, check)():
                print(json.dumps({"check": check, **result}), flush=True)
                missed |= not result.get("met", True)
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
