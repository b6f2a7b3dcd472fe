"""Runs a function's arguments as a request, which is the one that the command makes of its options."""

from __future__ import annotations

import sys
import time
import warnings
from collections.abc import Callable
from typing import Any, TypedDict

from . import _native
from ._inputs import as_cloud, as_job, as_matrix, as_table, plain
from ._results import Result

# The keywords that take a file or its content, and what turns each into a request's input.
INPUTS: dict[str, Callable[[str, Any], Any]] = {
    **dict.fromkeys(["part", "job", "jobs", "machine", "calibration"], as_job),
    **dict.fromkeys(["log", "replay", "table", "beads", "failed", "metered", "among", "settings"], as_table),
    **{"surrogate": as_table, "histories": as_table, "speeds": as_matrix, "clouds": as_cloud, "scan": as_cloud},
    **dict.fromkeys(["substrate", "rise"], lambda _, value: plain(value)),
}
# The inputs that may be given several times, and what messages call one of them.
SEVERAL = {"jobs": "job", "clouds": "cloud", "histories": "histories"}
# The other keywords whose list may be given as its only item.
LISTS = {"fix", "ignore", "spacing_mm", "further_inputs", "models", "columns"}
SWEPT = {"length_mm", "layers", "speed_mm_s", "power_w", "pattern", "parts"}
# Requests keep these keywords in a group of their own.
SOLVER = "solver", {"accuracy", "cell_mm", "uniform", "stress", "vtk", "frames", "report"}
BEAD_MODEL = "bead_model", {"beads", "failed", "metered", "model", "further_inputs", "material", "wire_mm", "seed"}
GROUPS = {
    **dict.fromkeys(["build", "simulate"], SOLVER),
    **dict.fromkeys(["plan", "beads_fit", "beads_predict", "beads_suggest"], BEAD_MODEL),
}
# Every function takes `seed`, but only these workflows do anything random.
SEEDED = {
    "build",
    "twin",
    "scan",
    "plan",
    "beads_fit",
    "beads_predict",
    "beads_suggest",
    "beads_compare",
    "surrogate_train",
    "surrogate_pretrain",
}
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


def option(workflow: str, keyword: str, value: Any) -> Any:
    """A keyword's value as the request takes it."""
    if keyword in SEVERAL:
        convert, name = INPUTS[keyword], SEVERAL[keyword]
        # A list of lists is one cloud.
        if isinstance(value, list | tuple) and not any(isinstance(own, list | tuple) for own in value):
            return [convert(f"{name}_{number}", own) for number, own in enumerate(value, 1)]
        return [convert(name, value)]
    if (workflow, keyword) == ("beads_rise", "table"):
        return as_matrix(keyword, value)
    if keyword in INPUTS:
        return INPUTS[keyword](keyword, value)
    value = plain(value)
    is_list = keyword in LISTS or (workflow == "surrogate_dataset" and keyword in SWEPT)
    return [value] if is_list and not isinstance(value, list) else value


def request_of(workflow: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """The request that some keywords make."""
    request = {key: option(workflow, key, value) for key, value in arguments.items() if value is not None}
    if workflow in GROUPS:
        group, keywords = GROUPS[workflow]
        request[group] = {keyword: request.pop(keyword) for keyword in keywords & request.keys()}
    return {workflow: request}


def run(workflow: str, arguments: dict[str, Any]) -> Result:
    """`arguments` is the calling function's `locals()`."""
    arguments = dict(arguments)
    arguments |= arguments.pop("common")
    progress, threads = arguments.pop("progress", True), arguments.pop("threads", None)
    if workflow not in SEEDED:
        arguments.pop("seed", None)
    request, bar = request_of(workflow, arguments), Bar(progress is True)
    try:
        answer = _native.run(request, threads, progress if callable(progress) else bar)
    finally:
        bar.clear()
    for warning in answer.warnings():
        warnings.warn(warning, stacklevel=3)
    return Result(answer)
