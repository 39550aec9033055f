"""Books of many files through the real program. docs/benchmarks.md gives the method."""

import csv
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM = Path(sys.argv[1]).resolve()
SHARED = Path(sys.argv[2]).resolve()
PROJECTS = SHARED / "corpus" / "projects"
ROUNDS = int(os.environ.get("STET_ROUNDS", "5"))
# The probe passes a copy of one file, and a blank one for its rehearsal.
OPENER = 'if [ "$(wc -c <"$2")" -gt 1 ]; then exec "$0" "$1"; else exec "$0" "$2"; fi'


def read_key(name: str) -> list[dict[str, str]]:
    with (PROJECTS / "keys" / f"{name}.tsv").open(encoding="utf-8") as key:
        return list(csv.DictReader(key, delimiter="\t", quoting=csv.QUOTE_NONE))


def stet(*arguments: str | Path) -> tuple[bytes, float]:
    """What it prints, and its CPU seconds."""
    before = os.times()
    command: list[str | Path] = [PROGRAM, *arguments, "--format", "json", "--offline"]
    done = subprocess.run(command, env=dict(os.environ, STET_HOME="home"), capture_output=True, check=False)
    if done.returncode not in (0, 3):
        sys.exit(done.stderr.decode())
    return done.stdout, sum(os.times()[2:4]) - sum(before[2:4])


def check_order(key: str, opened: Path) -> bool:
    folder = opened if opened.is_dir() else opened.parent
    found = [(folder / file["path"]).resolve() for file in json.loads(stet("outline", opened)[0])["files"]]
    project = PROJECTS / opened.relative_to(PROJECTS).parts[0]
    wanted = [(project / row["path"]).resolve() for row in read_key(key)]
    print(f"{key}: {len(found)} files, {'as' if found == wanted else 'NOT as'} in the key")
    return found == wanted


def words_of(file: Path, form: str) -> list[str]:
    text = subprocess.check_output(["pandoc", "-f", form, "-t", "plain", "--wrap=none", file], text=True)
    return re.findall(r"[^\W\d_]+", re.sub(r"<!?\$Scr[^>]*>|\{\$SCR[^}]*\}", "", text) if form == "rtf" else text)


def check_import(key: str, project: Path) -> bool:
    """The binder's titles must come in order, and each RTF's words be in its file. Footnotes may add some."""
    stet("import", project, "-o", key)
    links = re.findall(r"- \[(.*)\]\((.*)\)", Path(key, "SUMMARY.md").read_text(encoding="utf-8"))
    entries = iter((title.replace("\\", ""), path) for title, path in links)
    words = lost = tags = 0
    for row in read_key(key):
        title = row["note"].split("; ")[2]
        path = next((path for found, path in entries if found == title), None)
        if path is None:
            print(f"{key}: “{title}” is NOT in its place")
            return False
        source = PROJECTS / key / row["path"]
        if source.suffix == ".rtf" and source.exists():
            # pandoc's reading of RTF parts words at some letters, and has a table's rows in another order.
            theirs, ours = words_of(source, "rtf"), " ".join(words_of(Path(key, path), "markdown-smart"))
            words += len(theirs)
            lost += sum(word not in ours for word in theirs)
            tags += Path(key, path).read_text(encoding="utf-8").lower().count("$scr")
    of_rtf = f"; {lost} of the {words} words in its RTF are missing, and {tags} tags are left" if words else ""
    print(f"{key}: in the key's order{of_rtf}")
    return lost == 0 and tags == 0


def write_book(folder: Path, texts: list[str]) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for number, text in enumerate(texts, 1):
        (folder / f"{number}.md").write_text(text, encoding="utf-8")
    return folder.resolve()


def measure_growth(paragraphs: list[str]) -> None:
    """The same text in ever more files, so that only their number grows."""
    seconds = {}
    for count in (1, 365, 3650):
        cuts = [len(paragraphs) * i // count for i in range(count + 1)]
        book = write_book(Path(f"in-{count}"), ["".join(paragraphs[a:b]) for a, b in zip(cuts, cuts[1:], strict=False)])
        seconds[count] = statistics.median(stet("notes", book)[1] for _ in range(ROUNDS))
        extra = (seconds[count] - seconds[1]) / count * 1000
        print(f"Opening it as {count} file(s): {seconds[count]:.2f} s of CPU, {extra:.2f} ms more a file")


def probe(book: Path) -> dict[str, float]:
    command: list[str | Path] = [
        SHARED / "tools" / "typing-probe" / "run.sh",
        "opening.md",
        "sh",
        "-c",
        OPENER,
        PROGRAM,
        book,
    ]
    environment = {"PROBE_TYPING_S": "15", **os.environ, "PROBE_BIN": str(Path("probe").resolve())}
    environment.pop("STET_HOME", None)
    said = subprocess.run(command, env=environment, capture_output=True, text=True, check=False).stdout
    result: dict[str, float] = json.loads(said.splitlines()[-1])
    if "error" in result:
        sys.exit(said)
    return result


def measure_typing(chapters: list[str]) -> None:
    Path("opening.md").write_text(chapters[0], encoding="utf-8")
    lone, many = [], []
    for _ in range(ROUNDS):
        lone.append(probe(write_book(Path("lone"), ["".join(chapters)]) / "1.md"))
        many.append(probe(write_book(Path("many"), chapters)))
    for measure in ("first_char_ms", "median_ms", "p99_ms", "rss_mib", "idle_cpu_percent", "load_1min"):
        one, folder = (statistics.median(each[measure] for each in runs) for runs in (lone, many))
        print(f"{measure}: {one} as one file, {folder} as {len(chapters)}" + (f", {folder / one:.2f}x" if one else ""))


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        names = ("folder-gemmell", "longform-lamplighter", "mdbook-nomicon", "quarto-noaa")
        passed = [check_order(name, PROJECTS / name) for name in names]
        second = next((PROJECTS / "longform-lamplighter").glob("**/Second Draft/*.md"))
        passed.append(check_order("longform-lamplighter-draft2", second))
        passed.append(check_import("novelwriter-sample", PROJECTS / "novelwriter-sample"))
        passed += [check_import(each.parent.name, each) for each in sorted(PROJECTS.glob("*/*.scriv"))]

        text = (SHARED / "corpus" / "books" / "war-and-peace.txt").read_text(encoding="utf-8")
        paragraphs = [" ".join(each.split()) + "\n\n" for each in re.split(r"\n\s*\n", text) if each.strip()]
        measure_growth(paragraphs)
        # The probe wants prose on the first line.
        measure_typing(re.split(r"(?m)^(?=CHAPTER )", "".join(paragraphs).split("CHAPTER I\n\n", 1)[1]))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
