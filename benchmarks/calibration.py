"""Calibration on the measured bar, and on noisy logs of builds whose values are known."""

from pathlib import Path
from typing import Any

import numpy as np
from measure import ROOT, SHARED, interpass, report

WALL = ROOT / "examples/cases/short-wall"
RANGES = {
    "efficiency": (0.6, 0.9),
    "convection_w_m2k": (8, 40),
    "emissivity": (0.3, 0.8),
    "contact_w_m2k": (200, 2000),
    "table_mass_kg": (1.5, 4),
}
TABLE_KG_PER_MM = 130 * 110 * 7850e-9


def job_text(values: dict[str, float]) -> str:
    cooling = f"convection_w_m2k = {values['convection_w_m2k']}\nemissivity = {values['emissivity']}"
    text = (WALL / "job.toml").read_text().replace("underside_w_m2k = 300", cooling)
    text = text.replace("sample_s = 0.25", "sample_s = 1")
    bottom_mm = -10 - values["table_mass_kg"] / TABLE_KG_PER_MM
    table = f"min_mm = [-50, -55, {bottom_mm}]\nmax_mm = [80, 55, -10]\ncontact_w_m2k = {values['contact_w_m2k']}"
    return f"{text}\n[source]\nefficiency = {values['efficiency']}\n[table]\n{table}\n"


def recover(seed: int, folder: Path) -> list[dict[str, Any]]:
    """Each fitted parameter, with its `truth`. The noise is 1 K; for odd seeds it drifts, and the clock is unknown."""
    random = np.random.default_rng(seed)
    truth = {name: random.uniform(*bounds) for name, bounds in RANGES.items()}
    (folder / "path.gcode").write_text((WALL / "path.gcode").read_text().replace("M2", "G4 P500"))
    (folder / "real.toml").write_text(job_text(truth))
    (folder / "job.toml").write_text(job_text({name: float(np.mean(bounds)) for name, bounds in RANGES.items()}))
    interpass("simulate", folder / "real.toml", "--out", folder / "real", repeats=1)
    rows = np.genfromtxt(folder / "real/probes.csv", delimiter=",", skip_header=1)[:, :4]
    noise, kept = random.normal(0, 1, (len(rows), 3)), 0.7 * (seed % 2)
    for row in range(1, len(rows)):
        noise[row] = kept * noise[row - 1] + np.sqrt(1 - kept**2) * noise[row]
    truth["clock_offset_s"] = random.uniform(0, 30) * (seed % 2)
    rows += np.column_stack([np.full(len(rows), truth["clock_offset_s"]), noise])
    np.savetxt(folder / "log.csv", rows, "%.3f", ",", header="time_s,plate_7,plate_15,under", comments="")
    clock = [] if seed % 2 else ["--offset", 0]
    fit = interpass("calibrate", folder / "job.toml", folder / "log.csv", *clock, threads=2, repeats=1).summary
    return [parameter | {"truth": truth[parameter["name"]]} for parameter in fit["parameters"]]


def is_covered(parameter: dict[str, Any]) -> bool:
    return bool(parameter["interval"][0] <= parameter["truth"] <= parameter["interval"][1])


def run(folder: Path) -> None:
    bar = SHARED / "real/ornl-bar"
    fit = interpass("calibrate", bar / "job.toml", bar / "log.csv", "--out", folder, threads=2, repeats=1)
    report("calibrating the ORNL bar", f"{fit.wall_s:.0f} s for {fit.summary['runs']} runs, {fit.peak_mb:.0f} MB")


def run_clamps(folder: Path) -> None:
    """The same bar with its 28 clamps: with all values free, and then with usual ones for the air and the clamps."""
    bar = SHARED / "real/ornl-bar"
    probes = (bar / "job.toml").read_text().split("[[probe]]", 1)[1]
    job = (bar / "job-clamped.toml").read_text().replace("program.gcode", str(bar / "program.gcode"))
    (folder / "job.toml").write_text(f"{job}[[probe]]{probes}")
    for fixed in ([], ["--fix", "convection,emissivity,clamp"]):
        fit = interpass("calibrate", folder / "job.toml", bar / "log.csv", *fixed, threads=2, repeats=1).summary
        report(f"the error, with {fixed or 'nothing'} fixed", f"{fit['rmse_k']:.1f} K")
        for own in fit["parameters"]:
            low, high = own["interval"]
            report(own["name"], f"{own['value']:.4g}, from {low:.3g} to {high:.3g}{', held' * own['is_held']}")
