"""Real parts, from mesh to program."""

import beadcover
import pytest
from conftest import ROOT, SHARED, needs_shared, refusal, run

pytestmark = needs_shared
REAL = SHARED / "real"


@pytest.mark.parametrize(
    ("file", "units", "up"),
    [
        (ROOT / "examples/housing.stl", "mm", "z"),
        (REAL / "parts/transpiler_j_test.stl", "mm", "z"),
        (REAL / "parts/owlunds_cylinder.stl", "mm", "z"),
        (REAL / "parts/owlunds_leaning_tower.stl", "mm", "z"),
        (REAL / "parts/owlunds_topo_shelf.stl", "mm", "z"),
        (REAL / "parts/robpath_flange.stl", "mm", "z"),
        (REAL / "parts/utk_cylinder_ascii.STL", "in", "y"),
        (REAL / "ornl-bar/part.stl", "mm", "y"),
        (REAL / "formats/trimesh_tube.obj", "cm", "z"),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_beads_cover_the_part_and_stay_on_it(file, units, up, tmp_path):
    summary = run("build", file, "--units", units, "--up", up, "--no-thermal", "--out", tmp_path)
    mesh = beadcover.upright(file, {"mm": 1, "cm": 10, "in": 25.4}[units], up)
    covered, void, stray = beadcover.measure(mesh, (tmp_path / "program.ngc").read_text(), summary)
    # The bracket's outline has bumps narrower than any bead, which are covered all the same.
    assert covered >= 0.99 and void <= 2 and stray < (0.5 if "topo" in file.name else 0.05)


@pytest.mark.parametrize(("file", "up"), [("parts/owlunds_cylinder.stl", "z"), ("ornl-bar/part.stl", "y")])
def test_a_solid_builds_to_its_limit(file, up, tmp_path):
    built = run("build", REAL / file, "--up", up, "--no-compare", "--out", tmp_path)
    assert 240 < run("simulate", tmp_path / "job.toml")["max_interpass_c"] <= built["interpass_limit_c"] + 2


def test_an_open_surface_is_a_wall_of_one_bead():
    summary = run("build", REAL / "parts/rpi_bent_tube.stl", "--no-thermal")
    assert any("open surfaces" in warning for warning in summary["warnings"]) and summary["layers"] > 20


def test_a_3mf_is_read_in_its_own_unit():
    summary = run("build", REAL / "formats/3mf_cylinder.3mf", "--no-thermal")
    assert summary["layers"] * summary["layer_height_mm"] == pytest.approx(21, abs=2)


def test_step_says_what_to_export():
    assert "Export the part" in refusal("build", REAL / "parts/waamfit_ribbed_part.step")


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("deepug_ss316l.csv", "wfs_m_min"),
        ("krinke_layer_heights.xlsx", "width_mm"),
        ("cwru_bead_heights.xlsx", "width_mm"),
    ],
)
def test_an_incomplete_table_says_what_to_name(file, advice):
    message = refusal("beads", "compare", REAL / "tables" / file)

    assert f"name it `{advice}`" in message
