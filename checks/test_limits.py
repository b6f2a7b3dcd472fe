"""Files that are too large or that lie, wrong values, and writes that fail, all under caps on memory and time."""

import io
import os
import re
import resource
import shutil
import signal
import struct
import subprocess
import zipfile

import openpyxl
import pytest
from conftest import BINARY, ROOT, run

WALL = ROOT / "examples/cases/short-wall"
JOB = "[path]\nfile = 'path.ngc'\npower_w = 3000\nbead_width_mm = 6\nbead_height_mm = 2\n"
PCD = "VERSION 0.7\nFIELDS x y z\nSIZE 4 4 4\nTYPE F F F\nWIDTH {0}\nHEIGHT 1\nPOINTS {0}\nDATA {1}\n"
PLY = b"ply\nformat binary_little_endian 1.0\nelement vertex 190000000\n"
PLY += b"property float x\nproperty float y\nproperty float z\nend_header\n"


def capped(*arguments, limit=(resource.RLIMIT_AS, 800 << 20), ignored=()):
    def prepare():
        resource.setrlimit(limit[0], (limit[1], limit[1]))
        for number in ignored:
            signal.signal(number, signal.SIG_IGN)

    words = [BINARY, *map(str, arguments), "--threads", "1"]
    return subprocess.run(words, capture_output=True, text=True, timeout=10, preexec_fn=prepare, check=False)


def zipped(name, chunks):
    data = io.BytesIO()
    with (
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(name, "w", force_zip64=True) as entry,
    ):
        for chunk in chunks:
            entry.write(chunk)
    return data.getvalue()


def far_cells():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in range(1, 1_000_000, 500):
        book.active.cell(row, 16384, 1)
    book.save(data)
    return data.getvalue()


def nested_3mf():
    uses = (f"<component objectid='{level}'/>" * 10 for level in range(12))
    objects = "".join(f"<object id='{n}'><components>{own}</components></object>" for n, own in enumerate(uses, 1))
    corners = "<vertex x='0' y='0' z='0'/><vertex x='9' y='0' z='0'/><vertex x='0' y='9' z='9'/>"
    mesh = f"<mesh><vertices>{corners}</vertices><triangles><triangle v1='0' v2='1' v3='2'/></triangles></mesh>"
    resources = f"<resources><object id='0'>{mesh}</object>{objects}</resources>"
    model = f"<model>{resources}<build><item objectid='12'/></build></model>"
    return zipped("3D/3dmodel.model", [model.encode()])


