"""Checks Fountain files against their expected outlines, and which scenes `stet ask` gathers."""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from relay import start_relay

PLAIN = [
    "What happens in {noun} {0}?",
    "Who is in {noun} {0}?",
    "What is the mood of {noun} {0}?",
    "How does {noun} {0} end?",
    "Compare {noun}s {0} and {1}.",
]
# After these the model may go on calling tools for as long as it likes.
OPEN_ENDED = [
    "Why does {noun} {0} end as it does?",
    "What is the cause of the tension in {noun} {0}?",
    "Why might a reader skip {noun} {0}?",
]

Question = tuple[Path, str, list[int]]


def stet(program: str, *arguments: object) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run(
            [program, *map(str, arguments), "--format", "json"],
            env=os.environ | {"STET_HOME": home},
            capture_output=True,
            check=False,
        )
    return dict(json.loads(done.stdout or "{}"))


def gathered(result: dict[str, Any]) -> set[int]:
    return {piece["scene"] for piece in result.get("evidence", [])} - {None}


def check_outlines(program: str, folder: Path) -> None:
    for name, expected in json.loads((folder / "expected.json").read_text())["files"].items():
        outline = stet(program, "outline", folder / name)
        scenes = [(s["heading"], s["label"], sorted(s["characters"])) for s in outline["scenes"]]
        wanted = [(s["heading"], s["number"], sorted(s["speakers"])) for s in expected["scenes"]]
        speeches = {member["name"]: member["speeches"] for member in outline["characters"]}
        differences = [s for s in scenes if s not in wanted] + [s for s in wanted if s not in scenes]
        differences += sorted(speeches.items() ^ expected["characters"].items())
        print(f"{name}: {len(scenes)} of {len(wanted)} scenes; differences: {differences or 'none'}")
        if differences:
            print("  Where the reference parsers disagree:", *expected["disagreements"])


def check_gathering(program: str, path: Path, noun: str) -> int:
    def ask(question: str) -> set[int]:
        return gathered(stet(program, "ask", path, question, "--provider", "builtin"))

    scenes = stet(program, "outline", path)["scenes"]
    by_place = sum(ask(PLAIN[0].format(s["number"], noun=noun)) == {s["number"]} for s in scenes)
    report = f"{path.name}: {by_place} of {len(scenes)} gathered alone"
    if printed := [s for s in scenes if s["label"] not in (None, str(s["number"]))]:
        by_label = sum(ask(PLAIN[0].format(s["label"], noun=noun)) == {s["number"]} for s in printed)
        report += f", {by_label} of {len(printed)} by their printed numbers"
    print(f"{report}; “Compare scenes 3 and 7” gathers {sorted(ask('Compare scenes 3 and 7'))}")
    return len(scenes)


def draw_questions(books: list[tuple[Path, str, int]], wordings: list[str], total: int) -> list[Question]:
    """They go book by book, so that the server can reuse the start of a prompt."""
    chance = random.Random(1)
    questions = []
    for index in range(total):
        path, noun, count = books[index % len(books)]
        wording = wordings[index % len(wordings)]
        wanted = chance.sample(range(1, count + 1), 2 if "{1}" in wording else 1)
        questions.append((path, wording.format(*wanted, noun=noun), wanted))
    return sorted(questions, key=lambda question: question[0])


def ask_model(program: str, questions: list[Question], options: list[str]) -> None:
    """A call is redundant if it repeats another, or reads a scene that was not asked about."""
    right = by_model = with_calls = calls = redundant = failed = 0
    for path, question, wanted in questions:
        result = stet(program, "ask", path, question, *options)
        made = [call for call in result.get("tool_calls", []) if call["by"] == "model"]
        done = [call for call in made if call["status"] == "done"]
        right += gathered(result) == set(wanted)
        with_calls += bool(made)
        by_model += {scene for call in done for scene in call["scenes"]} == set(wanted)
        calls += len(made)
        failed += sum(call["status"] == "failed" for call in made)
        redundant += sum(call["status"] == "repeated" for call in made)
        redundant += sum(bool(set(call["scenes"]) - set(wanted)) for call in done)
        print(f"  {question} {[(c['tool'], c['arguments']) for c in made]} -> {sorted(gathered(result))}")
        print(f"    {result.get('answer')!r} {[q['match'] for q in result.get('quotations', [])]}", flush=True)
    print(f"Evidence from exactly the right scenes: {right} of {len(questions)}.")
    print(f"The model called tools for {with_calls}, and itself chose exactly the right scenes for {by_model}.")
    print(f"Of its {calls} calls, {redundant} were redundant and {failed} failed.")


def main(program: str, corpus: Path) -> None:
    check_outlines(program, corpus / "fountain")
    files = [
        (corpus / "fountain/romeo-and-juliet.fountain", "scene"),
        (corpus / "books/pride-and-prejudice.txt", "chapter"),
    ]
    books = [(path, noun, check_gathering(program, path, noun)) for path, noun in files]
    url, model = os.environ.get("STET_LIVE_URL"), os.environ.get("STET_LIVE_MODEL")
    if url and model:
        if rounds := os.environ.get("STET_LIVE_ROUNDS"):
            url = start_relay(url, int(rounds))
        options = ["--provider", "ollama", "--base-url", url, "--model", model]
        ask_model(program, draw_questions(books, PLAIN, 20), options)
        ask_model(program, draw_questions(books, OPEN_ENDED, 4), options)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
