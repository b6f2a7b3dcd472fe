"""What stress costs beside the thermal run and beside CalculiX, and what compensation gains."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import trimesh
from measure import ROOT, SHARED, Run, command, in_turns, interpass, once, report
from numpy.typing import NDArray

Array = NDArray[np.float64]
CASES = ROOT / "examples/cases"
PLACES_PER_BEAD = 13


def beside_heat(name: str, job: Path) -> Run:
    heat, stress = in_turns(command("simulate", job), command("simulate", job, "--stress"), repeats=1)
    report(name, f"{stress.cpu_s:.1f} s, {stress.cpu_s / heat.cpu_s:.0f} × the thermal run, {stress.peak_mb:.0f} MB")
    return stress


def copied(case: str, folder: Path, path: Path | None = None) -> Path:
    """A case whose material takes what it lacks from the built-in steel."""
    text = (CASES / case / "job.toml").read_text().replace("[material]", '[material]\nbase = "steel"')
    (folder / "job.toml").write_text(text.replace("path.gcode", str(path or CASES / case / "path.gcode")))
    return folder / "job.toml"


def run(folder: Path) -> None:
    once(*command("build", ROOT / "examples/housing.stl", "--stress", "--accuracy", "draft", "--out", folder / "own"))
    housing = folder / "own/job.toml"
    housing.write_text(housing.read_text().replace('"draft"', '"normal"'))
    beside_heat("the housing", housing)
    beside_heat("steel-tube", copied("steel-tube", folder))
    beside_heat("the ORNL bar", SHARED / "real/ornl-bar/job-clamped.toml")
    times_s = []
    for layers in (6, 60):
        beads = (
            f"G0 X{100 * (n % 2)} Y0 Z{2 * n + 2}\nM3\nG1 X{100 - 100 * (n % 2)} F480\nM5\nG4 P40\n"
            for n in range(layers)
        )
        (folder / "wall.ngc").write_text("".join(beads))
        times_s.append(
            interpass("simulate", copied("stress-wall", folder, folder / "wall.ngc"), "--stress", repeats=1).cpu_s
        )
    report("60 layers over 6", f"{times_s[1] / times_s[0]:.1f} × the CPU time")


def frd_rows(frd: Path, nodes: dict[str, int]) -> list[str]:
    """The rows of a stress.csv, from CalculiX's results. Their columns have fixed widths."""
    found = {}
    for block in frd.read_text().split("1PSTEP")[1:]:
        lines = block.splitlines()
        values = {int(line[3:13]): line[13:] for line in lines if line.startswith(" -1")}
        found[int(lines[0].split()[2]), lines[2].split()[1]] = values
    last = max(found)[0]
    return [
        f"{name},{state},{1e3 * float(found[step, 'DISP'][node][24:36])},"
        f"{float(found[step, 'STRESS'][node][:12]) / 1e6}"
        for state, step in (("clamped", last - 2), ("released", last))
        for name, node in nodes.items()
    ]


def compared(case: Path, table: Path) -> tuple[bool, str]:
    tool = [sys.executable, SHARED / "tools/compare_stress.py", case, table]
    found = subprocess.run(list(map(str, tool)), capture_output=True, text=True, check=False)
    return found.returncode == 0, found.stdout.replace(" of the allowance", "").strip()


def beside_calculix(case: Path, cells_mm: list[float], folder: Path) -> None:
    """Takes ever finer decks, until one passes the comparison that our defaults pass."""
    for cell_mm in cells_mm:
        deck, name = folder / f"{case.name}{cell_mm}", f"{case.name} in CalculiX, on bricks of {cell_mm} mm"
        export = ("export", case / "job.toml", "--format", "calculix", "--stress", "--cell-mm", cell_mm, "--out", deck)
        nodes = once(*command(*export)).summary["probe_nodes"]
        try:
            theirs_s = sum(once("env", "-C", deck, "OMP_NUM_THREADS=1", "ccx", own).cpu_s for own in ("job", "stress"))
        except RuntimeError:
            report(name, "does not converge")
            continue
        (deck / "stress.csv").write_text("\n".join(["name,state,uz_mm,sxx_mpa", *frd_rows(deck / "stress.frd", nodes)]))
        passes, shares = compared(case, deck / "stress.csv")
        ours = interpass("simulate", case / "job.toml", "--stress", "--out", deck / "ours", repeats=5)
        report(name, f"{theirs_s:.0f} s, {theirs_s / ours.cpu_s:.0f} × our {ours.cpu_s:.2f} s; {shares}")
        if passes:
            break


