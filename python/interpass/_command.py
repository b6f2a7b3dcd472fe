"""Runs a function's arguments as a command line, so that Python and the command share options, numbers and messages."""

from __future__ import annotations

import re
import sys
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypedDict

from . import _native
from ._inputs import Scratch, is_file
from ._results import InterpassWarning, Result

POSITIONAL = {"part", "job", "jobs", "log", "clouds", "table", "surrogate", "histories", "name"}
FILES = POSITIONAL - {"name"} | {"beads", "failed", "metered", "among", "settings", "machine", "calibration", "out"}
# Each of these may be given several times.
LISTS = {"jobs": "job", "clouds": "cloud", "histories": "histories"}
# An option is its keyword without the unit, but for these.
FLAGS = {"cell_mm": "cell-mm", "inputs": "set", "columns": "column", "models": "model", "further_inputs": "input"}
QUIET_S = 1.0


class Common(TypedDict, total=False):
    """What every function takes. `progress` is True, False, or a function of the stage and the share that is done."""

    threads: int | None
    seed: int
    progress: bool | Callable[[str, float], object]


class Bar:
    """A line on stderr, once a call has taken a while."""

    def __init__(self, is_wanted: bool) -> None:
        self.due_s, self.is_shown = time.monotonic() + QUIET_S if is_wanted else float("inf"), False

    def __call__(self, stage: str, share: float) -> None:
        if time.monotonic() > self.due_s:
            self.due_s, self.is_shown = time.monotonic() + 0.2, True
            print(f"\r{stage[:35]:35} {'█' * round(20 * share):░<20} {share:4.0%}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.is_shown:
            print(f"\r{'':62}\r", end="", file=sys.stderr, flush=True)


def flag(keyword: str) -> str:
    return "--" + FLAGS.get(keyword, re.sub(r"_(mm|mm_s|m_min|c|s|w|percent)$", "", keyword).replace("_", "-"))


def files(keyword: str, value: Any, scratch: Scratch) -> list[str]:
    if keyword not in LISTS:
        return [scratch.file(keyword, value)]
    is_list = isinstance(value, list | tuple) and all(
        is_file(own) or not isinstance(own, list | tuple) for own in value
    )
    if not is_list:
        return [scratch.file(LISTS[keyword], value)]
    return [scratch.file(f"{LISTS[keyword]}_{number}", own) for number, own in enumerate(value, 1)]


def option_words(keyword: str, value: Any) -> Iterator[str]:
    if isinstance(value, bool):
        yield from [flag(keyword)] * value
    elif isinstance(value, Mapping):
        yield from (f"{flag(keyword)}={name}={number}" for name, number in value.items())
    else:
        is_one = isinstance(value, str) or not hasattr(value, "__iter__")
        yield from (f"{flag(keyword)}={own}" for own in ([value] if is_one else value))


def run(command: str, arguments: dict[str, Any]) -> Result:
    """`arguments` is the calling function's `locals()`."""
    arguments = dict(arguments)
    arguments |= arguments.pop("common")
    progress, keeps_report = arguments.pop("progress", True), arguments.pop("report", False)
    bar, options, places = Bar(progress is True), list[str](), list[str]()
    with Scratch() as scratch:
        for keyword, value in arguments.items():
            if value is not None:
                own = files(keyword, value, scratch) if keyword in FILES else value
                if keyword in POSITIONAL:
                    places += own if keyword in FILES else [value]
                else:
                    options += option_words(keyword, own)
        words = ["interpass", *command.split(), *options, "--", *places]
        try:
            answer = _native.run(words, keeps_report, progress if callable(progress) else bar)
        except _native.InputError as error:
            raise _native.InputError(scratch.without_folder(str(error))) from None
        finally:
            bar.clear()
        for message in answer.warnings():
            warnings.warn(scratch.without_folder(message), InterpassWarning, stacklevel=3)
    return Result(answer)
