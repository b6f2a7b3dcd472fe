"""The interpass limit on solids, by probes under the path."""

import numpy as np
import pytest
import trimesh
import underpath
from conftest import SHARED, needs_shared, run
from manifold3d import CrossSection, Manifold


@needs_shared
@pytest.mark.parametrize(
    ("file", "up"),
    [
        ("faults/parts/cube50.stl", "z"),
        ("faults/parts/flange.stl", "z"),
        ("real/parts/owlunds_cylinder.stl", "z"),
        ("real/ornl-bar/part.stl", "y"),
    ],
)
def test_probes_confirm_the_limit_on_every_pass(file, up, tmp_path):
    built = run("build", SHARED / file, "--up", up, "--out", tmp_path)
    assert 240 < built["max_interpass_c"] <= built["interpass_limit_c"] + 2
    excesses = underpath.excesses(tmp_path, run)
    print(f"{file}: {len(excesses)} probes, at most {np.nanmax(excesses):+.1f} % of the rise")
    assert np.isnan(excesses).mean() < 0.02 and -3 < np.nanmax(excesses) < 3


def test_the_probes_do_see_an_unbroken_fill(tmp_path):
    run("build", SHARED / "faults/parts/cube50.stl", "--interpass-rule", "layer", "--out", tmp_path)
    assert np.nanmax(underpath.excesses(tmp_path, run, count=100)) > 50


def small_solid(seed):
    """A lug with a level hole, or a boss that flares. Their layers are small rings and short fills."""
    random = np.random.default_rng(seed)
    radius, thickness, hole = random.uniform([16, 8, 4], [28, 18, 11])
    if seed % 2:
        return Manifold.cylinder(12, radius - 7, radius - 7 + hole / 2, 48)
    outline = CrossSection.circle(radius, 48) + CrossSection.square([2 * radius, radius]).translate([-radius, -radius])
    return (outline - CrossSection.circle(hole, 48)).extrude(thickness).rotate([90, 0, 0])


@pytest.mark.parametrize("seed", range(24))
def test_a_small_solid_keeps_the_limit_by_default(seed, tmp_path):
    mesh = small_solid(seed).to_mesh()
    trimesh.Trimesh(mesh.vert_properties, mesh.tri_verts).export(tmp_path / "part.stl")
    built = run("build", tmp_path / "part.stl", "--accuracy", "draft", "--allow-unsupported")
    assert built["max_interpass_c"] < 255, built["warnings"]
