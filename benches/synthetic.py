#!/usr/bin/env python3
"""Write a generated collection as CSV, in the columns of prepare.py.

Usage: synthetic.py COUNT FILE

Each document has about 100 made-up words: some common to all, some of its field, some of two of
that field's subjects and some of one from anywhere. Every list is drawn from by Zipf's law.
"""

import csv
import sys
from pathlib import Path

import numpy as np

WORDS, FIELDS, SUBJECTS_PER_FIELD = 200_000, 40, 25
SHARES = [0.4, 0.2, 0.25, 0.1, 0.05]


def zipf(size: int) -> np.ndarray:
    weights = 1 / (np.arange(size) + 2.7)
    return np.cumsum(weights) / weights.sum()


def write(count: int, path: Path) -> None:
    random = np.random.default_rng(0)
    syllables = np.array([a + b for a in "bcdfghklmnprtvz" for b in "aiou"])
    words = np.array(["".join(random.choice(syllables, random.integers(2, 5))) for _ in range(WORDS)])
    fields = random.integers(100, 20_000, (FIELDS, 2000))
    subjects = random.integers(500, 60_000, (FIELDS * SUBJECTS_PER_FIELD, 400))
    curves = {size: zipf(size) for size in (WORDS, 2000, 400)}
    everything = np.arange(WORDS)
    with open(path, "w", encoding="utf-8", newline="") as file:
        out = csv.writer(file)
        out.writerow(["id", "title", "text", "label", "prerequisites"])
        for number in range(count):
            field = random.integers(FIELDS)
            own = field * SUBJECTS_PER_FIELD + random.integers(SUBJECTS_PER_FIELD, size=2)
            lists = [everything, fields[field], *subjects[own], subjects[random.integers(len(subjects))]]
            sizes = random.multinomial(random.integers(60, 141), SHARES)
            drawn = [
                source[np.searchsorted(curves[len(source)], random.random(size))]
                for source, size in zip(lists, sizes)
            ]
            text = words[random.permutation(np.concatenate(drawn))]
            sentences = ". ".join(" ".join(text[at : at + 12]) for at in range(0, len(text), 12))
            out.writerow([f"d{number}", " ".join(words[drawn[2][:3]]), sentences, f"field {field}", ""])


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    write(int(sys.argv[1]), Path(sys.argv[2]))
