"""Runs our exported decks in CalculiX, and compares and times the two solvers."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from measure import ROOT, interpass, once, report
from numpy.typing import NDArray

Array = NDArray[np.float64]
AMBIENT_C, SOLID_C = 20, 1400


@dataclass
class Comparison:
    times_s: Array
    ours_c: dict[str, Array]
    theirs_c: dict[str, Array]
    our_cpu_s: float
    their_cpu_s: float

    def errors_percent(self) -> dict[str, float]:
        """Each probe's summed difference over its summed rise, while it has solid metal."""
        errors = {}
        for name, ours in self.ours_c.items():
            solid = np.maximum(ours, self.theirs_c[name]) < SOLID_C
            theirs = self.theirs_c[name][solid]
            errors[name] = float(100 * np.abs(ours[solid] - theirs).sum() / (theirs - AMBIENT_C).sum())
        return errors


def printed_histories(text: str) -> dict[int, Array]:
    """For each node of a .dat file, rows of time and temperature."""
    rows: dict[int, list[tuple[float, float]]] = {}
    for time_s, block in re.findall(r"and time +(\S+)\n([^a-z]*)", text):
        for node, value in re.findall(r"(\d+) +(\S+)", block):
            rows.setdefault(int(node), []).append((float(time_s), float(value)))
    return {node: np.array(history) for node, history in rows.items()}


def compare(job: Path, folder: Path, *export_options: object) -> Comparison:
    ours = interpass("simulate", job, "--out", folder / "ours", repeats=5)
    deck = interpass("export", job, "--format", "calculix", "--out", folder, *export_options, repeats=1).summary
    os.environ["OMP_NUM_THREADS"] = "1"
    theirs = once("env", "--chdir", folder, "ccx", "job")
    if "Job finished" not in theirs.output:
        raise RuntimeError(theirs.output[-2000:])
    printed = printed_histories((folder / "job.dat").read_text())
    rows = np.genfromtxt(folder / "ours/probes.csv", delimiter=",", names=True)
    ours_c = {name: rows[name] for name in deck["probe_nodes"]}
    theirs_c = {name: np.interp(rows["time_s"], *printed[node].T) for name, node in deck["probe_nodes"].items()}
    return Comparison(rows["time_s"], ours_c, theirs_c, ours.cpu_s, theirs.cpu_s)


def run(folder: Path) -> None:
    for case in ("plate-pass", "short-wall"):
        found = compare(ROOT / "examples/cases" / case / "job.toml", folder / case)
        times = f"{1e3 * found.our_cpu_s:.0f} ms of CPU against {found.their_cpu_s:.0f} s"
        ratio, error = found.their_cpu_s / found.our_cpu_s, max(found.errors_percent().values())
        report(f"{case} beside CalculiX", f"{times}, {ratio:.0f} ×; within {error:.1f} %")
