"""Written programs in other people's interpreters. .ci/run sets RS274 to LinuxCNC's own."""

import cmath
import json
import math
import os
import re
import shlex
import subprocess
import sys
from itertools import pairwise

import pytest
import shapely
import trimesh
from conftest import ROOT, run

CELLS = ROOT / "examples/cells"
PART = ROOT / "examples/housing.stl"
needs_rs274 = pytest.mark.skipif("RS274" not in os.environ, reason="RS274 is not set")


def trace(program, folder):
    """The moves and dwells that rs274 makes of a program, and the outputs that it switches."""
    (folder / "tools.tbl").write_text("T1 P1 Z0\n")
    command = [*shlex.split(os.environ["RS274"]), "-g", "-t", folder / "tools.tbl", program]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=folder)
    return re.findall(r"([A-Z][A-Z0-9_]+)\((.*)\)", done.stdout)


def cell_with(name, folder, *changes):
    text = (CELLS / f"{name}.toml").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (folder / "cell.toml").write_text(text)
    return ["--machine", folder / "cell.toml"]


def follow(calls):
    """Each arc's line, the seconds with the arc on and in all, and the longest weld between two looks at an input."""
    at, feed, is_on, arc_s, all_s, lines, rapids, unchecked_s = None, 0, False, 0, 0, [], 0, [0]
    for name, text in calls:
        seconds = 0
        if name in ("STRAIGHT_FEED", "STRAIGHT_TRAVERSE", "ARC_FEED"):
            values, rapids = [float(x) for x in text.split(",")], rapids + (name == "STRAIGHT_TRAVERSE")
            points = [values[:3]]
            if name == "ARC_FEED":
                centre, sense = complex(*values[2:4]), values[4]
                start = complex(*at[:2]) - centre
                sweep = sense * (sense * cmath.phase((complex(*values[:2]) - centre) / start) % math.tau)
                turned = [centre + start * cmath.exp(1j * sweep * step / 40) for step in range(1, 41)]
                points = [[point.real, point.imag, values[5]] for point in turned]
            # The clock starts once the torch is over its first point.
            length = sum(math.dist(*ends) for ends in pairwise([at, *points])) if rapids > 2 else 0
            seconds, at = length / (100 if name == "STRAIGHT_TRAVERSE" else feed), points[-1]
            assert is_on == (name != "STRAIGHT_TRAVERSE")
            if is_on:
                lines[-1] += points
                unchecked_s[-1] += seconds
        elif name == "DWELL":
            seconds = float(text)
        elif name == "SET_FEED_RATE":
            feed = float(text) / 60
        elif name == "MESSAGE" and "look" in text:
            unchecked_s.append(0)
        elif name in ("START_SPINDLE_CLOCKWISE", "STOP_SPINDLE_TURNING") or ("AUX_OUTPUT_BIT" in name and text == "0"):
            is_on = name.startswith(("START", "SET"))
            lines += [[at]] * is_on
        arc_s, all_s = arc_s + seconds * is_on, all_s + seconds
    assert not is_on
    return lines, arc_s, all_s, max(unchecked_s)


