"""The heat solver beside Devito's bare stencil, and how its cost grows with the part."""

from pathlib import Path

import devito_stencil
from measure import ROOT, SHARED, Command, Run, bench, best, command, in_turns, interpass, once, report

CASES = ROOT / "examples/cases"
BRUTE_FORCE_UPDATES = 1.75e12


def wall(folder: Path, case: str, length_mm: int, layers: int) -> Run:
    """A straight wall with the bead, the metal and the cooling of a verification case."""
    lines = (CASES / case / "job.toml").read_text().split("[[probe]]")[0].splitlines()
    corners = {"min_mm": "min_mm = [-30, -40, -12]", "max_mm": f"max_mm = [{length_mm + 30}, 40, 0]"}
    (folder / "job.toml").write_text("\n".join(corners.get(line[:6], line) for line in lines))
    beads = (
        f"G0 X{k % 2 * length_mm} Y0 Z{2 * k}\nM3\nG1 X{(k + 1) % 2 * length_mm} F600\nM5\nG4 P30\n"
        for k in range(1, layers + 1)
    )
    (folder / "path.gcode").write_text("".join(beads))
    return interpass("simulate", folder / "job.toml", "--out", folder / "out")


def run(folder: Path) -> None:
    def simulate(job: Path, *options: object, threads: int = 1) -> Command:
        return command("simulate", job / "job.toml", *options, threads=threads)

    uniform, tube = ("--uniform", "--cell-mm", 1), CASES / "steel-tube"
    out = ("--out", folder / "out")
    devito = devito_stencil.updates_per_cpu_second()
    report("Devito, conduction alone", f"{devito / 1e6:.0f} million updates/s")
    one, two = in_turns(*(simulate(CASES / "steel-wall", *out, *uniform, threads=n) for n in (1, 2)), repeats=7)
    rate = one.summary["cell_updates"] / one.cpu_s
    report("steel-wall, uniform 1 mm", f"{rate / 1e6:.0f} million updates/s, {rate / devito:.2f} × Devito")
    report("the same on two threads", f"{one.wall_s / two.wall_s:.2f} × one")
    report("plate-pass", f"{1e3 * best(*simulate(CASES / 'plate-pass', *out)).cpu_s:.0f} ms of CPU")
    one, two, bare = in_turns(*(simulate(tube, *out, threads=n) for n in (1, 2)), simulate(tube, threads=2), repeats=7)
    report(
        "steel-tube",
        f"{one.cpu_s:.2f} s of CPU, {BRUTE_FORCE_UPDATES / devito / one.cpu_s:.0f} × brute force at Devito's rate",
    )
    report("the same on two threads", f"{two.wall_s:.2f} s, {one.wall_s / two.wall_s:.2f} × one, {two.peak_mb:.0f} MB")
    size_mb, extra = (folder / "out/report.html").stat().st_size / 1e6, 100 * (two.wall_s / bare.wall_s - 1)
    report("its report and tables", f"{size_mb:.1f} MB, {extra:.0f} % of the run")
    report("a clone of it in mid-build", once(bench("clone_cost"), tube / "job.toml").output.strip())
    short, long = (wall(folder, "aluminium-wall", length, 4) for length in (600, 6000))
    report("a 6 m aluminium bar against 0.6 m", f"{long.cpu_s / short.cpu_s:.1f} × the CPU time")
    low, tall = (wall(folder, "steel-wall", 100, layers) for layers in (100, 1000))
    report("1000 layers against 100", f"{tall.cpu_s / low.cpu_s:.1f} × the CPU time")
    if SHARED.is_dir():
        bar = best(*simulate(SHARED / "real/ornl-bar", *out, threads=2))
        report(
            "the ORNL bar on two threads",
            f"{bar.wall_s:.2f} s, {bar.summary['build_time_s'] / bar.wall_s:.0f} × real time",
        )


def run_bracket(folder: Path) -> None:
    part = SHARED / "real/parts/owlunds_topo_shelf.stl"
    built = interpass("build", part, "--allow-unsupported", "--out", folder, threads=2, repeats=1)
    hours = built.summary["build_time_s"] / 3600
    report(
        "the 1.4 m bracket, built on two threads",
        f"{built.wall_s:.0f} s for {hours:.1f} h of building, {built.peak_mb:.0f} MB",
    )