TOO_MUCH = {
    "count.stl": ("build", lambda: bytes(80) + struct.pack("<I", 4_000_000_000) + bytes(100)),
    "nested.3mf": ("build", nested_3mf),
    "bomb.3mf": ("build", lambda: zipped("3D/3dmodel.model", [b" " * (1 << 20)] * 2100)),
    "huge.obj": ("build", lambda: b"v 0 0 0\nv 9e5 0 0\nv 0 9e5 0\nv 0 0 9e5\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n"),
    "count.pcd": ("scan", lambda: PCD.format(150_000_000, "binary").encode() + bytes(24)),
    "packed.pcd": (
        "scan",
        lambda: PCD.format(150_000_000, "binary_compressed").encode() + struct.pack("<II", 8, 1_800_000_000) + bytes(8),
    ),
    "count.ply": (
        "scan",
        lambda: PLY,
    ),
    "cells.csv": ("beads compare", lambda: b"wfs_m_min,ws_mm_s,width_mm,height_mm\n" + b"5,5,7,2\n" * 5_100_000),
    "rows.csv": ("beads compare", lambda: b"wfs_m_min,ws_mm_s,width_mm,height_mm\n" + b"5,5,7,2\n" * 100_001),
    "far.xlsx": ("beads compare", far_cells),
    "bomb.xlsx": ("beads compare", lambda: zipped("xl/sharedStrings.xml", [b" " * (1 << 20)] * 600)),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_file_past_a_limit_is_refused_quickly(name, tmp_path):
    command, content = TOO_MUCH[name]
    (tmp_path / name).write_bytes(content())
    done = capped(*command.split(), tmp_path / name)
    assert done.returncode == 2 and name in done.stderr, done.stderr


def test_a_file_of_over_2_gib_is_not_read(tmp_path):
    with (tmp_path / "cloud.pcd").open("wb") as file:
        file.truncate(3 << 30)
    assert "2 GiB" in capped("scan", tmp_path / "cloud.pcd").stderr


@pytest.mark.parametrize(
    ("gcode", "more", "cause"),
    [
        ("G4 P9000000", "", "days"),
        ("", "[plate]\nmin_mm = [-9e4, -9e4, -500]\nmax_mm = [9e4, 9e4, 0]", "cells"),
        ("G4 P500000", "[output]\nsample_s = 0.001", "sample_s"),
    ],
)
def test_a_job_past_a_limit_is_refused_quickly(gcode, more, cause, tmp_path):
    (tmp_path / "path.ngc").write_text(f"G0 X0 Y0 Z2\nM3\nG1 X30 F360\nM5\n{gcode}\n")
    (tmp_path / "job.toml").write_text(JOB + more)
    done = capped("simulate", tmp_path / "job.toml", "--out", tmp_path / "out")
    assert done.returncode == 2 and cause in done.stderr, done.stderr


CLAMP = "[[clamp]]\nkind = 'toe'\nmin_mm = [-20, -20, 0]\nmax_mm = [-10, -10, 5]\n"
BLOCK = f"file = '{ROOT / 'examples/block.stl'}'\n"
PROBES = "".join(f"[[probe]]\nname = 'tc{number}'\nat_mm = [10, 9, 0]\n" for number in range(201))
WIDE_LOG = f"time_s,arc_on,{','.join(f'tc{number}' for number in range(201))}\n"
WIDE_LOG += "".join(f"{time_s},{int(time_s > 2)}{',20' * 201}\n" for time_s in range(6))


@pytest.mark.parametrize(
    ("command", "job", "log", "cause"),
    [
        ("simulate job.toml --stress", JOB + CLAMP * 1001, "", "1000"),
        ("build job.toml", f"[part]\n{BLOCK}" + f"[[part.other]]\n{BLOCK}" * 200, "", "200"),
        ("twin job.toml --replay log.csv", JOB + PROBES, WIDE_LOG, "200"),
        ("twin job.toml --replay log.csv", JOB + PROBES, "time_s,arc_on,tc0\n0,0,20\n1,1,20\n9e6,0,20\n", "days"),
        ("surrogate predict job.toml", f"{JOB}[plate]\nmin_mm = [-9e3, -9e3, -9]\nmax_mm = [9e3, 9e3, 0]", "", "large"),
        ("export job.toml --format calculix --cell-mm 0.05 --out deck", JOB, "", "elements"),
    ],
    ids=["clamps", "parts", "thermometers", "days", "lumps", "elements"],
)
def test_each_workflow_refuses_quickly_past_its_limit(command, job, log, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"job.toml": job, "log.csv": log, "path.ngc": "G0 X0 Y0 Z2\nM3\nG1 X30 F360\nM5\n"}.items():
        (tmp_path / name).write_text(text)
    done = capped(*command.split())
    assert done.returncode == 2 and cause in done.stderr, done.stderr


def test_a_step_file_of_over_200_mb_is_refused_quickly(tmp_path):
    (tmp_path / "part.step").write_bytes((ROOT / "examples/lug.step").read_bytes() + b" " * 210_000_000)
    done = capped("build", tmp_path / "part.step")
    assert done.returncode == 2 and "200 MB" in done.stderr, done.stderr


@pytest.mark.parametrize("wrong", ["nan", "-1e9", "1e30"])
def test_every_wrong_number_in_a_job_is_refused_at_its_line(wrong, tmp_path):
    shutil.copy(WALL / "path.gcode", tmp_path / "path.ngc")
    steel = "[material]\nbase = 'steel'\ndensity_kg_m3 = 7850\nconductivity_w_mk = 40\nspecific_heat_j_kgk = 500\n"
    lines = f"""{JOB}travel_mm_s = 100\ntorch_gap_mm = 0\nwfs_m_min = 5\n{steel}latent_heat_j_kg = 2e5\nsolidus_c = 1400
liquidus_c = 1500\n[plate]\nthickness_mm = 10\npreheat_c = 50\n[table]\nthickness_mm = 20\ncontact_w_m2k = 500
[source]\nefficiency = 0.8\nfront_mm = 4\nrear_mm = 8\nhalf_width_mm = 4\ndepth_mm = 3\nfront_fraction = 1
[cooling]\nambient_c = 20\nconvection_w_m2k = 15\nemissivity = 0.5\nunderside_w_m2k = 9
[interpass]\nlimit_c = 250\nmin_c = 10\n[output]\nsample_s = 1""".splitlines()
    missed = []
    for number, line in enumerate(lines):
        if key := re.fullmatch(r"(\w+) = [\d.e]+", line):
            (tmp_path / "job.toml").write_text(
                "\n".join([*lines[:number], f"{key[1]} = {wrong}", *lines[number + 1 :]])
            )
            done = capped("simulate", tmp_path / "job.toml")
            if done.returncode != 2 or key[1] not in done.stderr or f"job.toml:{number + 1}:" not in done.stderr:
                missed.append((key[1], done.returncode, done.stderr))
    assert not missed, "\n".join(map(str, missed))


@pytest.mark.parametrize("is_killed", [False, True], ids=["full disk", "killed"])
def test_a_write_that_fails_midway_leaves_earlier_outputs_whole(is_killed, tmp_path):
    part = ROOT / "examples/block.stl"
    run("build", part, "--no-thermal", "--out", tmp_path)
    before = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    # The program fits under this size, and the report does not.
    limits = {"limit": (resource.RLIMIT_FSIZE, 500_000), "ignored": [] if is_killed else [signal.SIGXFSZ]}
    done = capped("build", part, "--no-thermal", "--dwell", 7, "--out", tmp_path, **limits)

    assert done.returncode == (-signal.SIGXFSZ if is_killed else 1) and (is_killed or "report.html" in done.stderr)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir() if file.is_file()} == before
    assert (sorted(os.listdir(tmp_path)) == sorted(before)) != is_killed
    run("build", part, "--no-thermal", "--out", tmp_path)
    assert sorted(os.listdir(tmp_path)) == sorted(before)


