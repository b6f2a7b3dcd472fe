"""Our joints in general-robotics-toolbox, and our rotary G-code in LinuxCNC's own interpreter."""

import subprocess
import sys
import tomllib

import general_robotics_toolbox as rox
import numpy as np
import pandas as pd
import pytest
from conftest import refusal, run
from scipy.spatial.transform import Rotation
from test_programs import CELLS, cell_with, needs_rs274, trace

X, Y, Z = np.eye(3)
ZERO = np.zeros(3)
JOINTS = [f"j{number}_deg" for number in range(1, 7)]
MOUNTING = ("[torch]", "[mounting]\nat_mm = [15, -20, 25]\nangles_deg = [30, 0, 0]\n[torch]")

# As the makers draw them with all joints at 0: each joint's axis, and the step to it from the one before.
IRB_2600ID = (
    [Z, Y, Y, X, Y, X],
    [ZERO, [150, 0, 445], [0, 0, 900], [0, 0, 150], [938, 0, 0], [200, 0, 0], ZERO],
)
KR_8_R2100 = (
    [-Z, Y, Y, -X, Y, -X],
    [ZERO, [160, 0, 520], [980, 0, 0], [0, 0, 220], [935, 0, 0], [80, 0, 0], ZERO],
)


def cone_job(folder, lean_deg=35):
    """A job whose path is a helix up a cone, of which the torch follows the wall."""
    turns, lean = np.linspace(0, 3, 121), np.radians(lean_deg)
    spin, axis = Rotation.from_rotvec(2 * np.pi * turns[:, None] * Z), np.array([np.sin(lean), 0, np.cos(lean)])
    tips, axes = spin.apply(50 * X + (1 + 2 * turns[:, None]) * axis), spin.apply(axis)
    moves = [
        "G1 X{:.3f} Y{:.3f} Z{:.3f} F480 (interpass torch_axis={:.6f},{:.6f},{:.6f})".format(*tip, *own)
        for tip, own in zip(tips, axes, strict=True)
    ]
    (folder / "cone.ngc").write_text("\n".join([moves[0], "M3", *moves[1:61], "M5", "G4 P1", "M3", *moves[61:], "M5"]))
    (folder / "cone.toml").write_text(
        '[path]\nfile = "cone.ngc"\npower_w = 3000\nbead_width_mm = 6\nbead_height_mm = 2\nwfs_m_min = 6\n'
        "[plate]\nmin_mm = [-80, -80, -10]\nmax_mm = [80, 80, 0]\n[part]\nallow_unsupported = true\n"
    )
    return folder / "cone.toml"


def build(folder, cell, *options):
    summary = run("build", cone_job(folder), "--no-thermal", "--out", folder / "out", *cell, *options)
    return summary, pd.read_csv(folder / "out/path.csv")


def pose(table):
    turn = Rotation.from_euler("ZYX", table.get("angles_deg", ZERO), degrees=True)
    return rox.Transform(turn.as_matrix(), np.array(table["at_mm"], float))


def chain(axes, steps):
    return rox.Robot(np.array(axes, float).T, np.array(steps, float).T, [0] * len(axes))


def abb_cell(folder):
    return cell_with("abb-positioner", folder, MOUNTING)


def kuka_cell(folder):
    """Its arm and its positioner both stand askew."""
    machine = (
        '[robot]\nmodel = "KR 8 R2100-2 arc HW"\ntool = { at_mm = [40, 0, 420], angles_deg = [0, 35, 0] }\n'
        "base = { at_mm = [-100, 50, 200], angles_deg = [10, 3, -2] }\n"
        "[positioner]\nunit = 2\naxes = [1, 2]\nbase = { at_mm = [1200, 300, 500], angles_deg = [20, 15, 0] }\n"
        'tilt = { about = "-y", limits_deg = [-95, 95], speed_deg_s = 80 }\n'
        'turn = { about = "-z", limits_deg = [-720, 720], speed_deg_s = 160 }\n'
        "faceplate_height_mm = 150\nfaceplate_mm = 500\n[arc]"
    )
    return cell_with("kuka", folder, MOUNTING, ("[arc]", machine))


@pytest.mark.parametrize(("make_cell", "arm"), [(abb_cell, IRB_2600ID), (kuka_cell, KR_8_R2100)])
def test_our_joints_give_our_path_in_another_library(make_cell, arm, tmp_path):
    _, path = build(tmp_path, make_cell(tmp_path))
    cell = tomllib.loads((tmp_path / "cell.toml").read_text())
    robot, positioner, named = cell["robot"], cell["positioner"], {"x": X, "-y": -Y, "z": Z, "-z": -Z}
    axes = [named[positioner[key]["about"]] for key in ("tilt", "turn")]
    table, arm = chain(axes, [ZERO, ZERO, positioner["faceplate_height_mm"] * Z]), chain(*arm)
    base, tool = pose(robot.get("base", {"at_mm": ZERO})), pose({"at_mm": ZERO, "angles_deg": [0, 90, 0]})
    tool, stand, mounting = tool * pose(robot["tool"]), pose(positioner["base"]), pose(cell["mounting"])
    misses_mm = []
    for _, row in path.iterrows():
        torch = base * rox.fwdkin(arm, np.radians(row[JOINTS].to_numpy(float))) * tool
        part = stand * rox.fwdkin(table, np.radians([row.e1_deg, row.e2_deg])) * mounting
        on_part = part.inv() * torch
        misses_mm.append(np.linalg.norm(on_part.p - [row.x_mm, row.y_mm, row.z_mm]))
        assert np.linalg.norm(-on_part.R @ Z - [row.i, row.j, row.k]) < 1e-4
        assert -torch.R[2, 2] > np.cos(np.radians(3))
    print(f"{len(path)} points, the worst {max(misses_mm):.6f} mm off")
    assert len(path) > 120 and max(misses_mm) < 0.01


