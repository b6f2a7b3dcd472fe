"""The bundled surrogate on parts whose shapes it was not trained on, and on a measured log."""

import random
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd
from measure import ROOT, SHARED, command, in_turns, interpass, report

PARTS = SHARED / "real/parts"
BUILDS: dict[str, tuple[object, ...]] = {
    "the housing": (ROOT / "examples/housing.stl",),
    "the housing in AA2319": (ROOT / "examples/housing.stl", "--material", "aa2319"),
    "the housing in Ti-6Al-4V": (ROOT / "examples/housing.stl", "--material", "ti6al4v"),
    "the block in 316L": (ROOT / "examples/block.stl", "--material", "316l"),
    "a public wall in IN718": (PARTS / "transpiler_j_test.stl", "--material", "in718"),
    "a public cylinder": (PARTS / "owlunds_cylinder.stl",),
    "a public tube in 316L": (PARTS / "utk_cylinder_ascii.STL", "--units", "in", "--up", "y", "--material", "316l"),
    "a leaning block": (PARTS / "owlunds_leaning_tower.stl", "--allow-unsupported", "--layers", "flat"),
    "the ORNL bar's shape": (SHARED / "real/ornl-bar/part.stl", "--up", "y"),
}
SOLIDUS_C = {"steel": 1475, "316l": 1397, "aa2319": 543, "ti6al4v": 1605, "in718": 1260}
WAITED_S = (5, 15, 30, 60, 120)
ORNL_PAUSES_S = ((897, 1017), (1762, 1862), (2607, 2768), (3513, 10**6))
ORNL_CHANNELS = [f"Thermocouple {number}" for number in (1, 2, 4, 7, 9)]


@dataclass
class Times:
    """Each forecast's relative error, and whether its interval held. One that gives no time counts as wrong."""

    errors: list[float] = field(default_factory=list)
    held: list[bool] = field(default_factory=list)

    def add(self, log: Path, limit_c: float, true_s: dict[str, float], *options: object) -> None:
        if not true_s:
            return
        found = interpass("surrogate", "forecast", log, "--limit", limit_c, *options, repeats=1).summary["channels"]
        for channel in (own for own in found if own["name"] in true_s):
            own_s, (low_s, high_s) = true_s[channel["name"]], channel["interval_s"] or (0, 0)
            self.errors.append(abs((channel["below_in_s"] or 0) / own_s - 1))
            self.held.append(low_s <= own_s <= high_s)

    def __str__(self) -> str:
        good, middle = np.mean(np.array(self.errors) < 0.15), np.median(self.errors)
        return f"{good:.0%} of {len(self.errors)} within 15 %, half within {middle:.1%}, {np.mean(self.held):.0%} held"


def times_to(limit_c: float, table: pd.DataFrame, now: int) -> dict[str, float]:
    """For each column that is falling at a row, and reaches the limit in 2 s to 10 minutes."""
    found = {}
    for name in table.columns[1:]:
        values = table[name].to_numpy()[now - 1 :]
        if values[0] > values[1] > limit_c and (values <= limit_c).any():
            found[name] = table.time_s.iloc[now - 1 + np.argmax(values[1:] <= limit_c) + 1] - table.time_s.iloc[now]
    return {name: own_s for name, own_s in found.items() if 2 <= own_s <= 600}


def with_ten_probes(folder: Path) -> Path:
    """Seven at random in the deposit, and three in the plate."""
    text, draw = (folder / "job.toml").read_text().split("[[probe]]")[0], random.Random(0)
    plate, path = tomllib.loads(text)["plate"], pd.read_csv(folder / "path.csv")
    welds = path[path.arc == 1]
    places = [
        [row.x_mm, row.y_mm, row.z_mm - row.height_mm / 2] for row in welds.sample(7, random_state=0).itertuples()
    ]
    places += [[draw.uniform(*ends) for ends in zip(plate["min_mm"], plate["max_mm"], strict=True)] for _ in range(3)]
    text += "".join(f'[[probe]]\nname = "p{rank}"\nat_mm = {at}\n' for rank, at in enumerate(places))
    (folder / "probed.toml").write_text(text)
    return folder / "probed.toml"