@needs_rs274
@pytest.mark.parametrize("kind", ["plain", "straight", "parked", "circles"])
def test_linuxcnc_follows_our_path_in_our_time(kind, tmp_path):
    straight = [("[pyrometer]", "[program]\ncircles = false\n[pyrometer]"), ("established", "check_s = 0\nestablished")]
    changes = {"straight": straight, "parked": [*straight, ("# park_mm", "park_mm")], "circles": []}
    cell = cell_with("linuxcnc", tmp_path, *changes[kind]) if kind != "plain" else []
    summary = run("build", PART, "--no-thermal", "--measure-every", 5, "--out", tmp_path, *cell)
    run("export", tmp_path / "job.toml", "--format", "abaqus-events", "--out", tmp_path / "events")
    rows = [[float(x) for x in line.split(",")] for line in (tmp_path / "events/power.inp").read_text().splitlines()]
    ours = [[1e3 * x for x in row[1:4]] for before, row in pairwise(rows) if before[4] and before[1:4] != row[1:4]]
    # rs274 does not show a wait for an input, so each gets a message.
    program = tmp_path / "program.ngc"
    program.write_text(program.read_text().replace("M66 P0", "(MSG, look)\nM66 P0"))
    calls = trace(program, tmp_path)
    lines, arc_s, all_s, unchecked_s = follow(calls)

    assert [name for name, _ in calls].count("PROGRAM_STOP") == 3 and len(lines) == summary["arc_starts"]
    times = (summary["arc_time_s"], summary["build_time_s"])
    if kind == "circles":
        assert (arc_s, all_s) == pytest.approx(times, rel=1e-3) and 1.9 < unchecked_s < 2.01
        assert any(name == "ARC_FEED" for name, _ in calls)
        with pytest.raises(subprocess.CalledProcessError):
            trace(tmp_path / "path.ngc", tmp_path)
        (tmp_path / "plain.ngc").write_text((tmp_path / "path.ngc").read_text().partition("\n")[2])
        planned = follow(trace(tmp_path / "plain.ngc", tmp_path))[0]
        for theirs, own in zip(lines, planned, strict=True):
            assert shapely.hausdorff_distance(shapely.linestrings(theirs), shapely.linestrings(own)) < 0.11
    else:
        assert (arc_s, all_s) == pytest.approx(times, rel=1e-6)
        welded = [point for line in lines for point in line[1:]]
        assert max(math.dist(theirs, own) for theirs, own in zip(welded, ours, strict=True)) < 1e-3


@needs_rs274
@pytest.mark.parametrize("has_cell", [False, True])
def test_linuxcnc_blows_the_jet_through_the_waits_and_only_then(has_cell, tmp_path):
    trimesh.creation.box([50, 6, 12]).export(tmp_path / "wall.stl")
    (tmp_path / "jet.toml").write_text("[part]\nfile = 'wall.stl'\n[jet]\n[interpass]\nlimit_c = 150\n")
    cell = cell_with("linuxcnc-jet", tmp_path) if has_cell else []
    summary = run("build", tmp_path / "jet.toml", "--accuracy", "draft", "--out", tmp_path / "out", *cell)
    calls = trace(tmp_path / "out/program.ngc", tmp_path)
    on, off = [("SET_AUX_OUTPUT_BIT", "2"), ("CLEAR_AUX_OUTPUT_BIT", "2")]
    if not has_cell:
        on, off = [("MIST_ON", ""), ("MIST_OFF", "")]
    starts = [index for index, call in enumerate(calls) if call == on]
    assert starts and calls.index(off) < [name for name, _ in calls].index("STRAIGHT_TRAVERSE")
    assert all(calls[index + 1][0] == "DWELL" and calls[index + 2] == off for index in starts)
    assert sum(float(calls[index + 1][1]) for index in starts) == pytest.approx(summary["dwell_s"], abs=0.1)
    assert follow(calls)[1:3] == pytest.approx((summary["arc_time_s"], summary["build_time_s"]), rel=1e-3)


def with_inputs(folder, before="", **answers):
    """Runs the example cell's program. Each named wait for an input gives its answers in turn, then the last again."""
    run("build", PART, "--no-thermal", "--measure-every", 5, "--out", folder / "out", *cell_with("linuxcnc", folder))
    text = (folder / "out/program.ngc").read_text()
    waits = {"strike": "M66 P0 L3 Q2\n", "check": "M66 P0 L3 Q0.2\n", "offset": "M66 E0 L0\n"}
    for number, (name, wait) in enumerate(waits.items()):
        values, count = answers.get(name, [1 if name != "offset" else 0]), f"#{40 + number}"
        steps = "".join(f"+[{new - old}*[{count} GE {at}]]" for at, (old, new) in enumerate(pairwise(values), 1))
        assert wait in text
        text = text.replace(wait, f"#5399=[{values[0]}{steps}] {count}=[{count}+1]\n")
    (folder / "fed.ngc").write_text(before + text)
    calls = trace(folder / "fed.ngc", folder)
    return calls, [text for name, text in calls if name == "MESSAGE"]


def outputs_left_on(calls):
    states = {text: name.startswith("SET") for name, text in calls if "AUX_OUTPUT_BIT" in name}
    return [output for output, is_on in states.items() if is_on]


