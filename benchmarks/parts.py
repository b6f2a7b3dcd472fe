"""What a second thread gains, and what solids take to build."""

from pathlib import Path

from measure import ROOT, SHARED, command, in_turns, once, report

FAULTS, REAL = SHARED / "faults/parts", SHARED / "real"


def run_threads(folder: Path) -> None:
    jobs = {
        "steel-tube": ("simulate", ROOT / "examples/cases/steel-tube/job.toml"),
        "the ORNL bar": ("simulate", REAL / "ornl-bar/job.toml"),
        "the housing": ("build", ROOT / "examples/housing.stl"),
        "a 50 mm cube": ("build", FAULTS / "cube50.stl"),
    }
    for name, arguments in jobs.items():
        one, two = in_turns(*(command(*arguments, "--out", folder / "out", threads=threads) for threads in (1, 2)))
        report(name, f"{one.cpu_s:.2f} s of CPU; {one.wall_s / two.wall_s:.2f} × on two threads")


def run_rules(folder: Path) -> None:
    """What solids take by each interpass rule."""
    solids = [FAULTS / "cube50.stl", FAULTS / "flange.stl", REAL / "parts/owlunds_cylinder.stl"]
    for part, up in [*((solid, "z") for solid in solids), (REAL / "ornl-bar/part.stl", "y")]:
        for rule in ("pass", "layer"):
            built = once(*command("build", part, "--up", up, "--interpass-rule", rule, threads=2)).summary
            figure = f"{built['build_time_s'] / 3600:.2f} h, {built['arc_starts']} ignitions"
            report(f"{part.name} by {rule}", f"{figure}, onto {built['max_run_onto_c']:.0f} °C")
