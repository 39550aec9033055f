"""E-books through the real program, judged by epubcheck and pandoc."""

import difflib
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

PROGRAM = Path(sys.argv[1]).resolve()
SHARED = Path(sys.argv[2]).resolve()
PICTURE = Path(__file__).resolve().parents[3] / "docs" / "images" / "window.png"
LONGEST_TITLE = 10
ILLUSTRATED = """# The Harbour

## Tides

The sea was *calm*.[^calm] The table gives the hours.

| Tide | Hour |
| --- | --- |
| High[^spring] | Six |
| Low | Noon |

![The harbour master's desk](desk.png)

## Boats

> Nobody trusted it.

* * *

The ferry left at six.^[The timetable says seven.]

[^calm]: In March.

[^spring]: A spring tide.
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(*command: str | Path) -> Cost:
    """Measures its CPU time and peak memory."""
    environment = dict(os.environ, STET_HOME=str(Path("home").resolve()), LC_ALL="C.UTF-8")
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def export(book: Path, *options: str) -> Cost:
    return run(PROGRAM, "export", book, "-o", "book.epub", "--author", "Anon", "--force", "--offline", *options)


def words_of(file: Path, form: str) -> list[str]:
    """Each Chinese character is one. A footnote's number is none, since an e-book prints it twice."""
    text = subprocess.check_output(["pandoc", "-f", form, "-t", "plain", "--wrap=none", file], text=True)
    text = re.sub(r"(?m)^\[(\d+)\] \1 |\[\d+\]", "", text)
    return re.findall(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+", text)


def check(book: Path) -> bool:
    export(book, "--cover", "desk.png")
    said = subprocess.run(
        ["java", "-Duser.language=en", "-jar", "/usr/share/java/epubcheck.jar", "--failonwarnings", "book.epub"],
        capture_output=True,
        text=True,
        check=False,
    )
    expected = words_of(book, "commonmark-raw_html" if book.suffix == ".txt" else "markdown-implicit_figures")
    found = words_of(Path("book.epub"), "epub")
    changes = compare(expected, found)
    faults = re.search(r"Messages: .*", said.stdout)
    print(f"{book.name}: {faults[0] if faults else said.stdout}{said.stderr}")
    print(f"  {len(expected):,} words; {len(changes)} differ in pandoc's reading", *changes[:20])
    return said.returncode == 0 and not changes


def compare(expected: list[str], found: list[str]) -> list[str]:
    """The words that differ, apart from those that the title page and the contents add at the start."""
    same = len(os.path.commonprefix([expected[::-1], found[::-1]]))
    blocks = difflib.SequenceMatcher(None, expected[: len(expected) - same], found[: len(found) - same], False)
    return [
        word
        for kind, start, end, first, last in blocks.get_opcodes()
        if kind != "equal" and (kind != "insert" or start > LONGEST_TITLE)
        for word in expected[start:end] + found[first:last]
    ]


def race(book: Path) -> bool:
    """pandoc gets the chapters as Markdown headings, so that both make as many files."""
    run(PROGRAM, "export", book, "-o", "long.md", "--offline")
    costs: dict[str, list[Cost]] = {"Stet": [], "pandoc": []}
    for _ in range(3):
        costs["Stet"].append(export(Path("long.md")))
        costs["pandoc"].append(
            run("pandoc", "long.md", "-o", "theirs.epub", "-M", "title=Long", "--epub-chapter-level=3")
        )
    medians = {name: Cost(*map(statistics.median, zip(*own, strict=True))) for name, own in costs.items()}
    for name, cost in medians.items():
        print(f"{book.name} by {name}: {cost.seconds:.2f} CPU seconds, {cost.megabytes:.0f} MB")
    return all(ours <= theirs for ours, theirs in zip(medians["Stet"], medians["pandoc"], strict=True))


def main() -> int:
    books = SHARED / "corpus" / "books"
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        shutil.copy(PICTURE, "desk.png")
        Path("illustrated.md").write_text(ILLUSTRATED)
        texts = [
            books / "sherlock-holmes.md",
            books / "na-han.txt",
            SHARED / "cases" / "rtl.md",
            Path("illustrated.md"),
        ]
        passed = [*map(check, texts), race(books / "war-and-peace.txt")]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