@needs_rs274
def test_linuxcnc_tries_a_strike_three_times(tmp_path):
    calls, messages = with_inputs(tmp_path, strike=[1, -1])
    assert calls.count(("SET_AUX_OUTPUT_BIT", "0")) == 1 + 3 and not outputs_left_on(calls)
    assert len(messages) == 1 and "did not strike in bead 2" in messages[0]
    calls, messages = with_inputs(tmp_path, strike=[-1, -1, 1])
    assert len(follow(calls)[0]) == json.loads((tmp_path / "out/summary.json").read_text())[
        "arc_starts"
    ] + 2 and not any("strike" in message for message in messages)


@needs_rs274
def test_linuxcnc_stops_where_the_arc_is_lost(tmp_path):
    calls, messages = with_inputs(tmp_path, check=[1, 1, -1])
    lines, arc_s, *_ = follow(calls)
    assert len(lines) == 1 and arc_s < 6.01 and not outputs_left_on(calls) and "lost in bead 1" in messages[0]


@needs_rs274
def test_linuxcnc_bounds_the_offset_lifts_first_and_keeps_a_touch_off(tmp_path):
    def moves(calls):
        return [[float(x) for x in text.split(",")[:3]] for name, text in calls if name == "STRAIGHT_TRAVERSE"]

    level, _ = with_inputs(tmp_path)
    calls, messages = with_inputs(tmp_path, "G21 G92 Z-100\n", offset=[60, -40, 1.5])
    assert sum("must be within" in message for message in messages) == 2
    assert {text.split(", ")[2] for name, text in calls if name == "SET_G92_OFFSET"} - {"0.0000"} == {"100.0000"}
    assert [text for name, text in calls if name == "SET_G92_OFFSET"][-1].split(", ")[2] == "100.0000"
    first = len(moves(calls[: calls.index(("PROGRAM_STOP", ""))]))
    shifts = [round(theirs[2] - own[2], 3) for theirs, own in zip(moves(calls), moves(level), strict=True)]
    assert set(shifts[:first]) == {0} and set(shifts[first:]) == {1.5}
    assert moves(calls)[first][:2] == moves(calls)[first - 1][:2]


@pytest.mark.parametrize("cell", ["abb-arc", "abb-signals"])
@pytest.mark.parametrize("options", [[], ["--dry-run"], ["--from-bead", 3]], ids=["whole", "dry", "restart"])
def test_rapidchecker_accepts_our_modules(cell, options, tmp_path):
    changes = [("# park_mm", "park_mm"), ("# [cleaning]\n# call", "[program]\nmax_kb = 20\n[cleaning]\ncall")]
    machine = cell_with(cell, tmp_path, *changes * (options != ["--dry-run"]))
    # The checker is slow, so it gets a part of half the height.
    trimesh.load(PART).apply_scale([1, 1, 0.5]).export(tmp_path / "low.stl")
    run("build", tmp_path / "low.stl", "--no-thermal", "--out", tmp_path, *machine, *options)
    modules = sorted(tmp_path.glob("*.mod"))

    def check(modules):
        command = [sys.executable, "-m", "rapidchecker", *(module.name for module in modules)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    done = check(modules)
    assert done.returncode == 0 and (len(modules) > 1) == (options != ["--dry-run"]), done.stdout
    modules[0].write_text(modules[0].read_text().replace("ipOffset := 0;", "ipOffset := 0"))
    assert check(modules[:1]).returncode != 0


def test_rapidchecker_accepts_jobs_and_weave_data(tmp_path):
    trimesh.creation.box([40, 7.5, 4]).export(tmp_path / "wall.stl")
    jobs = "[[job]]" + (CELLS / "abb-jobs.toml").read_text().split("[[job]]", 1)[1]
    machine = cell_with("abb-arc", tmp_path, ("# weave", "weave"), ("crater_percent", "# "), ("# [cleaning]", jobs))
    run("build", tmp_path / "wall.stl", "--width", 6, "--no-thermal", "--out", tmp_path, *machine)
    assert all(word in (tmp_path / "program.mod").read_text() for word in (".sched := 13;", "\\Weave:="))
    subprocess.run([sys.executable, "-m", "rapidchecker", "program.mod"], cwd=tmp_path, check=True)