def add_pauses(job: Path, times: tuple[Times, Times]) -> None:
    """Stops the build at a third, at two thirds and at its end, and forecasts the cooling that follows."""
    beads, cut, log = (
        re.split(r"(?m)(?=^M3)", (job.parent / "program.ngc").read_text()),
        job.parent / "cut",
        job.parent / "log.csv",
    )
    text = job.read_text()
    stopped, limit_c = job.with_name("stopped.toml"), tomllib.loads(text)["interpass"]["limit_c"]
    stopped.write_text(text.replace("program.ngc", "stopped.ngc"))
    for thirds in (1, 2, 3):
        program = "".join(beads[: 1 + max(1, thirds * (len(beads) - 1) // 3)])
        (job.parent / "stopped.ngc").write_text(program[: program.rindex("M5")] + "M5\nG4 P800\n")
        end_s = interpass("simulate", stopped, "--allow-unsupported", "--out", cut, repeats=1).summary["build_time_s"]
        table = pd.read_csv(cut / "probes.csv")
        for now in (int(table.time_s.searchsorted(end_s - 800 + waited_s)) for waited_s in WAITED_S):
            table[: now + 1].dropna(axis=1, how="all").to_csv(log, index=False)
            # A lower limit too, as a build's own is reached within a minute or two.
            for own_c in (limit_c, limit_c / 2):
                times[0].add(log, own_c, times_to(own_c, table, now))
                times[1].add(log, own_c, times_to(own_c, table, now), "--job", stopped)


def run(folder: Path) -> None:
    times, mapes = (Times(), Times()), []
    for rank, (name, options) in enumerate(BUILDS.items()):
        own = folder / str(rank)
        interpass("build", *options, "--out", own, threads=2, repeats=1)
        job = with_ten_probes(own)
        solver, ours = in_turns(
            command("simulate", job, "--allow-unsupported", "--out", own / "solved"),
            command("surrogate", "predict", job, "--allow-unsupported", "--out", own / "predicted"),
        )
        truth, guess = (pd.read_csv(own / f"{kind}/probes.csv").iloc[:, 1:] for kind in ("solved", "predicted"))
        solid = truth.where(truth < SOLIDUS_C[tomllib.loads(job.read_text())["material"]])
        mape = (100 * (guess - solid).abs() / solid).mean()
        mapes += list(mape)
        step = interpass("surrogate", "test", "default", own / "solved/probes.csv", threads=2, repeats=1).summary
        speed = f"{ours.wall_s * 1e3:.0f} ms, {solver.wall_s / ours.wall_s:.1f} × the solver"
        report(name, f"{step['mape'] / step['extrapolation_mape']:.2f} | {mape.mean():.1f}, {mape.max():.1f} | {speed}")
        add_pauses(job, times)
    report("probes under 5 % MAPE", f"{np.sum(np.array(mapes) < 5)} of {len(mapes)}")
    report("times from the log alone", str(times[0]))
    report("times with the job", str(times[1]))


def run_log(folder: Path) -> None:
    """The limits are the readings at set times ahead, as the plate is never as hot as an interpass limit."""
    bar, log, times = SHARED / "real/ornl-bar", folder / "log.csv", (Times(), Times())
    lines = (bar / "log.csv").read_text().splitlines()
    rows = pd.read_csv(bar / "log.csv", skiprows=next(at for at, line in enumerate(lines) if "Thermocouple" in line))
    rows = rows.rename(columns=lambda name: re.sub(r"^(Thermocouple \d+).*", r"\1", name.strip()))
    table = rows[ORNL_CHANNELS].assign(time_s=np.arange(len(rows)))[["time_s", *ORNL_CHANNELS]][1:]
    table.to_csv(log, index=False)
    step = interpass("surrogate", "test", "default", log, repeats=1).summary
    report("one step ahead", ", ".join(f"{key} {own:.4f} %" for key, own in step.items() if key.endswith("mape")))
    interpass("calibrate", bar / "job.toml", bar / "log.csv", "--out", folder, threads=2, repeats=1)
    for start_s, end_s in ORNL_PAUSES_S:
        pause = table[table.time_s < end_s]
        for now in (start_s + waited_s for waited_s in WAITED_S):
            pause[: now + 1].to_csv(log, index=False)
            for later in (now + ahead_s for ahead_s in (30, 60, 120, 300, 600) if now + ahead_s < len(pause)):
                for name in ORNL_CHANNELS:
                    limit_c = pause[name].iloc[later]
                    true_s = times_to(limit_c, pause[["time_s", name]], now)
                    times[0].add(log, limit_c, true_s)
                    times[1].add(log, limit_c, true_s, "--job", folder / "job.toml")
    report("times from the log alone", str(times[0]))
    report("times with the fitted job", str(times[1]))
