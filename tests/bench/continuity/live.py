"""Has a real model read story.md and judge its continuity. docs/benchmarks.md gives the method."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

STORY = Path(__file__).with_name("story.md")
TEXT = STORY.read_text(encoding="utf-8")

# The words on which each side of a pair rests. The story and these labels are a model's.
CONTRADICTIONS = [
    ("grey eyes", "brown eyes"),
    ("lost his left hand", "in both hands"),
    ("an only child", "Her brother Nils"),
    ("I never learnt", "long, easy crawl"),
    ("born in Leeds", "Bristol, where he had been born"),
    ("came on a Tuesday", "had come on a Friday"),
]
CHANGES = [
    ("one black plait", "as short as a boy's"),
    ("never married", "a wife in Bergen"),
    ("painted green", "white from stem to stern"),
    ("a collie called Bosun", "Bosun died"),
    ("owed eleven thousand", "down to three thousand"),
    ("taken a room over the shop", "lodging at the ferry house"),
]

Row = dict[str, Any]


def covers(passage: Row, words: str) -> bool:
    start = TEXT.index(words)
    return bool(passage["range_start"] < start + len(words) and start < passage["range_end"])


def joins(note: Row, pair: tuple[str, str]) -> bool:
    return all(any(covers(place, words) for place in [note, *note["related"]]) for words in pair)


def run(stet: str, home: str, *arguments: str) -> Row:
    server = os.environ["STET_LIVE_URL"]
    model = ["--provider", "ollama", "--model", os.environ["STET_LIVE_MODEL"], "--base-url", server]
    started = time.monotonic()
    done = subprocess.run(
        [stet, *arguments, *model, "--format", "json"],
        env={**os.environ, "STET_HOME": home, "OLLAMA_HOST": server},
        stdout=subprocess.PIPE,
        check=False,
    )
    if done.returncode not in (0, 3):
        sys.exit(f"stet {arguments[0]} failed")
    print(f"stet {arguments[0]}: {time.monotonic() - started:.0f} s")
    result: Row = json.loads(done.stdout)
    return result


def measure(stet: str, home: str) -> None:
    story = run(stet, home, "story", str(STORY))
    facts = [fact for subject in story["subjects"] for fact in subject["facts"]]
    print(f"Facts: {story['coverage']['facts_kept']} kept, {story['coverage']['facts_dropped']} dropped")

    review = run(stet, home, "review", str(STORY), "--advisors", "continuity_editor", "--no-letter")
    notes = review["advisors"]["continuity_editor"]["suggestions"]
    for name, pairs in (("Contradictions", CONTRADICTIONS), ("Legitimate changes", CHANGES)):
        recorded = sum(all(any(covers(fact, words) for fact in facts) for words in pair) for pair in pairs)
        noted = sum(any(joins(note, pair) for note in notes) for pair in pairs)
        print(f"{name}: {len(pairs)} planted, {recorded} with both sides recorded, {noted} noted")
    alarms = [note for note in notes if not any(joins(note, pair) for pair in CONTRADICTIONS)]
    print(f"False alarms: {len(alarms)} in {review['coverage']['words']} words")
    for note in notes:
        print(f"  {'false' if note in alarms else 'right'}: {note['quote']!r}: {note['reasoning']!r}")

    trial = run(stet, home, "models", "--trial")["continuity"]
    print(f"Trial: {trial['right']} of {trial['pairs']} right, {'passed' if trial['passed'] else 'failed'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stet")
    parser.add_argument("--home", help="a folder in which to keep the results, so that a run can be resumed")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(options.stet, options.home or scratch)


if __name__ == "__main__":
    main()
