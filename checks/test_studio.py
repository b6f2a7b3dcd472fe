"""The studio: real jobs, through the real binary, in real browsers."""

import json
import re
import shlex
import shutil
import subprocess
import threading
import time
import tomllib
from pathlib import Path

import numpy as np
import pytest
import trimesh
from browser import Studio, drop
from conftest import BINARY, ROOT, SHARED, needs_shared, run
from playwright.sync_api import expect

WALL = ROOT / "examples/cases/short-wall"
in_both = pytest.mark.parametrize("browser", ["chromium", "firefox"])


class App:
    """The studio as its user works it."""

    def __init__(self, studio, page):
        self.studio, self.page, self.folder = studio, page, studio.folder
        page.goto(studio.address)
        expect(page.locator(".examples button")).to_have_count(4)

    def form(self, name):
        self.page.locator(".forms").get_by_role("tab", name=name).click()

    def view(self, name):
        self.page.locator(".views").get_by_role("tab", name=name).click()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def field(self, key):
        return self.page.locator(f'[data-key="{key}"]')

    def type(self, key, text, axis=0):
        entry = self.field(key).locator("input").nth(axis)
        entry.fill(str(text))
        entry.press("Enter")

    def choose(self, key, value):
        self.field(key).locator("select").select_option(value)

    def tick(self, key):
        self.field(key).locator("input").click()

    def upload(self, key, file):
        self.field(key).locator("input").set_input_files(file)

    def wait(self, state="done"):
        expect(self.page.locator(".views > header .progress")).to_have_attribute("data-state", state)

    @property
    def path(self):
        return self.folder / self.page.evaluate("new URLSearchParams(location.hash.slice(1)).get('job')")

    def job(self):
        self.wait()
        return tomllib.loads(self.path.read_text())

    def at(self, x, y):
        """A place in the 3D view, from shares of its width and height."""
        box = self.page.locator("canvas").first.bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def check_saving(self):
        """Saves, and finds that the command which the page shows writes the same bytes."""
        self.press("Save")
        command = shlex.split(self.page.locator("dialog code").inner_text())
        out = command.index("--out") + 1
        saved, command[out] = self.folder / command[out], str(self.folder.parent / command[out])
        subprocess.run([BINARY, *command[1:]], cwd=self.folder, check=True, capture_output=True)
        contents = [{file.name: file.read_bytes() for file in Path(own).iterdir()} for own in (saved, command[out])]
        assert contents[0].keys() == contents[1].keys() >= {"report.html", "summary.json"}
        assert [name for name in contents[0] if contents[0][name] != contents[1][name]] == []
        return saved


@pytest.fixture
def studio(tmp_path):
    own = Studio(BINARY, tmp_path / "projects")
    yield own
    own.stop()


@pytest.fixture
def opened(studio, new_page):
    return lambda browser="chromium", width=1300: App(studio, new_page(browser, studio.address, width))


def fin(folder, name="fin.stl"):
    """A wall of 30 × 6 × 6 mm, which builds in a moment."""
    trimesh.creation.box(bounds=[[0, 0, 0], [30, 6, 6]]).export(folder / name, file_type="stl")
    return folder / name


def quick(app, folder):
    """Opens a fin without distortion."""
    (folder / "quick.toml").write_text('# My fin\n[part]\nfile = "fin.stl"\n')
    drop(app.page, folder / "quick.toml", fin(folder))
    app.wait()
    return app


