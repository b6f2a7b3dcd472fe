"""Every command's report, in Chromium, and a build's in Firefox too."""

import csv
import json
import shutil

import numpy as np
import pytest
import trimesh
from conftest import ROOT, run
from playwright.sync_api import expect

WALL = ROOT / "examples/cases/short-wall"
NAME = "</script><b>"


def tilted_job(folder, plate, beads):
    """A job from beads that are each a list of the wire's tip and the torch's axis."""
    lines = ["G21 G90"]
    for number, bead in enumerate(beads, 1):
        lines.append(f"(Layer {number} of {len(beads)})")
        for rank, (tip, axis) in enumerate(bead):
            move = "X{:.3f} Y{:.3f} Z{:.3f}".format(*tip)
            lines.append("(interpass torch_axis={:.5f},{:.5f},{:.5f})".format(*axis))
            lines += [f"G1 {move} F480"] if rank else [f"G0 {move}", "M3"]
        lines += ["M5", "G4 P5"]
    folder.mkdir()
    (folder / "path.gcode").write_text("\n".join(lines))
    path = 'file = "path.gcode"\npower_w = 3000\nbead_width_mm = 6\nbead_height_mm = 2'
    (folder / "job.toml").write_text(f'material = "steel"\n[path]\n{path}\n[plate]\n{plate}\n')
    return folder / "job.toml"


def collar_on_a_pipe(folder):
    """Two rings round a pipe along X, and a bead along it whose torch is 60° from Z."""
    trimesh.creation.annulus(15, 20, segment=[[-30, 0, 0], [30, 0, 0]], sections=64).export(folder / "pipe.stl")
    axes = [np.array([0, np.sin(angle), np.cos(angle)]) for angle in np.radians(np.arange(0, 361, 10))]
    rings = [[(radius * axis, axis) for axis in axes] for radius in (22, 24)]
    along = [(22 * axes[-7] + [x, 0, 0], axes[-7]) for x in (8, 25)]
    return tilted_job(folder / "collar", 'file = "../pipe.stl"', [*rings, along])


def ribs_on_both_sides(folder):
    beads = [[((x, 0, side * z), (0, 0, side)) for x in (-15, 15)] for side in (1, -1) for z in (6, 8, 10)]
    return tilted_job(folder / "ribs", "min_mm = [-30, -20, -4]\nmax_mm = [30, 20, 4]", beads)


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    job, model, probes = folder / "job.toml", folder / "model.json", folder / "simulate/probes.csv"
    job.write_text((WALL / "job.toml").read_text().replace("plate_7", NAME) + "[interpass]\nlimit_c = 100\n")
    shutil.copy(WALL / "path.gcode", folder)
    x, y = np.meshgrid(np.arange(-30, 30, 0.2), np.arange(-12, 12, 0.2))
    z = (np.sqrt((25 - (x - x.clip(-20, 20)) ** 2 - y**2).clip(0)) - 2.5).clip(0)
    np.savetxt(folder / "bead.xyz", np.column_stack([x.ravel(), y.ravel(), z.ravel()]))
    run("simulate", job, "--out", folder / "simulate")
    run("surrogate", "train", probes, "--epochs", 1, "--out", model)
    commands = {
        "build": ["build", ROOT / "examples/housing.stl"],
        "cold": ["build", ROOT / "examples/block.stl", "--no-thermal"],
        "pipe": ["simulate", collar_on_a_pipe(folder)],
        "sides": ["simulate", ribs_on_both_sides(folder)],
        "plan": ["plan", "--width", 8, "--height", 3],
        "beads": ["beads", "compare", "--repeats", 1],
        "scan": ["scan", folder / "bead.xyz"],
        "calibrate": ["calibrate", job, probes],
        "test": ["surrogate", "test", model, probes],
        "forecast": ["surrogate", "forecast", model, probes, "--limit", 100],
    }
    for name, command in commands.items():
        run(*command, "--out", folder / name)
    return folder


