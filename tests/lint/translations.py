#!/usr/bin/env python3
"""Holds the catalogues against the messages that the source asks for now.

Usage: translations.py WANTED.ts CATALOGUE.ts...

Names each message that is missing, unfinished or empty, whose placeholders differ from the source's, or that
changes a shortcut, and exits 1 if there is any.
"""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree

PLACEHOLDER = re.compile(r"%L?(?:\d\d?|n)")
SHORTCUT = re.compile(r"(?:(?:Ctrl|Alt|Shift|Meta)\+)+\S+|F\d+")
PLURAL_FORMS = 2  # In German and Spanish alike.

Key = tuple[str, str, str]


def messages(path: str) -> dict[Key, ElementTree.Element]:
    """Keys each message as Qt looks it up: by context, source text and disambiguation."""
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def faults(wanted: ElementTree.Element, message: ElementTree.Element | None) -> Iterator[str]:
    translation = None if message is None else message.find("translation")
    if translation is None:
        yield "is missing"
        return
    if state := translation.get("type"):
        yield f"is {state}"
        return
    source = wanted.findtext("source", "")
    forms = [translation]
    if wanted.get("numerus") == "yes":
        forms = translation.findall("numerusform")
        if len(forms) != PLURAL_FORMS:
            yield f"needs {PLURAL_FORMS} plural forms, and has {len(forms)}"
    for text in (form.text or "" for form in forms):
        if not text.strip():
            yield "is empty"
        elif SHORTCUT.fullmatch(source) and text != source:
            yield f"is a shortcut, and was changed to {text!r}"
        elif sorted(PLACEHOLDER.findall(text)) != sorted(PLACEHOLDER.findall(source)):
            yield f"has other placeholders in {text!r}"


def main(paths: list[str]) -> int:
    if len(paths) < 2:
        sys.exit(__doc__)
    wanted = messages(paths[0])
    if not wanted:
        sys.exit(f"{paths[0]} holds no messages")
    status = 0
    for path in paths[1:]:
        catalogue = messages(path)
        for key, message in wanted.items():
            for fault in faults(message, catalogue.get(key)):
                print(f"{path}: {key[0]}: {key[1]!r} {fault}")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