@in_both
def test_a_whole_job_is_what_the_command_builds(browser, opened, tmp_path):
    app, part = opened(browser), tmp_path / "Fin in inches.STL"
    page = app.page
    trimesh.creation.box(bounds=[[0, 0, 0], [1.25, 0.25, 0.2]]).export(part, file_type="stl")
    drop(page, part)
    app.choose("part.units", "in")
    app.choose("part.up", "y")
    expect(page.locator(".group .note").first).to_have_text("31.8 × 5.1 × 6.3 mm")
    app.type("part.at_mm", "100")
    app.press("Copy")
    expect(app.field("part.other.0.at_mm").locator("input").first).to_have_value(re.compile(r"^156\.[78]$"))
    app.type("part.other.0.turn_deg", "90")

    app.form("Beads")
    app.choose("material", "316l")
    for typed, said in [("wide", "is not a number"), ("6,500", "could be either"), ("900", "“Bead width” is 900")]:
        app.type("part.bead_width_mm", typed)
        expect(app.field("part.bead_width_mm").locator(".error")).to_contain_text(said)
    app.type("part.bead_width_mm", "5,5")
    app.form("Heat")
    app.type("interpass.limit_c", 300)
    app.page.get_by_text("Arc and cooling").click()
    app.choose("accuracy", "draft")
    app.form("Cell")
    app.choose("example", "kuka")
    expect(app.field("arc.interlocked").locator(".error")).to_contain_text("standing torch")
    app.tick("arc.interlocked")
    app.wait()

    app.press("Probe")
    page.mouse.click(*app.at(0.5, 0.66))
    app.type("probe.0.name", "<i>TC</i>")
    expect(page.locator(".probe text")).to_have_text(["<i>TC</i>"])
    app.press("Clamp")
    page.mouse.click(*app.at(0.17, 0.56))
    expect(app.field("clamp.0.kind")).to_be_visible()
    job = app.job()
    assert job["part"]["bead_width_mm"] == 5.5 and job["clamp"][0]["min_mm"][2] == 0
    expect(page.locator(".headline")).to_contain_text(re.compile(r"Distortion0\.\d\d\smm"))

    app.press("Save program")
    saved = app.check_saving()
    summary = json.loads((saved / "summary.json").read_text())
    assert (summary["material"], summary["interpass_limit_c"]) == ("316l", 300)
    assert summary["part_mm3"] == pytest.approx(2 * 1.25 * 0.25 * 0.2 * 25.4**3, rel=1e-3)
    assert np.genfromtxt(saved / "probes.csv", delimiter=",", skip_header=1)[:, 1].max() > 30
    with page.expect_download() as download:
        page.get_by_role("link", name="program.src").click()
    assert download.value.path().read_bytes() == (saved / "program.src").read_bytes()


@in_both
def test_nothing_is_lost_by_a_reload_or_a_stopped_server(browser, opened, tmp_path):
    app = quick(opened(browser), tmp_path)
    page, first = app.page, app.path.read_text()
    app.type("part.allowance_mm", 1)
    app.wait()
    app.field("part.top_allowance_mm").locator("input").fill("2")
    page.reload()
    assert app.job()["part"] == {"file": "fin.stl", "allowance_mm": 1, "top_allowance_mm": 2}

    app.studio.stop()
    app.type("part.turn_deg", 45)
    expect(page.get_by_role("alert")).to_contain_text("The studio has stopped")
    app.studio.start()
    assert app.job()["part"]["turn_deg"] == 45
    expect(page.get_by_role("alert")).to_have_count(0)

    page.reload()
    for _ in range(3):
        app.press("Undo")
    app.wait()
    assert app.path.read_text() == first and first.startswith("# My fin")
    app.press("Redo")
    assert app.job()["part"] == {"file": "fin.stl", "allowance_mm": 1}

    app.path.write_text(first + "wire_mm = 1.0\n")
    app.type("part.turn_deg", 10)
    expect(page.get_by_role("alert")).to_contain_text("changed in another window or program")
    assert app.job()["part"] == {"file": "fin.stl", "wire_mm": 1.0}
    app.press("Undo")
    assert app.job()["part"] == {"file": "fin.stl", "allowance_mm": 1}


def test_what_is_saved_is_what_the_forms_show(opened, tmp_path):
    app = quick(opened(), tmp_path)
    page, save = app.page, app.page.get_by_role("button", name="Save", exact=True)
    app.type("part.at_mm", 10)
    app.type("part.at_mm", "5x")
    app.type("part.at_mm", 20, axis=1)
    app.press("Save program")
    expect(page.locator("dialog .failure")).to_contain_text("“Middle” has text that cannot be used")
    assert save.is_disabled()
    app.press("Close")

    app.form("Cell")
    app.choose("example", "linuxcnc")
    app.tick("arc.interlocked")
    app.wait()
    page.fill("textarea", page.input_value("textarea").replace(' P0"', ' P3"'))
    app.press("Save program")
    assert "M64 P3" in (app.check_saving() / "program.ngc").read_text()


