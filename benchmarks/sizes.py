"""Inputs for each command. A size of 1 is small, 10 is usual and 100 is ten times that."""

from pathlib import Path
from typing import Any

import numpy as np
import trimesh

import interpass


def wall(folder: Path, size: int) -> Path:
    """A titanium U with a layer for each unit of size, and one more."""
    corners = ["X0 Y35", "X0 Y0", "X90 Y0", "X90 Y35"]
    lines = []
    for layer in range(1, size + 2):
        first, *rest = corners if layer % 2 else corners[::-1]
        lines += [f"G0 {first} Z{1.7 * layer:.1f}", "M3", *(f"G1 {own} F450" for own in rest), "M5", "G4 P50"]
    (folder / "path.ngc").write_text("\n".join(lines))
    probes = "".join(f"[[probe]]\nname = 'tc{y}'\nat_mm = [40, {y}, 0]\n" for y in (8, 14, 25))
    path = "file = 'path.ngc'\npower_w = 2100\nbead_width_mm = 6.5\nbead_height_mm = 1.7"
    (folder / "job.toml").write_text(f"material = 'ti6al4v'\n[path]\n{path}\n[output]\nsample_s = 0.25\n{probes}")
    return folder / "job.toml"


def log(folder: Path, size: int, arc: bool = False) -> Path:
    """The wall's, a tenth cooler and with noise."""
    interpass.simulate(wall(folder, size), folder / "log", report=False, progress=False)
    rows = np.genfromtxt(folder / "log/probes.csv", delimiter=",", skip_header=1)
    rows[:, 1:] = 20 + 0.9 * (rows[:, 1:] - 20) + np.random.default_rng(0).normal(0, 0.3, (len(rows), 3))
    header = "time_s,tc8,tc14,tc25"
    if arc:
        burn_s = 160 / 7.5
        rows, header = np.column_stack([rows, rows[:, 0] % (burn_s + 50.017) < burn_s]), f"{header},arc_on"
    np.savetxt(folder / "log.csv", rows, "%.2f", ",", header=header, comments="")
    return folder / "log.csv"


def ribs(folder: Path, size: int) -> Path:
    """An E with a round boss at one corner."""
    high = 3.0 * size
    boxes = [[(0, 0, 0), (7, 80, high)], *([(0, y, 0), (55, y + 7, high)] for y in (0, 36, 73))]
    boss = trimesh.creation.cylinder(11, segment=[(55, 4, 0), (55, 4, high)])
    joined: Any = trimesh.util.concatenate([boss, *(trimesh.creation.box(bounds=own) for own in boxes)])
    joined.export(folder / "part.stl")
    return folder / "part.stl"


def funnel(folder: Path, size: int) -> Path:
    """A wall that leans out by 40°, with about as much metal as its size."""
    high = 12 * size**0.6
    wide = 20 + 0.84 * high
    trimesh.creation.revolve([(20, 0), (26, 0), (wide + 6, high), (wide, high), (20, 0)]).export(folder / "part.stl")
    return folder / "part.stl"


def cloud(folder: Path, size: int) -> Path:
    """A bead that bends."""
    x, y = np.meshgrid(np.arange(0, 11 * size + 40, 0.11), np.arange(-16, 16, 0.13))
    across = np.hypot(x - x.clip(12, 11 * size + 28), y - 2 * np.sin(x / 40))
    z = (2.6 * (1 - (across / 4.2) ** 2)).clip(0) + np.random.default_rng(0).normal(0, 0.03, x.shape)
    np.savetxt(folder / "cloud.xyz", np.column_stack([x.ravel(), y.ravel(), z.ravel()]), "%.3f")
    return folder / "cloud.xyz"


def table(folder: Path, size: int) -> Path:
    wfs, ws, *scatter = np.random.default_rng(7).uniform([4, 3, 0.96, 0.96], [10, 11, 1.04, 1.04], (9 * size, 4)).T
    width, height = 8 * (wfs / ws) ** 0.55 * scatter[0], 3 * (wfs / ws) ** 0.45 * scatter[1]
    header = "wfs_m_min,ws_mm_s,width_mm,height_mm,arc_w"
    rows = np.column_stack([wfs, ws, width, height, 550 * wfs])
    np.savetxt(folder / "beads.csv", rows, "%.3f", ",", header=header, comments="")
    return folder / "beads.csv"


def built(folder: Path, size: int) -> dict[str, Any]:
    """A build of the ribs, and a measurement after its first layer."""
    first = interpass.build(ribs(folder, size + 1), folder / "first", no_thermal=True, progress=False)
    return {"part": folder / "first/job.toml", "after_layer": 1, "touched_mm": [[0.95 * first.rises_mm[1]]]}