def test_a_part_out_of_reach_is_refused_with_its_place(tmp_path):
    cell = cell_with("abb-positioner", tmp_path, ("[1350,", "[2350,"))
    message = refusal("build", cone_job(tmp_path), "--no-thermal", "--out", tmp_path / "out", *cell)
    assert "cell.toml:" in message and "bead 1, in layer 1 at X51 Y0" in message and "reach" in message


def test_rapidchecker_accepts_poses_and_a_positioner(tmp_path):
    summary, _ = build(tmp_path, cell_with("abb-positioner", tmp_path), "--from-bead", 2)
    assert any("Z10 from the faceplate's centre" in own for own in summary["instructions"])
    subprocess.run([sys.executable, "-m", "rapidchecker", "program.mod"], cwd=tmp_path / "out", check=True)
    assert (tmp_path / "out/program.ngc").read_text().startswith("(ABORT")


def head_cell(folder):
    before, rest = (CELLS / "linuxcnc-table.toml").read_text().split("\n[positioner]")
    head = rest[rest.index("# [head]") : rest.index("\n[mounting]")].replace("\n# ", "\n")[2:]
    text = before.replace("# offset_input", "offset_input") + head + rest[rest.index("\n[torch]") :]
    (folder / "cell.toml").write_text(text.replace("400", "1000"))
    return ["--machine", folder / "cell.toml"]


def tip_on_table(x, y, z, a, _, c):
    table = Rotation.from_euler("XZ", [-a, -c], degrees=True)
    return table.inv().apply([x, y, z]) - 60 * Z


def tip_under_head(x, y, z, _, b, c):
    return [x, y, z] - 250 * (Rotation.from_euler("ZY", [c, b], degrees=True).apply(Z) - Z)


@needs_rs274
@pytest.mark.parametrize("kind", ["table", "head"])
def test_linuxcnc_traces_our_rotary_gcode_to_our_path(kind, tmp_path):
    cell = cell_with("linuxcnc-table", tmp_path) if kind == "table" else head_cell(tmp_path)
    tip = tip_on_table if kind == "table" else tip_under_head
    summary, path = build(tmp_path, cell, "--measure-every", 1)
    at, feed, is_on, clock_s, times_s, tips = None, 0, False, 0, [], []
    calls = trace(tmp_path / "out/program.ngc", tmp_path)
    for name, text in calls:
        if name in ("STRAIGHT_FEED", "STRAIGHT_TRAVERSE"):
            to = np.array(text.split(",")[:6], float)
            if is_on:
                # rs274 turns inverse time into a feed: of the slides, or in degrees where they stand still.
                length = np.linalg.norm((to - at)[:3]) or np.linalg.norm((to - at)[3:])
                times_s += [clock_s + share * length / feed for share in (0.5, 1)]
                tips += [tip(*(at + to) / 2), tip(*to)]
                clock_s = times_s[-1]
            at = to
        elif name == "SET_FEED_RATE":
            feed = float(text) / 60
        elif name in ("START_SPINDLE_CLOCKWISE", "STOP_SPINDLE_TURNING"):
            is_on = name.startswith("START")

    welds = path[(path.arc == 1) | (path.arc.shift(-1) == 1)]
    arc_s = (welds.time_s.diff().fillna(0) * welds.arc).cumsum()
    ours = np.transpose([np.interp(times_s, arc_s, welds[key]) for key in ("x_mm", "y_mm", "z_mm")])
    misses_mm = np.linalg.norm(ours - tips, axis=1)
    print(f"the worst point is {misses_mm[1::2].max():.4f} mm off, and between two {misses_mm[::2].max():.4f} mm")
    assert clock_s == pytest.approx(summary["arc_time_s"], rel=1e-4) and not is_on
    assert misses_mm[1::2].max() < 0.01 and misses_mm[::2].max() < 0.03
    assert ("PROGRAM_STOP", "") in calls


def test_simulate_reads_rotary_gcode_only_with_its_cell(tmp_path):
    summary, _ = build(tmp_path, cell_with("linuxcnc-table", tmp_path), "--measure-every", 0)
    job = tmp_path / "out/job.toml"
    job.write_text(job.read_text().replace('"path.ngc"', '"program.ngc"').replace("travel_mm_s", "# "))
    assert "`machine` in [path]" in refusal("simulate", job, "--out", tmp_path / "heat")
    job.write_text(job.read_text().replace("[path]", '[path]\nmachine = "../cell.toml"'))
    heat = run("simulate", job, "--cell-mm", 3, "--out", tmp_path / "heat")
    assert heat["build_time_s"] == pytest.approx(summary["build_time_s"], abs=3)
    assert heat["deposited_mm3"] == pytest.approx(6 * 2 * 8 * summary["arc_time_s"], rel=0.1)