@in_both
def test_a_bad_file_gets_its_reason_and_can_be_mended(browser, opened, tmp_path):
    app, cut, notes = opened(browser), tmp_path / "<b>cut.stl", tmp_path / "notes.docx"
    page = app.page
    cut.write_bytes(fin(tmp_path).read_bytes()[:300])
    notes.write_text("no part")
    drop(page, notes)
    expect(page.get_by_role("alert")).to_contain_text("notes.docx cannot start a project")
    assert list(app.folder.iterdir()) == []
    drop(page, cut)
    expect(app.field("part.file").locator(".error")).to_contain_text("<b>cut.stl")
    assert page.locator("b").count() == 0

    app.upload("part.file", fin(tmp_path))
    app.wait()
    app.form("Job")
    for text, said in [("[part\n", "line 1"), ('[part]\nfile = "fin.stl"\nwire = 1\n', "line 3: unknown key `wire`")]:
        page.fill("textarea", text)
        page.locator("textarea").blur()
        expect(page.locator(".failure")).to_contain_text(said)
    app.press("Save program")
    expect(page.locator("dialog .failure")).to_be_visible()
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()


def test_a_change_cancels_the_run_and_so_does_leaving(opened, tmp_path):
    def is_busy():
        def ticks():
            return sum(map(int, Path(f"/proc/{app.studio.process.pid}/stat").read_text().split()[13:15]))

        before = ticks()
        time.sleep(0.5)
        return ticks() > before + 1

    app = opened()
    trimesh.creation.box([300, 300, 100]).export(tmp_path / "cube.stl")
    drop(app.page, tmp_path / "cube.stl")
    for stop in (lambda: app.type("part.turn_deg", 999), lambda: app.page.goto("about:blank")):
        expect(app.page.locator(".views > header .progress")).to_contain_text("Finding the heat")
        assert app.page.locator(".slider").is_visible() and is_busy()
        stop()
        # The run itself would take many minutes.
        assert not all(is_busy() for _ in range(30))
        if app.page.url != "about:blank":
            app.press("Undo")


def test_two_variants_stand_side_by_side(opened, tmp_path):
    app = quick(opened(), tmp_path)
    first = app.path
    app.form("Cell")
    app.choose("example", "abb-arc")
    expect(app.field("torch.travel_mm_s")).to_be_visible()
    app.press("Compare")
    app.press("New variant")
    expect(app.page.locator(".side")).to_have_count(2)
    app.form("Heat")
    app.type("interpass.limit_c", 60)
    app.form("Cell")
    app.type("torch.travel_mm_s", 33)
    app.wait()
    own_s, other_s = (run("build", path)["build_time_s"] for path in (app.path, first))
    rows = app.page.locator(".comparison tr")
    expect(rows.filter(has_text="Interpass limit").locator("td")).to_have_text(["60 °C", "default", ""])
    expect(rows.filter(has_text="Travel speed")).to_contain_text("33 mm/s")
    expect(rows.filter(has_text="Build time").locator("td").nth(1)).to_have_text(f"{other_s:.0f} s")
    assert own_s > other_s + 10 and rows.filter(has_text="Build time").locator("td").last.inner_text().startswith("+")
    assert len(set(app.page.locator("canvas").evaluate_all("all => all.map(own => own.toDataURL())"))) == 2
    assert "interpass" not in tomllib.loads(first.read_text())


def test_gcode_is_simulated_and_a_log_calibrates_it(opened, tmp_path):
    app = opened()
    drop(app.page, WALL / "path.gcode")
    for key, value in [("power_w", 3000), ("bead_width_mm", 6), ("bead_height_mm", 2)]:
        expect(app.field(f"path.{key}").locator(".error")).to_be_visible()
        app.type(f"path.{key}", value)
    app.form("Plate")
    app.tick("output.stress")
    app.form("Heat")
    app.press("Add by coordinates")
    app.type("probe.0.at_mm", 10, axis=1)
    app.wait()
    app.press("Save results")
    app.check_saving()
    app.press("Close")

    real = app.path.with_name("real.toml")
    real.write_text(app.path.read_text() + "\n[source]\nefficiency = 0.65\n")
    run("simulate", real, "--out", tmp_path / "real")
    app.form("Data")
    app.upload("log", tmp_path / "real/probes.csv")
    app.press("Fit")
    app.press("Use these values")
    assert app.job()["source"]["efficiency"] == pytest.approx(0.65, abs=0.02)
    expect(app.page.locator(".fit .chart .xtitle").first).to_be_visible()

    app.form("Parts")
    app.tick("part")
    app.wait()
    app.press("Save program")
    assert "M3" in (app.check_saving() / "program.ngc").read_text()
    app.tick("dry_run")
    expect(app.page.locator("dialog code")).to_have_count(0)
    assert "M3" not in (app.check_saving() / "program.ngc").read_text()


