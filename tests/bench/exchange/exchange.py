"""Word files through the real program: the corpus's words, a long book's cost, and the cost of a refusal."""

import difflib
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

PROGRAM = Path(sys.argv[1]).resolve()
OPENING = "<w:document xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'><w:body>"
CLOSING = "</w:body></w:document>"


class Cost(NamedTuple):
    status: int
    seconds: float
    megabytes: float
    said: str


def stet(*arguments: str | Path) -> Cost:
    """Runs a command in the current folder, and measures its CPU time and peak memory."""
    environment = dict(os.environ, STET_HOME=str(Path("home").resolve()), LC_ALL="C.UTF-8")
    with tempfile.TemporaryFile() as said:
        process = subprocess.Popen([PROGRAM, *arguments, "--offline"], env=environment, stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
        said.seek(0)
        return Cost(
            os.waitstatus_to_exitcode(status),
            usage.ru_utime + usage.ru_stime,
            usage.ru_maxrss / 1024,
            said.read().decode().strip(),
        )


def converted(*arguments: str | Path) -> Cost:
    cost = stet(*arguments, "--force")
    if cost.status not in (0, 3):
        sys.exit(cost.said)
    return cost


def words(text: str) -> list[str]:
    """Without what pandoc makes up: the markers of lists, and the case of small capitals."""
    return re.findall(r"[^\W_]+", re.sub(r"(?m)^\s*(\d+|[a-z])[.)]\s", "", text).casefold())


def words_of(file: str, form: str) -> list[str]:
    """As the corpus's expected texts were made: by pandoc, which is also the independent reader here."""
    tree = subprocess.check_output(["pandoc", "-f", form, "--track-changes=accept", "-t", "json", file], text=True)
    tree = tree.replace('{"t":"RawInline","c":["html","<br>"]}', '{"t":"LineBreak"}')
    return words(subprocess.check_output(["pandoc", "-f", "json", "-t", "plain", "--wrap=none"], input=tree, text=True))


def check_corpus(folder: Path) -> bool:
    files = sorted(folder.glob("*.docx"))
    right = {"imported with the changes accepted": 0, "imported as suggestions, exported, then accepted": 0}
    for file in files:
        expected = words(file.with_suffix(".txt").read_text())
        converted("import", file, "-o", "accepted.md", "--track-changes", "accept")
        converted("import", file, "-o", "suggested.md")
        converted("export", "suggested.md", "-o", "suggested.docx", "--with-notes")
        for way, found in zip(
            right, [words_of("accepted.md", "gfm+footnotes"), words_of("suggested.docx", "docx")], strict=True
        ):
            right[way] += found == expected
            if found != expected:
                print(f"{file.name}, {way}:", *[word for word in difflib.ndiff(expected, found) if word[0] in "+-"])
    for way, count in right.items():
        print(f"Corpus, {way}: the words of {count} of {len(files)} files match")
    return min(right.values()) == len(files) > 0


def write_edited_copy(name: str, paragraphs: list[str]) -> None:
    """A word is replaced in every second paragraph, and every fourth has a comment."""

    def run(text: str, tag: str = "t") -> str:
        text = text.replace("&", "&amp;").replace("<", "&lt;")
        return f"<w:r><w:{tag} xml:space='preserve'>{text}</w:{tag}></w:r>"

    body, comments = [], []
    for number, paragraph in enumerate(paragraphs):
        parts = paragraph.split(" ", 3)
        runs = run(paragraph)
        if number % 2 == 0 and len(parts) == 4:
            runs = (
                f"{run(' '.join(parts[:2]) + ' ')}<w:del w:author='Ana'>{run(parts[2], 'delText')}</w:del>"
                f"<w:ins w:author='Ana'>{run('perhaps')}</w:ins>{run(' ' + parts[3])}"
            )
        elif number % 4 == 1:
            runs = f"<w:commentRangeStart w:id='{number}'/>{runs}<w:commentRangeEnd w:id='{number}'/>"
            comments.append(f"<w:comment w:id='{number}' w:author='Tom'><w:p>{run('Why?')}</w:p></w:comment>")
        body.append(f"<w:p>{runs}</w:p>")
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("word/document.xml", OPENING + "".join(body) + CLOSING)
        package.writestr("word/comments.xml", f"<w:comments xmlns:w='w'>{''.join(comments)}</w:comments>")


def cost_of_book(name: str, paragraphs: list[str]) -> dict[str, Cost]:
    write_edited_copy(f"{name}.docx", paragraphs)
    later = Path(f"{name}-later.md")
    later.write_text("\n\n".join(each + " So it went." * (number % 10 == 0) for number, each in enumerate(paragraphs)))
    costs = {
        "import": converted("import", f"{name}.docx", "-o", f"{name}.md"),
        "export DOCX": converted("export", f"{name}.md", "-o", "out.docx", "--with-notes"),
        "import that": converted("import", "out.docx", "-o", f"{name}-again.md"),
        "onto a later draft": converted("import", f"{name}.docx", "--onto", later),
        "export HTML": converted("export", f"{name}.md", "-o", "out.html", "--with-notes"),
        "export PDF": converted("export", f"{name}.md", "-o", "out.pdf"),
    }
    # Chapters that were bare lines have become headings on the way.
    first, second = (re.sub("(?m)^#+ ", "", Path(each).read_text()) for each in (f"{name}.md", f"{name}-again.md"))
    if first != second:
        sys.exit("The book did not come back as it went out")
    for step in ("import", "import that", "onto a later draft"):
        print(costs[step].said.splitlines()[0])
    return costs


def check_growth(book: Path) -> None:
    paragraphs = [" ".join(each.split()) for each in re.split(r"\n\s*\n", book.read_text("utf-8-sig")) if each.strip()]
    quarter = paragraphs[: len(paragraphs) // 4]
    lengths = [sum(len(each.split()) for each in part) for part in (quarter, paragraphs)]
    short, whole = cost_of_book("quarter", quarter), cost_of_book("whole", paragraphs)
    print(f"CPU seconds for {lengths[0]:,} and {lengths[1]:,} words; the ratio of their costs a word; peak memory")
    for step, cost in whole.items():
        growth = (cost.seconds / lengths[1]) / (short[step].seconds / lengths[0])
        print(f"  {step:20}{short[step].seconds:6.2f}{cost.seconds:7.2f}{growth:7.2f}{cost.megabytes:6.0f} MB")


def check_refusals() -> bool:
    megabyte = 1 << 20
    cases = {
        "300 MB unpacked": ("", " " * megabyte, 300, ""),
        "one run of 200 MB": ("<w:p><w:r><w:t>", "a" * megabyte, 200, "</w:t></w:r></w:p>"),
        "200 MB of text": ("", f"<w:p><w:r><w:t>{'word ' * 2000}</w:t></w:r></w:p>" * 100, 200, ""),
        "2 million paragraphs": ("", "<w:p><w:r><w:t>a</w:t></w:r></w:p>" * 10000, 200, ""),
        "nested a million deep": ("", "<w:p>" * 10000, 100, ""),
    }
    print("Refusals: CPU seconds, peak memory")
    are_refused = True
    for name, (before, piece, count, after) in cases.items():
        with (
            zipfile.ZipFile("bad.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package,
            package.open("word/document.xml", "w") as part,
        ):
            for text in [OPENING, before, *[piece] * count, after, CLOSING]:
                part.write(text.encode())
        cost = stet("import", "bad.docx", "-o", "bad.md")
        are_refused &= cost.status == 2
        print(f"  {name:22}{cost.seconds:6.2f}{cost.megabytes:6.0f} MB  {cost.said.split('. ')[1]}")
    return are_refused


def main() -> int:
    corpus = Path(sys.argv[2]).resolve() / "corpus"
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        passed = check_corpus(corpus / "docx") & check_refusals()
        check_growth(corpus / "books" / "war-and-peace.txt")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
