#!/usr/bin/env python3
"""Scores the reading of prerequisites through `hexatlas inspect`.

    rules.py BIN links CATALOG...
    rules.py BIN logic LABELLED.jsonl [--show]

`links` is the share of courses whose wording names a course of the catalog that get a link. A
wording names a course if it has another course's id, with or without its spaces and punctuation.
This does not use the product's finder, and it counts the courses that a wording only excludes or
asks for alongside, so a second figure accepts those relations too.

`logic` reads lines of {"code", "requisites", "labelled"} and gives the share of labelled rules that
the product's rule equals for every set of the courses that either names. Degrees, marks, counts of
units and exclusions are left out of both sides, and a course in the same term counts as taken.
"""

import csv
import itertools
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def documents(binary, *arguments):
    command = [binary, "inspect", *map(str, arguments), "--json", "--all"]
    output = subprocess.run(command, check=True, capture_output=True).stdout
    return json.loads(output)["collection"]["documents"]


def pieces(text):
    return re.findall(r"[^\W_]+(?:\.[^\W_]+)*", text.upper())


def links(binary, catalog):
    courses = documents(binary, catalog)
    ids = {"".join(pieces(it["id"])) for it in courses if re.search(r"\d", it["id"])}

    def names_course(course):
        words, own = pieces(course["prerequisites"]), "".join(pieces(course["id"]))
        runs = {"".join(words[at : at + n]) for at in range(len(words)) for n in (1, 2, 3)}
        return bool(runs & ids - {own})

    naming = [it for it in courses if names_course(it)]
    linked = sum(bool(it["requires"]) for it in naming)
    related = sum(bool(it["requires"] or it["corequisite"] or it["excludes"]) for it in naming)
    shares = f"{linked / len(naming):.1%}, {related / len(naming):.1%} with any relation" if naming else "-"
    print(f"{Path(catalog).name}: {linked} of {len(naming)}: {shares}")


def at_least(count, parts):
    """A rule as (count, parts), a code, or None where it names no course."""
    parts = [it for it in parts if it is not None]
    return (min(count, len(parts)), parts) if parts else None


def labelled_rule(label):
    if label.get("type"):
        return label["code"] if label["type"] == "FIXED" else None
    if label["tag"] == "IN":
        return None
    parts = [labelled_rule(it) for it in label.values() if isinstance(it, dict)]
    return at_least(1 if label["tag"] == "OR" else len(parts), parts)


def product_rule(tree):
    if tree is None or isinstance(tree, str):
        return tree
    if tree.get("unlisted"):
        return tree["other"].replace(" ", "")
    parts = tree.get("all") or tree.get("any") or tree.get("of") or []
    return at_least(tree.get("atLeast", 1 if "any" in tree else len(parts)), map(product_rule, parts))


def codes(rule):
    return {rule} if isinstance(rule, str) else set().union(*map(codes, rule[1] if rule else []))


def holds(rule, taken):
    if isinstance(rule, str):
        return rule in taken
    return rule is None or sum(holds(it, taken) for it in rule[1]) >= rule[0]


def are_equal(one, other):
    named = sorted(codes(one) | codes(other))
    sets = (set(it) for size in range(len(named) + 1) for it in itertools.combinations(named, size))
    return all(holds(one, taken) == holds(other, taken) for taken in sets)


def logic(binary, path, show):
    rows = [json.loads(line) for line in Path(path).read_text().splitlines()]
    with tempfile.TemporaryDirectory() as folder:
        catalog = Path(folder, "catalog.csv")
        with catalog.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["code", "description", "prerequisites"])
            writer.writerows([it["code"], f"About {it['code']}", it["requisites"]] for it in rows)
        found = {it["id"]: it for it in documents(binary, catalog, "--text", "description")}
    results = []
    for row in rows:
        if not isinstance(row.get("labelled"), dict) or row["labelled"]["tag"] == "SKIPPED":
            continue
        course, wanted = found[row["code"]], labelled_rule(row["labelled"])
        read = at_least(2, map(product_rule, [course["requirement"], course["corequisite"]]))
        results.append((wanted is not None, are_equal(wanted, read)))
        if show and not results[-1][1]:
            print(f"{row['code']}: {row['requisites']!r}\n  labelled {wanted}\n  read     {read}")
    for name, chosen in ("all", results), ("those that name a course", [it for it in results if it[0]]):
        equal = sum(it[1] for it in chosen)
        print(f"{name}: {equal} of {len(chosen)} equal: {equal / len(chosen):.1%}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [binary, "links", *catalogs]:
            for catalog in catalogs:
                links(binary, catalog)
        case [binary, "logic", path, *flags]:
            logic(binary, path, "--show" in flags)
        case _:
            sys.exit(__doc__)
