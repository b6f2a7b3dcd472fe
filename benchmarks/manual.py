"""Runs the examples on a page of the manual, as a reader would. Run it as a script to renew the outputs that they show.

A `sh`, `python` or `json` block is run, and a `text` block right after it has lines of what that prints, in order. A
block whose first line is a comment with a file's name is saved as that file.
"""

import contextlib
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import tomllib
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from browser import Studio
from measure import BINARY, ROOT

from interpass import _native

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.DOTALL | re.MULTILINE)
FILE_NAME = re.compile(r"(?:# |\()([\w./-]+\.(?:toml|ngc))\)?\n")
# These build the product, so .ci/run has them word for word.
SETUP = ("cargo install", "cargo test", "pip ")
LEFT_OUT = "..."
LONGEST_LINE = 160
NUMBER = r"-?\d+(?:\.\d+)?"


@dataclass
class Example:
    printed: list[str]
    shown: list[str]
    # Where on the page the shown lines are.
    span: tuple[int, int]


def shell(script: str, is_refused: bool) -> str:
    printed = ""
    for line in script.replace("\\\n", " ").splitlines():
        command = line.partition("  # ")[0].strip().replace("cargo run --release --", "interpass")
        if command.startswith(SETUP):
            assert command in (ROOT / ".ci/run").read_text(), f".ci/run lacks {command}"
        elif command.startswith("interpass studio"):
            studio = Studio(BINARY, Path(shlex.split(command)[2]).absolute())
            with contextlib.ExitStack() as stack, urllib.request.urlopen(studio.address) as page:
                stack.callback(studio.stop)
                assert b"Interpass" in page.read()
        else:
            environment = os.environ | {"PATH": f"{BINARY.parent}{os.pathsep}{os.environ['PATH']}"}
            options: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
            done = subprocess.run(command, shell=True, env=environment, check=False, **options)
            assert done.returncode == 2 * is_refused, f"{command}\n{done.stdout}"
            printed += done.stdout
    return printed


def python(code: str, names: dict[str, Any]) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(code, names)
    return printed.getvalue()


def examples(page: Path, folder: Path) -> Iterator[Example]:
    """Runs each in `folder`, which gets a copy of the checkout's examples."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    names: dict[str, Any] = {}
    with contextlib.chdir(folder):
        for block in BLOCK.finditer(page.read_text()):
            language, code, shown = block.groups("")
            printed = None
            if named := FILE_NAME.match(code):
                Path(named[1]).write_text(code)
            elif language == "toml":
                tomllib.loads(code)
            elif language == "sh":
                printed = shell(code, is_refused=shown.startswith("error"))
            elif language == "python":
                printed = python(code, names)
            elif language == "json":
                printed = _native.run(json.loads(code), None, lambda *_: None).text()
            if printed is not None and block[3] is not None:
                yield Example([line.rstrip() for line in printed.splitlines()], shown.splitlines(), block.span(3))


def is_alike(shown: str, printed: str) -> bool:
    """Another processor may round differently, so numbers need only be within 5 % or their last digit."""

    def parts(line: str) -> tuple[list[str], list[str]]:
        line = re.sub(r"(\d+) h (\d+) min", lambda own: f"{60 * int(own[1]) + int(own[2])} min", line)
        line = re.sub(r"(\d+) min (\d+) s", lambda own: f"{60 * int(own[1]) + int(own[2])} s", line)
        return re.sub(NUMBER, "0", line).split(), re.findall(NUMBER, line)

    def is_near(ours: str, theirs: str) -> bool:
        last_digit = 10 ** -len(ours.partition(".")[2]) if "." in ours else 0
        return abs(float(ours) - float(theirs)) <= max(0.05 * abs(float(ours)), 1.01 * last_digit)

    (words, numbers), (all_words, all_numbers) = parts(shown.removesuffix(LEFT_OUT)), parts(printed)
    is_worded_so = words == (all_words[: len(words)] if shown.endswith(LEFT_OUT) else all_words)
    return is_worded_so and all(map(is_near, numbers, all_numbers))


def missing(example: Example) -> list[str]:
    """The lines that the page shows and the example does not print."""
    rest = iter(example.printed)
    return [own for own in example.shown if own.strip() != LEFT_OUT and not any(is_alike(own, line) for line in rest)]


def renewed(example: Example) -> Iterator[str]:
    """Each shown line becomes the next printed one that starts with the same words. An empty block gets them all."""

    def start(line: str) -> str:
        return re.split(r"\d|  |, |: ", line.lstrip(" .0123456789").removeprefix("s  "))[0].strip()

    rest = iter(example.printed)
    for shown in example.shown or example.printed:
        line = shown if shown.strip() == LEFT_OUT else next(own for own in rest if start(own).startswith(start(shown)))
        yield line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE].rpartition(' ')[0]} {LEFT_OUT}"


def renew(page: Path, folder: Path) -> None:
    text = page.read_text()
    for example in reversed(list(examples(page, folder))):
        if missing(example) or not example.shown:
            first, end = example.span
            text = text[:first] + "".join(f"{line}\n" for line in renewed(example)) + text[end:]
    page.write_text(text)


if __name__ == "__main__":
    from pictures import draw

    for page in [Path(name).absolute() for name in sys.argv[1:]] or PAGES:
        with tempfile.TemporaryDirectory() as scratch:
            renew(page, Path(scratch))
            draw(page, Path(scratch))