@pytest.mark.parametrize("cell", ["linuxcnc", "abb-signals", "kuka"])
def test_a_files_name_cannot_become_an_instruction(cell, tmp_path):
    programs = []
    for name in ("plain", 'a)\nM3\n";MoveL p1;\r!END (b'):
        shutil.copy(ROOT / "examples/block.stl", tmp_path / f"{name}.stl")
        machine = ROOT / f"examples/cells/{cell}.toml"
        run("build", tmp_path / f"{name}.stl", "--no-thermal", "--machine", machine, "--out", tmp_path / "out")
        programs.append("".join(file.read_text() for file in sorted(tmp_path.glob("out/program.*"))).splitlines())
    changed = [line for plain, line in zip(*programs, strict=True) if plain != line]
    assert changed and all(re.fullmatch(r" *[(!;] ?Interpass program for [\w .-]+\)?", line) for line in changed)


def test_a_scans_name_cannot_become_a_formula(tmp_path):
    rows = (
        f"{x / 2} {y / 5} {max(0, 2 - (y / 15) ** 2) * (abs(x) < 30)}\n" for x in range(-50, 50) for y in range(-60, 60)
    )
    (tmp_path / "=cmd().xyz").write_text("".join(rows))
    run("scan", tmp_path / "=cmd().xyz", "--out", tmp_path / "out")
    assert (tmp_path / "out/beads.csv").read_text().splitlines()[1].startswith("'=cmd")
