"""Reviews short passages with planted faults: in one request for the panel, and in one for each advisor."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from typing import Any

Json = dict[str, Any]


@dataclass
class Score:
    """The sums for one way of asking."""

    counts: Counter[str] = field(default_factory=Counter)
    stances: Counter[str] = field(default_factory=Counter)

    def add(self, passage: Json, reviews: list[Json], seconds: float) -> None:
        notes = [
            note | {"advisor": name}
            for review in reviews
            for name, advisor in review["advisors"].items()
            for note in advisor["suggestions"]
            if note["source"] == "model"
        ]
        placed = [note for note in notes if note["range_start"] is not None]
        replies = [reply for review in reviews for thread in review["threads"] for reply in thread["replies"]]
        self.stances.update(reply["stance"] for reply in replies if reply["source"] == "model")
        self.counts.update(
            reviews=1,
            faults=len(passage["faults"]),
            found=sum(any(points_at(note, fault, passage["text"]) for note in placed) for fault in passage["faults"]),
            clean=int(not passage["faults"]),
            on_clean=0 if passage["faults"] else len(notes),
            notes=len(notes),
            placed=len(placed),
            idle=sum(review["idle"] for review in reviews),
            threads=int(any(a["advisor"] != b["advisor"] and overlap(a, b) for a, b in combinations(placed, 2))),
            partial=int(not all(review["complete"] for review in reviews)),
            calls=sum(review["usage"]["calls"] for review in reviews),
            tokens=sum(review["usage"]["input_tokens"] for review in reviews),
            seconds=round(seconds),
        )

    def column(self) -> list[str]:
        n = self.counts
        return [
            f"{n['found']} of {n['faults']}",
            f"{n['on_clean']} on {n['clean']}",
            f"{n['placed']} of {n['notes']}",
            str(n["idle"]),
            f"{n['threads']} of {n['reviews']}",
            " / ".join(str(self.stances[stance]) for stance in ("agree", "disagree", "extend")),
            str(n["partial"]),
            f"{n['calls']}, {n['tokens']}",
            str(n["seconds"]),
        ]


ROWS = [
    "Faults with a note on them",
    "Notes on clean passages",
    "Notes placed",
    "Edits that change nothing",
    "Reviews where advisors overlap",
    "Agrees / Disagrees / Extends",
    "Reviews that fell back",
    "Calls, and input tokens",
    "Seconds",
]


def overlap(a: Json, b: Json) -> bool:
    return bool(a["range_start"] < b["range_end"] and b["range_start"] < a["range_end"])


def points_at(note: Json, fault: Json, text: str) -> bool:
    """A note on half the passage points at nothing. Whether its reason is right is not judged."""
    start = text.index(fault["words"])
    place = {"range_start": start, "range_end": start + len(fault["words"])}
    return overlap(note, place) and note["range_end"] - note["range_start"] < len(text) / 2


def stet(arguments: list[str], home: str) -> Json:
    run = subprocess.run(
        [sys.argv[1], *arguments, "--format", "json"],
        env=os.environ | {"STET_HOME": home},
        capture_output=True,
        text=True,
        check=False,
    )
    if run.returncode not in (0, 3):
        sys.exit(run.stderr)
    result: Json = json.loads(run.stdout)
    return result


def idle_edits(calls: list[Json]) -> int:
    """Stet shows these as comments, so only the model's own reply tells."""
    replies = [call["reply"] for call in calls if call["purpose"] == "review" and call["status"] == "done"]
    return sum(
        note["kind"] == "replace" and note["replacement"].split() == note["quote"].split()
        for reply in replies
        for advisor in json.JSONDecoder().raw_decode(reply, reply.index("{", reply.find("</think>") + 1))[0]["advisors"]
        for note in advisor["notes"]
    )


def review(passage: Json, advisors: list[str]) -> Json:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.ini").write_text("[activity]\nkeepText=true\n", encoding="utf-8")
        path = Path(home, "passage.fountain" if passage["genre"] == "screenplay" else "passage.md")
        path.write_text(passage["text"], encoding="utf-8")
        result = stet(["review", str(path), "--advisors", ",".join(advisors), *sys.argv[2:]], home)
        result["idle"] = idle_edits(stet(["activity", result["run_id"]], home)["calls"])
    for name, advisor in result["advisors"].items():
        for note in advisor["suggestions"]:
            print(f"{name}: {note['quote']!r} -> {note['replacement']!r}: {note['reasoning']}", file=sys.stderr)
    return result


def main() -> None:
    passages = json.loads(Path(__file__).with_name("passages.json").read_text(encoding="utf-8"))["passages"]
    batched, separate = Score(), Score()
    for passage in passages:
        for score, panels in (batched, [passage["advisors"]]), (separate, [[one] for one in passage["advisors"]]):
            started = time.monotonic()
            score.add(passage, [review(passage, panel) for panel in panels], time.monotonic() - started)

    print("| | One request | One for each advisor |\n| --- | --- | --- |")
    for row in zip(ROWS, batched.column(), separate.column(), strict=True):
        print("| " + " | ".join(row) + " |")


if __name__ == "__main__":
    main()