def run_calculix(folder: Path) -> None:
    beside_calculix(CASES / "stress-pass", [8, 6, 5, 4.5, 4, 3], folder)
    # Finer decks of the wall would take hours.
    beside_calculix(CASES / "stress-wall", [8], folder)


def run_bracket(folder: Path) -> None:
    part = SHARED / "real/parts/owlunds_topo_shelf.stl"
    built = once(*command("build", part, "--allow-unsupported", "--stress", "--out", folder, threads=2))
    report(
        "the bracket's build with stress", f"{built.wall_s:.0f} s, {built.cpu_s:.0f} s of CPU, {built.peak_mb:.0f} MB"
    )


def along_beads(build: Path) -> tuple[Array, Array]:
    """Even places along every bead's top, and for each the directions in which the part has a surface there."""
    path = np.genfromtxt(build / "path.csv", delimiter=",", names=True)
    xyz, places, normals = np.column_stack([path[f"{axis}_mm"] for axis in "xyz"]), [], []
    for bead in np.unique(path["bead"][path["arc"] == 1]):
        rows = np.flatnonzero((path["bead"] == bead) & (path["arc"] == 1))
        points = xyz[np.r_[rows[0] - 1, rows]]
        along = np.r_[0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()]
        for share in np.linspace(0, 1, PLACES_PER_BEAD):
            row = min(np.searchsorted(along, share * along[-1], "right"), len(along) - 1)
            ahead = (points[row] - points[row - 1]) / (along[row] - along[row - 1])
            is_end = share in (0, 1) and np.linalg.norm(points[0] - points[-1]) > 1
            places.append([np.interp(share * along[-1], along, points[:, axis]) for axis in range(3)])
            normals.append(
                [np.cross(ahead, [0, 0, 1]), ahead * is_end, [0, 0, path["layer"][rows[0]] == path["layer"].max()]]
            )
    return np.array(places), np.array(normals, float)


def deviation_mm(build: Path, nominal: Path) -> float:
    """The largest, by a fine run that has probes along the beads, once the part is aligned to fit best."""
    (laid, _), (meant, normals) = along_beads(build), along_beads(nominal)
    job = re.sub("sample_s = .*", "sample_s = 100", (build / "job.toml").read_text().split("[[probe]]")[0])
    job += "".join(f'[[probe]]\nname = "p{n}"\nat_mm = {at.tolist()}\n' for n, at in enumerate(laid - [0, 0, 0.5]))
    (build / "probed.toml").write_text(job)
    once(
        *command(
            "simulate", build / "probed.toml", "--stress", "--accuracy", "fine", "--out", build / "fine", threads=2
        )
    )
    moved = np.loadtxt(build / "fine/stress.csv", delimiter=",", skiprows=1 + len(laid), usecols=(5, 6, 7))
    off = np.einsum("pnk,pk->pn", normals, laid + moved - meant).ravel()
    rigid = np.concatenate([normals, np.cross(meant[:, None], normals)], axis=2).reshape(-1, 6)
    return float(np.abs(off - rigid @ np.linalg.lstsq(rigid, off)[0]).max())


def run_compensation(folder: Path) -> None:
    rib = trimesh.creation.box(bounds=[[0, 0, 0], [300, 6, 20]])
    ring = trimesh.creation.annulus(47, 53, 16, sections=96).apply_translation([0, 0, 8])
    for name, part in (("a rib", rib), ("a ring", ring)):
        part.export(folder / "part.stl")
        plain, bent = folder / name, folder / f"{name}, compensated"
        once(*command("build", folder / "part.stl", "--stress", "--out", plain, threads=2))
        once(*command("build", folder / "part.stl", "--compensate", "--out", bent, threads=2))
        before, after = deviation_mm(plain, plain), deviation_mm(bent, plain)
        report(name, f"{before:.2f} mm, and {after:.2f} compensated: {before / after:.1f} × less")
