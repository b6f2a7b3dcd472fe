"""Distortion and residual stress, against independent solvers and a measured bar."""

import shutil
import subprocess
import sys

import meshio
import numpy as np
import pandas as pd
import pytest
from conftest import ROOT, SHARED, needs_shared, run

SMALL = """material = "steel"
path = { file = "path.ngc", power_w = 2600, bead_width_mm = 6, bead_height_mm = 2 }
plate = { min_mm = [-16, -12, -5], max_mm = [40, 12, 0], supported = true }
source = { front_mm = 4, rear_mm = 7, half_width_mm = 4, depth_mm = 3.5 }
clamp = [
    { kind = "toe", min_mm = [-16, -12, 0], max_mm = [-10, 12, 9] },
    { kind = "toe", min_mm = [34, -12, 0], max_mm = [40, 12, 9] },
]
probe = [
    { name = "start", at_mm = [-16, 0, -5] },
    { name = "middle", at_mm = [12, 0, -5] },
    { name = "end", at_mm = [40, 0, -5] },
    { name = "bead", at_mm = [12, 0, 2] },
]
"""


def released(folder):
    return pd.read_csv(folder / "stress.csv").query("state == 'released'").set_index("name")


@needs_shared
@pytest.mark.parametrize("case", ["stress-pass", "stress-wall"])
def test_a_case_matches_its_reference(case, tmp_path):
    folder = ROOT / "examples/cases" / case
    run("simulate", folder / "job.toml", "--stress", "--out", tmp_path)
    tool = [sys.executable, SHARED / "tools/compare_stress.py", folder, tmp_path / "stress.csv"]
    assert subprocess.run(tool, check=False).returncode == 0


def test_meshio_reads_the_fields_that_the_table_has(tmp_path):
    summary = run("simulate", ROOT / "examples/cases/stress-pass/job.toml", "--stress", "--out", tmp_path)
    grid, corner = meshio.read(tmp_path / "stress.vtu"), released(tmp_path).loc["under_0_2"]
    node = np.linalg.norm(grid.points - [corner.x_mm, corner.y_mm, corner.z_mm], axis=1).argmin()
    assert grid.point_data["released_displacement_mm"][node][2] == pytest.approx(corner.uz_mm, abs=1e-3)
    assert grid.cell_data["released_von_mises_mpa"][0].max() == pytest.approx(summary["released"]["max_stress_mpa"])


@pytest.mark.skipif(not shutil.which("ccx"), reason="ccx is not installed")
def test_calculix_finds_the_same_bow_from_our_deck(tmp_path):
    (tmp_path / "job.toml").write_text(SMALL)
    (tmp_path / "path.ngc").write_text("G0 X0 Y0 Z2\nM3\nG1 X24 F480\nM5\nG4 P30\n")
    run("simulate", tmp_path / "job.toml", "--stress", "--out", tmp_path / "ours")
    deck = run(
        "export", tmp_path / "job.toml", "--format", "calculix", "--stress", "--cell-mm", 3, "--out", tmp_path / "deck"
    )
    for name in ("job", "stress"):
        assert (
            "Job finished"
            in subprocess.run(["ccx", name], cwd=tmp_path / "deck", capture_output=True, text=True, check=True).stdout
        )
    rows = np.loadtxt((tmp_path / "deck/stress.dat").read_text().splitlines()[-4:])
    theirs_mm = {int(node): 1e3 * rise for node, _, _, rise in rows}
    names, weights = ["start", "middle", "end"], [0.5, -1, 0.5]
    their_bow_mm = np.dot([theirs_mm[deck["probe_nodes"][name]] for name in names], weights)
    assert np.dot(released(tmp_path / "ours").uz_mm[names], weights) == pytest.approx(their_bow_mm, rel=0.2)
    # The bead has been hot too, so its top has flowed.
    strains = (tmp_path / "deck/stress.frd").read_text().rsplit(" -4  PE", 1)[1]
    assert float(strains.split(f" -1{deck['probe_nodes']['bead']:10}")[1][:12]) > 0.005


@needs_shared
def test_the_measured_bar_is_near_its_neutron_stresses(tmp_path):
    folder = SHARED / "real/ornl-bar"
    measured, job = pd.read_csv(folder / "neutron.csv"), (folder / "job-clamped.toml").read_text()
    job += "".join(
        f'[[probe]]\nname = "n{row.Index}"\nat_mm = [{row.x_mm}, 0, {row.z_mm}]\n' for row in measured.itertuples()
    )
    (tmp_path / "job.toml").write_text(job.replace("program.gcode", str(folder / "program.gcode")))
    run("simulate", tmp_path / "job.toml", "--stress", "--out", tmp_path / "out")
    error_mpa = np.sqrt(np.mean((released(tmp_path / "out").syy_mpa.to_numpy() - measured.syy_mpa) ** 2))
    print(f"{error_mpa:.1f} MPa RMS")
    assert error_mpa < 110
