"""Scores the Proofreader, with a model and by its rules alone. docs/benchmarks.md gives the method."""

import argparse
import json
import os
import random
import re
import runpy
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tape import Tape

HERE = Path(__file__).parent
FAULT = re.compile(r"\{([^|{}]*)\|([^|{}]*)\|([^|{}]*)\}")  # {as it stands|as it should be|its kind}
RESAMPLES = 2000

Row = dict[str, Any]
Counts = list[Counter[str]]
Figure = Callable[[Counter[str]], float]


def read_rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text().splitlines()]


def first_words(rows: list[Row], words: int) -> list[Row]:
    taken: list[Row] = []
    while words > 0:
        taken.append(rows[len(taken)])
        words -= len(taken[-1]["text"].split())
    return taken


def read_planted(path: Path) -> list[Row]:
    rows = []
    for text in path.read_text().strip().split("\n\n"):
        edits = []
        while fault := FAULT.search(text):
            start = fault.start()
            edits.append({"start": start, "end": start + len(fault[1]), "replacement": fault[2], "type": fault[3]})
            text = text[:start] + fault[1] + text[fault.end() :]
        rows.append({"text": text, "edits": edits})
    return rows


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def precision(counts: Counter[str]) -> float:
    return ratio(counts["detected"], counts["suggestions"])


def recall(counts: Counter[str]) -> float:
    return ratio(counts["detected"], counts["errors"])


def f05(counts: Counter[str]) -> float:
    return ratio(1.25 * counts["detected"], 0.25 * counts["errors"] + counts["suggestions"])


def false_alarms(counts: Counter[str]) -> float:
    return ratio(1000 * (counts["suggestions"] - counts["detected"]), counts["words"])


def total(counts: Counts) -> Counter[str]:
    summed: Counter[str] = Counter()
    for each in counts:
        summed.update(each)
    return summed


def with_interval(figure: Figure, counts: Counts, baseline: Counts | None = None) -> str:
    """The figure, or its gain over a baseline on the same paragraphs, with a 90% bootstrap interval."""

    def of(indexes: list[int]) -> float:
        own = figure(total([counts[i] for i in indexes]))
        return own - figure(total([baseline[i] for i in indexes])) if baseline else own

    chance = random.Random(1)
    everything = list(range(len(counts)))
    samples = sorted(of(chance.choices(everything, k=len(counts))) for _ in range(RESAMPLES))
    return f"{of(everything):.2f} ({samples[RESAMPLES // 20]:.2f} to {samples[-RESAMPLES // 20]:.2f})"


class Bench:
    def __init__(self, stet: str, shared: Path, scratch: Path) -> None:
        self.stet = stet
        self.scratch = scratch
        self.scorer = runpy.run_path(str(shared / "tools/score-corrections"))

    def environment(self) -> dict[str, str]:
        return os.environ | {"STET_HOME": tempfile.mkdtemp(dir=self.scratch)}

    def write(self, rows: list[Row]) -> Path:
        path = self.scratch / "chapter.txt"
        path.write_text("\n\n".join(row["text"] for row in rows) + "\n")
        return path

    def score(self, rows: list[Row], options: list[str], lists: bool) -> Counts:
        path = self.write(rows)
        command = [self.stet, "review", str(path), "--advisors", "proofreader", "--format", "json", *options]
        output = subprocess.run(command, env=self.environment(), capture_output=True, check=True).stdout
        paragraphs = [self.scorer["Paragraph"](r["text"], [self.scorer["Edit"](**e) for e in r["edits"]]) for r in rows]
        self.scorer["distribute"](self.scorer["parse_suggestions"](output, len(path.read_text())), paragraphs)
        counts = []
        for paragraph in paragraphs:
            tally = self.scorer["Tally"]()
            self.scorer["score"](paragraph, tally)
            counts.append(tally.counts)
            for line in tally.listing if lists else []:
                print("   ", line)
        return counts

    def compare(self, name: str, rows: list[Row], model: list[str], lists: bool) -> None:
        rules = self.score(rows, ["--provider", "builtin"], lists=False)
        both = self.score(rows, model, lists)
        sums = total(both)
        print(f"{name}: {len(rows)} paragraphs, {sums['words']} words, {sums['errors']} errors")
        figures = {"precision": precision, "recall": recall, "F0.5": f05}
        for label, counts in (("rules alone", rules), ("with the model", both)):
            shown = figures if sums["errors"] else {"false alarms in 1,000 words": false_alarms}
            results = ", ".join(f"{key} {with_interval(figure, counts)}" for key, figure in shown.items())
            print(f"  {label}: {total(counts)['suggestions']} notes; {results}")
        if sums["errors"]:
            print(f"  gain in F0.5: {with_interval(f05, both, rules)}")


def main() -> None:
    parts = ["web", "clean", "fiction", "wait"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stet")
    parser.add_argument("shared", type=Path)
    parser.add_argument("--tuning", action="store_true", help="use other text, and list what is missed")
    parser.add_argument("--tape", type=Path, help="keep the model's copies here, and use those that are kept")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    args = parser.parse_args()

    web = read_rows(args.shared / "corpus/corrections/cweb-dev.jsonl")
    clean = read_rows(args.shared / "corpus/corrections/clean-sherlock.jsonl")
    sets = {
        "web": web[1::10] + web[3::10] if args.tuning else web[::5],
        "clean": first_words(clean[300:], 1500) if args.tuning else first_words(clean, 3000),
        "fiction": read_planted(HERE / ("tuning.txt" if args.tuning else "held-out.txt")),
    }
    tape = Tape(args.tape, os.environ["STET_LIVE_URL"]) if args.tape else None
    url = tape.serve() if tape else os.environ["STET_LIVE_URL"]
    model = ["--provider", "ollama", "--base-url", url, "--model", os.environ["STET_LIVE_MODEL"]]

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.stet, args.shared, Path(scratch))
        for name, rows in sets.items():
            if name in args.only:
                bench.compare(name, rows, model, args.tuning)
        if tape:
            print(f"{tape.replayed} replies came from the tape, and {tape.recorded} from the model")
        if "wait" in args.only:
            stories = read_planted(HERE / "held-out.txt") + read_planted(HERE / "tuning.txt")
            chapter = bench.write(first_words(stories, 1200))
            subprocess.run([Path(args.stet).with_name("bench_proofreading"), chapter], check=True)


if __name__ == "__main__":
    main()
