"""Every command on a small input, a usual one and ten times that, through each interface that has it."""

import json
import os
import subprocess
import time
import urllib.request
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import measure
from browser import Studio
from flags import POSITIONAL, flag
from measure import ROOT, report
from sizes import built, cloud, funnel, log, ribs, table, wall

import interpass
from interpass._request import request_of

Arguments = dict[str, Any]
POSITIONER = ROOT / "examples/cells/abb-positioner.toml"
# By what the table calls it: the command, and its arguments for a folder and a size.
COMMANDS: dict[str, tuple[str, Callable[[Path, int], Arguments]]] = {
    "`build`": ("build", lambda at, size: {"part": ribs(at, size)}),
    "with `--stress`": ("build", lambda at, size: {"part": ribs(at, size), "stress": True}),
    "on a positioner": ("build", lambda at, size: {"part": funnel(at, size), "machine": POSITIONER}),
    "of a correction": ("build", built),
    "`simulate`": ("simulate", lambda at, size: {"job": wall(at, size)}),
    "`calibrate`": ("calibrate", lambda at, size: {"job": wall(at, size), "log": log(at, size)}),
    "`twin`": ("twin", lambda at, size: {"job": wall(at, size), "replay": log(at, size, arc=True)}),
    "`export`": ("export", lambda at, size: {"job": wall(at, size), "format": "calculix"}),
    "`scan`": ("scan", lambda at, size: {"clouds": cloud(at, size)}),
    "`plan`": ("plan", lambda at, size: {"width_mm": 7.5, "height_mm": 2.9, "beads": table(at, size)}),
    "`beads fit`": ("beads fit", lambda at, size: {"table": table(at, size)}),
    "`beads compare`": ("beads compare", lambda at, size: {"table": table(at, size)}),
    "`surrogate dataset`": ("surrogate dataset", lambda at, size: {"jobs": wall(at, size)}),
    "`surrogate train`": ("surrogate train", lambda at, size: {"histories": log(at, size)}),
    "`surrogate test`": ("surrogate test", lambda at, size: {"surrogate": "default", "histories": log(at, size)}),
    "`surrogate forecast`": (
        "surrogate forecast",
        lambda at, size: {"surrogate": "default", "log": log(at, size), "limit_c": 40},
    ),
    "`surrogate predict`": ("surrogate predict", lambda at, size: {"job": wall(at, size)}),
}


def in_command(command: str, arguments: Arguments) -> measure.Run:
    def word(key: str, value: Any) -> str:
        if key in POSITIONAL:
            return str(value)
        return flag(key) if value is True else f"{flag(key)}={value[0][0] if key == 'touched_mm' else value}"

    return measure.interpass(*command.split(), *map(word, arguments, arguments.values()), threads=2, repeats=1)


def in_python(command: str, arguments: Arguments) -> float:
    function: Any = interpass
    for word in command.split():
        function = getattr(function, word)
    start = time.perf_counter()
    function(**arguments, threads=2, progress=False)
    return time.perf_counter() - start


def in_rust(command: str, arguments: Arguments) -> float:
    request = json.dumps(request_of(command.replace(" ", "_"), arguments))
    environment = os.environ | {"RAYON_NUM_THREADS": "2"}
    return float(subprocess.check_output([measure.bench("request"), request], env=environment))


def in_studio(command: str, arguments: Arguments) -> float | None:
    """Until its server has sent the last picture. A correction and the researcher's commands are not in the studio."""
    folder = Path(arguments["out"]).parent
    own = {key: value.name if isinstance(value, Path) else value for key, value in arguments.items() if key != "out"}
    if command == "build" and "after_layer" not in own:
        (folder / POSITIONER.name).write_bytes(POSITIONER.read_bytes())
        machine = f"machine = '{POSITIONER.name}'" if "machine" in own else ""
        job = f"[part]\nfile = '{own['part']}'\n{machine}\n[output]\nstress = {json.dumps('stress' in own)}"
        (folder / "job.toml").write_text(job)
    elif command not in ("simulate", "calibrate", "scan", "beads compare"):
        return None
    route, order = "run", dict[str, Any](job="job.toml")
    if command not in ("build", "simulate"):
        route, order = "fit", {"request": request_of(command.replace(" ", "_"), own), "out": "fit"}
    studio = Studio(measure.BINARY, folder)
    try:
        asked = urllib.request.Request(f"{studio.address}api/{route}", json.dumps(order).encode())
        asked.add_header("content-type", "application/json")
        start = time.perf_counter()
        with urllib.request.urlopen(asked) as answer:
            last = answer.read().splitlines()[-1]
        assert b"done" in last.lower(), last
        return time.perf_counter() - start
    finally:
        studio.stop()


def cell(command: str, arguments: Arguments, folder: Path) -> str:
    """The best of some turns. Each run gets a new `out`."""
    runs, others_s = list[measure.Run](), list[list[float | None]]()
    while len(runs) < 9 and sum(run.wall_s for run in runs) < 1:
        first, *others = (arguments | {"out": folder / f"out{len(runs)}-{way}"} for way in range(4))
        runs.append(in_command(command, first))
        others_s.append([way(command, own) for way, own in zip((in_rust, in_python, in_studio), others, strict=True)])
    best = min(runs, key=lambda run: run.wall_s)
    ratios = [f"{min(filter(None, own)) / best.wall_s:.1f}" for own in zip(*others_s, strict=True) if own[0]]
    return f"{best.wall_s:.2g} s, {best.peak_mb:.0f} MB ({', '.join(ratios)})"


def run(folder: Path) -> None:
    warnings.simplefilter("ignore", interpass.InterpassWarning)
    for row, (name, (command, arguments)) in enumerate(COMMANDS.items()):
        cells = []
        for size in (1, 10, 100):
            (own := folder / f"{row}-{size}").mkdir()
            cells.append(cell(command, arguments(own, size), own))
        report(name, " | ".join(cells))
