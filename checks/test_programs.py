"""Written programs in other people's interpreters. .ci/run sets RS274 to LinuxCNC's own."""

import math
import os
import re
import shlex
import subprocess
import sys
from itertools import pairwise

import pytest
from conftest import ROOT, run

CELLS = ROOT / "examples/cells"
PART = ROOT / "examples/housing.stl"


def trace(program, folder):
    """The moves and dwells that rs274 makes of a program, and the outputs that it switches."""
    (folder / "tools.tbl").write_text("T1 P1 Z0\n")
    command = [*shlex.split(os.environ["RS274"]), "-g", "-t", folder / "tools.tbl", program]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=folder)
    return re.findall(r"([A-Z_]+)\((.*)\)", done.stdout)


@pytest.mark.skipif("RS274" not in os.environ, reason="RS274 is not set")
@pytest.mark.parametrize("cell", [[], ["--machine", CELLS / "linuxcnc.toml"]], ids=["plain", "cell"])
def test_linuxcnc_follows_our_path_in_our_time(cell, tmp_path):
    summary = run("build", PART, "--no-thermal", "--measure-every", 5, "--out", tmp_path, *cell)
    run("export", tmp_path / "job.toml", "--format", "abaqus-events", "--out", tmp_path / "events")
    rows = [[float(x) for x in line.split(",")] for line in (tmp_path / "events/power.inp").read_text().splitlines()]
    ours = [row[1:4] for before, row in pairwise(rows) if before[4] and before[1:4] != row[1:4]]
    at, feed, is_on, arc_s, all_s, welded, rapids, stops = None, 0, False, 0, 0, [], 0, 0
    for name, text in trace(tmp_path / "program.ngc", tmp_path):
        seconds = 0
        if name in ("STRAIGHT_FEED", "STRAIGHT_TRAVERSE"):
            to, rapids = [float(x) for x in text.split(",")[:3]], rapids + (name == "STRAIGHT_TRAVERSE")
            # The clock starts once the torch is over its first point.
            seconds = math.dist(at, to) / (feed if name == "STRAIGHT_FEED" else 100) if rapids > 2 else 0
            assert is_on == (name == "STRAIGHT_FEED")
            at, welded = to, [*welded, to] if is_on else welded
        elif name == "DWELL":
            seconds = float(text)
        elif name == "SET_FEED_RATE":
            feed = float(text) / 60
        elif name in ("START_SPINDLE_CLOCKWISE", "STOP_SPINDLE_TURNING") or ("AUX_OUTPUT_BIT" in name and text == "0"):
            is_on = name.startswith(("START", "SET"))
        arc_s, all_s, stops = arc_s + seconds * is_on, all_s + seconds, stops + (name == "PROGRAM_STOP")
    assert not is_on and stops == 3
    assert (arc_s, all_s) == pytest.approx((summary["arc_time_s"], summary["build_time_s"]), rel=1e-6)
    assert max(math.dist(theirs, [1e3 * x for x in own]) for theirs, own in zip(welded, ours, strict=True)) < 1e-3


@pytest.mark.parametrize("cell", ["abb-arc", "abb-signals"])
@pytest.mark.parametrize("options", [[], ["--dry-run"], ["--from-layer", 7]], ids=["whole", "dry", "restart"])
def test_rapidchecker_accepts_our_module(cell, options, tmp_path):
    run("build", PART, "--no-thermal", "--machine", CELLS / f"{cell}.toml", "--out", tmp_path, *options)

    def check():
        command = [sys.executable, "-m", "rapidchecker", "program.mod"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    done = check()
    assert done.returncode == 0, done.stdout
    module = tmp_path / "program.mod"
    module.write_text(module.read_text().replace("ipOffset := 0;", "ipOffset := 0"))
    assert check().returncode != 0