@pytest.fixture
def opened(reports, new_page):
    def open_report(name, browser="chromium", width=1200):
        address = (reports / name).as_uri()
        page = new_page(browser, address, width)
        page.goto(f"{address}/report.html")
        return page

    return open_report


@pytest.mark.parametrize(
    "name", ["build", "cold", "simulate", "plan", "beads", "scan", "calibrate", "test", "forecast"]
)
def test_a_report_draws_every_chart_and_fits_a_phone(name, opened):
    page = opened(name, width=380)
    expect(page.locator("header")).to_contain_text("Made by Interpass 0.")
    charts = page.locator(".chart:visible").count()
    expect(page.locator(".chart:visible .xtitle")).to_have_count(charts)
    assert charts > 0 and page.locator("main b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    assert page.locator(".verdict").count() == (name in ("beads", "test", "forecast"))
    # No short table hides a column on a phone, and none at all does on paper.
    hides = "boxes => boxes.some(box => box.scrollWidth > box.clientWidth)"
    assert not page.locator(".scroll:has(.cards)").evaluate_all(hides)
    page.emulate_media(media="print")
    assert not page.locator(".scroll").evaluate_all(hides)


@pytest.mark.parametrize("browser", ["chromium", "firefox", "no-webgl"])
def test_the_slider_grows_the_part_and_a_click_shows_a_history(browser, opened):
    page = opened("simulate", browser)
    assert ("no WebGL" in page.inner_text(".hint")) == (browser == "no-webgl")
    canvas, pictures = page.locator(".view canvas"), set()
    for time in ("0", "23", "59"):
        page.fill(".time", time)
        pictures.add(canvas.evaluate("canvas => canvas.toDataURL()"))
    assert page.inner_text(".clock").startswith("0:00:59") and "layer 3" in page.inner_text(".clock")
    page.select_option(".colouring", "Remelts")
    assert len(pictures | {canvas.evaluate("canvas => canvas.toDataURL()")}) == 4

    box = canvas.bounding_box()
    canvas.click(position={"x": box["width"] / 2, "y": 0.7 * box["height"]})
    assert page.inner_text(".picked h2").endswith(", 0 mm")
    assert 50 < page.evaluate("Math.max(...document.querySelector('.picked .chart').data[0].y)") < 500

    page.click(".play")
    expect(page.locator(".clock")).to_contain_text("layer 2", timeout=60_000)


@pytest.mark.parametrize("browser", ["chromium", "no-webgl"])
def test_a_substrate_is_drawn_and_warms_under_a_tilted_torch(browser, opened):
    page = opened("pipe", browser)
    assert "The substrate is 60 × 40 × 40 mm" in page.inner_text(".hint")
    assert page.inner_text(".clock").endswith("layer 3, torch 60° from Z")
    canvas = page.locator(".view canvas")
    box = canvas.bounding_box()
    canvas.click(position={"x": 0.42 * box["width"], "y": 0.42 * box["height"]})
    _, y, z = (float(mm) for mm in page.inner_text(".picked h2").removeprefix("History at ")[:-3].split(","))
    assert np.hypot(y, z) == pytest.approx(19.5, abs=0.2)
    assert page.evaluate("Math.max(...document.querySelector('.picked .chart').data[0].y)") > 100

    # A ring is seen along its pipe, so it is drawn at its whole length.
    page.fill(".layer-slider", "1")
    expect(page.locator(".layer-name")).to_have_text("Layer 1 of 3")
    assert "torch 0° to 180° from Z. Seen from (1, 0, 0)" in page.inner_text(".layer-sight")
    bead = page.locator(".layers .js-line").first
    width, length = bead.evaluate("line => [parseFloat(line.style.strokeWidth), line.getTotalLength()]")
    assert length / width == pytest.approx(2 * np.pi * 22 / 6, rel=0.01)


def test_the_underside_of_a_plate_has_layers_and_a_torch(opened):
    page = opened("sides")
    assert page.inner_text(".clock").endswith("layer 6, torch 180° from Z")
    page.fill(".layer-slider", "5")
    expect(page.locator(".layer-sight")).to_have_text("Z -8.00 mm, with the torch 180° from Z.")


def test_a_warning_leads_to_its_place_and_its_time(opened, reports):
    page, summary = opened("simulate"), json.loads((reports / "simulate/summary.json").read_text())
    hot = next(own for own in summary["diagnostics"] if own["kind"] == "too_hot")
    canvas, picture = page.locator(".view canvas"), "canvas => canvas.toDataURL()"
    assert {"X", "Y", "Z", "20"} <= set(page.locator(".view text").all_text_contents())
    assert NAME in page.locator(".view .probe title").all_text_contents()
    page.fill(".time", "0")
    page.locator(".warnings li", has_text="interpass limit").get_by_text("Mark 1").click()
    shown = [float(word[1:]) for word in page.inner_text(".place").split()]
    assert np.linalg.norm(np.subtract(shown, hot["place_mm"])) < 3
    layer = summary["max_interpass_layer"]
    assert page.inner_text(".clock").endswith(f"layer {layer}") and f"in layer {layer}, at X" in page.inner_text("dl")
    expect(page.locator(".layer-name")).to_contain_text(f"Layer {layer} of")
    box, pin = canvas.bounding_box(), page.locator(".view .mark").first.bounding_box()
    assert pin["x"] + pin["width"] / 2 == pytest.approx(box["x"] + box["width"] / 2, abs=2)
    near = canvas.evaluate(picture)
    page.click(".reset")
    assert canvas.evaluate(picture) != near

    page.fill(".time", "0")
    strikes_s = [row["start_s"] for row in summary["per_layer"] if row["start_s"] > 0]
    for button, time_s in [*((".later", own) for own in strikes_s), (".earlier", strikes_s[-2])]:
        page.click(button)
        assert float(page.input_value(".time")) == pytest.approx(time_s, abs=0.05)
    page.select_option(".colouring", index=1)
    assert page.locator(".colour-bar div span").all_text_contents() == ["20", "40", "60", "80", "100"]


def test_the_layers_show_their_order_and_all_their_figures_and_agree_with_the_controls_after_back(opened, reports):
    page, rows = opened("build"), list(csv.reader((reports / "build/layers.csv").read_text().splitlines()))
    table = page.locator("section", has=page.get_by_role("heading", name="By layer"))
    assert (table.locator("th").count(), table.locator("tr").count()) == (len(rows[0]), len(rows))
    page.fill(".layer-slider", "3")
    expect(page.locator(".layers .textpoint")).to_have_text(["5", "6"])
    assert page.inner_text(".clock").endswith("bead 6, layer 3")
    path = np.genfromtxt(reports / "build/path.csv", delimiter=",", names=True)
    rib = path[(path["bead"] == 6) & (path["arc"] == 1)]
    traces = {own["name"]: own for own in page.evaluate("document.querySelector('.layers .chart').data")}
    assert traces["End"]["y"][1] == pytest.approx(rib["y_mm"][-1], abs=0.01)
    assert abs(traces["Direction"]["marker"]["angle"][-1]) == pytest.approx(
        180 * (rib["y_mm"][-1] < rib["y_mm"][0]), abs=1
    )

    page.select_option(".colouring", "Remelts")
    page.goto("about:blank")
    page.go_back()
    expect(page.locator(".layer-name")).to_contain_text(f"Layer {page.input_value('.layer-slider')} of")
    assert page.inner_text(".colour-bar > span") == page.input_value(".colouring")
    assert int(page.inner_text(".clock").split(":")[1]) == float(page.input_value(".time")) // 60 % 60


def test_on_a_phone_a_swipe_scrolls_and_the_slider_stays_put(opened):
    page = opened("simulate", width=380)
    places = set()
    for layer in "123":
        page.fill(".layer-slider", layer)
        places.add(page.locator(".layer-slider").evaluate("own => [own.offsetTop, own.offsetWidth].join()"))
    assert len(places) == 1 and "100 °C" in page.locator("dd .tied").all_text_contents()
    touch = page.context.new_cdp_session(page)
    for target in (page.locator(".picked .chart"), page.locator(".view canvas")):
        target.evaluate("own => own.scrollIntoView({block: 'center'})")
        box, before = target.bounding_box(), page.evaluate("scrollY")
        for kind, up in [("touchStart", 0), *(("touchMove", px) for px in range(10, 120, 10)), ("touchEnd", None)]:
            points = [] if up is None else [{"x": 200, "y": box["y"] + box["height"] / 2 - up}]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        assert page.evaluate("scrollY") > before + 50


def test_the_scan_and_the_plan_say_what_their_figures_rest_on(opened):
    page = opened("scan")
    assert {"Cuts", "arc, which gives the size"} <= set(page.locator(".legendtext").all_text_contents())
    expect(page.locator(".annotation-text")).to_have_text(["bead 1"])
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    dashes = (
        page.locator(".chart")
        .last.locator(".scatterlayer .js-line")
        .evaluate_all("all => all.map(own => own.style.strokeDasharray)")
    )
    assert len(set(dashes)) == len(dashes) == 2

    page = opened("plan")
    assert page.inner_text("h1").endswith("1000 mm long") and "EDVP is" in page.inner_text("main")
    assert page.locator(".chosen td").first.inner_text() == page.locator("dd").first.inner_text() + " (chosen)"


def test_channels_that_are_not_drawn_are_named_as_such(reports, tmp_path):
    table = np.genfromtxt(reports / "simulate/probes.csv", delimiter=",", skip_header=1)[:, [0] + [1] * 25]
    header = ",".join(["time_s", *(f"tc{n}" for n in range(25))])
    np.savetxt(tmp_path / "log.csv", table, delimiter=",", header=header, comments="")
    run(
        "surrogate", "forecast", reports / "model.json", tmp_path / "log.csv", "--limit", 100, "--out", tmp_path / "out"
    )
    assert "Only the first 24 of 25 channels are drawn" in (tmp_path / "out/report.html").read_text()


def test_a_probes_name_stays_text_in_its_chart_and_its_csv(opened, reports):
    page = opened("simulate")
    section = page.locator("section", has=page.get_by_role("heading", name="Probes"))
    assert NAME in section.locator(".legendtext").all_text_contents()
    with page.expect_download() as download:
        section.get_by_text("CSV").click()
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    exact = np.genfromtxt(reports / "simulate/probes.csv", delimiter=",", skip_header=1)[:, 1]
    assert [float(row[2]) for row in rows if row[0] == NAME] == pytest.approx(exact, abs=0.06)


def test_beads_are_drawn_at_their_true_width(opened):
    page = opened("simulate")
    page.fill(".layer-slider", "2")
    expect(page.locator(".layer-name")).to_have_text("Layer 2 of 3, Z 4.00 mm")
    bead = page.locator(".layers .js-line").first
    width, length = bead.evaluate("line => [parseFloat(line.style.strokeWidth), line.getTotalLength()]")
    assert width / length == pytest.approx(6 / 30, rel=0.01)


def test_a_chart_is_saved_as_a_picture_and_narrows_for_printing(opened):
    page = opened("plan")
    chart = page.locator(".chart").first
    chart.hover()
    with page.expect_download() as download:
        chart.locator(".modebar-btn").last.click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    picture = chart.locator(".main-svg").first
    on_screen = picture.get_attribute("width")
    for event, width in [("beforeprint", "670"), ("afterprint", on_screen)]:
        page.evaluate("name => dispatchEvent(new Event(name))", event)
        expect(picture).to_have_attribute("width", width)


def test_the_tubes_report_is_under_10_mb(tmp_path):
    run("simulate", ROOT / "examples/cases/steel-tube/job.toml", "--out", tmp_path)
    assert (tmp_path / "report.html").stat().st_size < 10e6