def test_scans_and_tables_become_the_jobs_beads(opened, tmp_path):
    app, clouds = quick(opened(), tmp_path), {}
    x, y = np.meshgrid(np.arange(-30, 30, 0.4), np.arange(-12, 12, 0.2))
    for wfs, ws in [(wfs, ws) for wfs in (4, 5, 6) for ws in (6, 9)]:
        # A parabola whose area is the wire's.
        height = np.sqrt(1.5 * (1.13 * wfs / 0.06 / ws) / 2.8)
        z = height * (1 - (np.hypot(x - x.clip(-20, 20), y) / (1.4 * height)) ** 2).clip(0)
        clouds[tmp_path / f"bead {wfs}, {ws}.xyz"] = wfs, ws
        np.savetxt([*clouds][-1], np.column_stack([x.ravel(), y.ravel(), z.ravel()]), "%.4f")
    app.form("Data")
    app.page.get_by_text("Add scans").locator("input").set_input_files([*clouds])
    for cloud, (wfs, ws) in clouds.items():
        app.type(f"feed of {cloud.name}", wfs)
        app.type(f"speed of {cloud.name}", ws)
    app.press("Measure")
    app.press("Use these beads")
    assert app.job()["part"]["beads"] == "scan/beads.csv"
    assert 4 <= run("build", app.path)["wfs_m_min"] <= 6

    app.upload("table", shutil.copy(app.path.parent / "scan/beads.csv", tmp_path / "trials.csv"))
    app.press("Compare models")
    expect(app.page.locator(".fit .verdict")).to_be_visible()
    app.press("Use these beads")
    assert app.job()["part"]["beads"] == "trials.csv"


def test_each_field_is_a_key_and_shows_its_own_error(opened, tmp_path):
    app = quick(opened(), tmp_path)
    app.form("Job")
    app.page.fill("textarea", app.path.read_text() + "[table]\n[jet]\n")
    app.view("Parts")
    wrong = []
    for form in ("Parts", "Plate", "Beads", "Heat"):
        app.form(form)
        app.page.locator(".form details").evaluate_all("all => all.forEach(own => own.open = true)")
        numbers = app.page.locator(".field:has(> .number)")
        for key in numbers.evaluate_all("all => all.map(own => own.dataset.key)"):
            app.type(key, -9999)
            app.wait("failed")
            wrong += [] if app.field(key).locator(".error").count() else [app.page.inner_text(".failure")]
            app.type(key, "")
    assert wrong == []


@pytest.mark.parametrize("browser", ["chromium", "no-webgl"])
def test_on_a_phone_a_finger_moves_a_part_and_places_a_probe(browser, opened, tmp_path):
    app = quick(opened(browser, width=380), tmp_path)
    page, touch = app.page, app.page.context.new_cdp_session(app.page)

    def swipe(x, y, right, down):
        moves = [("touchMove", [{"x": x + right * share / 8, "y": y + down * share / 8}]) for share in range(1, 9)]
        for kind, points in [("touchStart", [{"x": x, "y": y}]), *moves, ("touchEnd", [])]:
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    page.get_by_role("button", name="Move").tap()
    expect(page.locator(".slider")).to_be_hidden()
    swipe(*app.at(0.5, 0.53), 40, 0)
    expect(app.field("part.at_mm").locator("input").first).to_have_value(re.compile(r"^[23]\d$"))
    middle = app.job()["part"]["at_mm"]
    page.get_by_role("button", name="Probe").tap()
    page.get_by_role("button", name="Reset view").tap()
    page.touchscreen.tap(*app.at(0.5, 0.53))
    expect(app.field("probe.0.name")).to_be_visible()
    assert (np.abs(np.subtract(app.job()["probe"][0]["at_mm"], [*middle, 3])) < [15, 3, 3]).all()

    page.get_by_role("button", name="Look").tap()
    swipe(*app.at(0.5, 0.9), 0, -110)
    assert page.evaluate("scrollY") > 50
    for form in ("Parts", "Plate", "Beads", "Heat", "Cell", "Data", "Job"):
        app.form(form)
        assert page.evaluate("document.documentElement.scrollWidth") <= 380


@in_both
def test_paper_has_the_picture_and_the_figures_and_no_controls(browser, opened, tmp_path):
    app = quick(opened(browser), tmp_path)
    pdf = tmp_path / "page.pdf"
    pdf.write_bytes(app.page.pdf())
    text = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True, check=True).stdout
    assert all(words in text for words in ("quick", "Highest interpass", "Heat balance", "Temperature"))
    assert "Save program" not in text and "Up side" not in text and b"/Image" in pdf.read_bytes()


def test_every_example_builds(opened):
    app = opened()
    for example in ("Housing", "Blocks", "Elbow", "Wall"):
        app.page.locator(".examples b", has_text=example).click()
        expect(app.page.locator(".headline")).to_contain_text(re.compile(r"Highest interpass\d+"))
        assert app.page.locator(".failure").count() == 0
        app.page.click(".home")
    expect(app.page.locator(".projects a")).to_have_count(4)
    assert app.page.locator(".examples img").evaluate_all("all => Promise.all(all.map(own => own.decode()))")


@needs_shared
def test_a_real_step_file_is_refused_on_its_side_and_built_once_it_is_turned(opened):
    app = opened()
    drop(app.page, SHARED / "real/parts/waamfit_ribbed_part.step")
    expect(app.field("part.up").locator(".error")).to_contain_text("lies over air")
    expect(app.page.locator(".view .mark")).to_have_count(1)
    app.choose("part.up", "y")
    expect(app.page.locator(".views > header .progress")).to_have_attribute("data-shown", re.compile("beads|heat"))
    assert int(app.page.text_content(".clock").rpartition("layer ")[2]) > 5


def test_a_build_is_shown_live_and_goes_on_without_its_page(opened, tmp_path):
    app, example = opened(), ROOT / "examples/twin"
    page, lines = app.page, (example / "log.csv").read_text().splitlines(keepends=True)
    (tmp_path / "cell.toml").write_text('[twin.link.logger]\ncsv = "log.csv"\n')
    drop(page, Path(shutil.copy(example / "job.toml", tmp_path / "wall.toml")), example / "path.gcode")
    app.wait()
    (app.path.parent / "log.csv").write_text("".join(lines[:96]))
    app.view("Live")
    app.upload("machine", tmp_path / "cell.toml")
    expect(app.field("machine")).to_contain_text("cell.toml")
    app.press("Follow the cell")
    expect(page.locator(".lamp h1")).to_have_text("Welding bead 3")
    page.reload()
    expect(page.locator(".lamp")).to_be_visible()
    log, is_seen = app.path.parent / "log.csv", threading.Event()
    with log.open("a") as file:
        file.write("".join(lines[96:251]))

    def write_on():
        """The log's clock crawls, so that the lost arc's bead may start for as long as a busy browser needs."""
        for row in range(1, 1000):
            with log.open("a") as file:
                file.write(lines[250].replace("250,", f"{250 + row / 1000},", 1))
            if is_seen.wait(0.2):
                break

    threading.Thread(target=write_on, daemon=True).start()
    expect(page.locator(".lamp.go h1")).to_have_text("Bead 5 may start")
    is_seen.set()
    expect(page.locator(".live .warnings")).to_contain_text("The arc was lost in bead 5")
    page.mouse.click(*app.at(0.5, 0.55))
    expect(page.locator(".live .solid > output")).to_have_text(re.compile(r"There it is 1?\d\d ± \d+"))
    expect(page.locator(".lamp h1")).to_have_text("Bead 5 must wait: a link is down")
    app.press("Stop the twin")
    expect(page.locator(".live > h1")).to_have_text("job.toml as built")
    app.press("Follow the cell")
    expect(page.locator(".live .failure")).to_contain_text("Give “Go on with its record”")
    log.write_text("".join(lines))
    app.tick("resume")
    app.press("Follow the cell")
    expect(page.locator(".live .verdict")).to_have_text(re.compile("Every bead kept its limits"))
    assert len(json.loads((app.path.parent / "out-twin/summary.json").read_text())["beads"]) == 8
