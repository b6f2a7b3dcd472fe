"""The twin on logs, pipes and growing files. `test_twin_links.py` has the servers."""

import json
import shutil
import signal
import subprocess
import time

import pandas as pd
import pytest
import twin
from conftest import BINARY, ROOT, needs_shared, refusal, run

import interpass

EXAMPLE = ROOT / "examples/twin"
JOB, LOG = EXAMPLE / "job.toml", EXAMPLE / "log.csv"
QUICK = ("--members", 12, "--accuracy", "draft")
TABLES = ("probes.csv", "interval.csv", "forecast.csv", "status.csv", "beads.csv")


def replay(log, out, *options):
    run("twin", JOB, "--replay", log, "--out", out, *QUICK, *options)
    return {name: (out / name).read_text() for name in TABLES}


def cell(folder, text):
    (folder / "cell.toml").write_text(f"[twin]\n{text}\n")
    return folder / "cell.toml"


def live(folder, *options, **popen):
    command = [
        BINARY,
        "twin",
        JOB,
        "--machine",
        folder / "cell.toml",
        "--out",
        folder / "out",
        "--json",
        *QUICK,
        *options,
    ]
    return subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return replay(LOG, tmp_path_factory.mktemp("clean"))


@pytest.mark.filterwarnings("ignore::interpass.InterpassWarning")
def test_the_example_learns_what_its_log_was_made_with():
    built = interpass.twin(JOB, replay=pd.read_csv(LOG))
    learnt = {own["name"]: own["value"] for own in built.learnt}
    assert learnt["efficiency"] == pytest.approx(0.68, rel=0.04) and learnt["underside_w_m2k"] == pytest.approx(
        250, rel=0.15
    )
    assert [own["strikes"] for own in built.beads] == [1, 1, 1, 1, 2, 1, 1, 1]
    assert [own["cause"] for own in built.alarms] == ["arc"]
    assert (built.to_pandas().plate - pd.read_csv(LOG).plate).abs().median() < 1


def test_no_row_looks_ahead_or_depends_on_the_threads(clean, tmp_path):
    assert replay(LOG, tmp_path / "one", "--threads", 1) == clean
    for last_s in (41, 93, 225):
        log = pd.read_csv(LOG)
        later = log.time_s > last_s
        log.loc[later, ["plate", "layer_2", "current_a"]] += 30
        log.loc[later, "arc_on"] = 1 - log.arc_on
        log[log.time_s < last_s + 90].to_csv(tmp_path / "log.csv", index=False)
        other = replay(tmp_path / "log.csv", tmp_path / "other")
        for name, until_s in [("probes.csv", last_s), ("forecast.csv", last_s + 60)]:
            theirs, ours = (own[name].splitlines() for own in (other, clean))
            assert theirs[: until_s + 1] == ours[: until_s + 1] and theirs[until_s + 10] != ours[until_s + 10]


def test_a_log_as_people_save_it_gives_the_same(clean, tmp_path):
    log = pd.read_csv(LOG).rename(columns={"arc_on": "Weld On", "plate": "PLATE (°C)", "current_a": "Current (A)"})
    text = log.replace({"Weld On": {0: "off", 1: "ON"}}).to_csv(
        sep=";", decimal=",", index=False, lineterminator="\r\n"
    )
    (tmp_path / "log.csv").write_bytes(f"Wall 7;;\r\n\r\n{text}".encode())
    assert replay(tmp_path / "log.csv", tmp_path / "saved") == clean

    # Through a pipe, a row that is doubled, damaged or out of order is left out too.
    lines = f"Wall 7;;\r\n\r\n{text}".splitlines(keepends=True)
    lines[90:90] = [lines[89], "87;ON;15\0\r\n", "99999;ON;150;20;50;50\r\n", lines[20]]
    cell(tmp_path, 'link.logger = { csv = "-" }')
    summary = json.loads(live(tmp_path, stdin=subprocess.PIPE).communicate("".join(lines))[0])
    assert {name: (tmp_path / "out" / name).read_text() for name in TABLES} == clean
    assert any("standard input:92" in own["message"] for own in summary["alarms"])


def test_it_resumes_on_a_growing_file_after_a_kill_and_a_stop(clean, tmp_path):
    log = pd.read_csv(LOG)
    log = log.assign(flags=4 * log.arc_on + 1, TC1=(10 * log.plate).round()).drop(columns=["arc_on", "plate"])
    lines = log.to_csv(index=False).splitlines(keepends=True)
    mapped = """link.logger = { csv = "growing.csv" }
arc = { link = "logger", column = "flags", bit = 2 }
thermometer = [{ name = "plate", from = { link = "logger", column = "TC1", scale = 0.1 } }]"""
    cell(tmp_path, mapped)
    record = tmp_path / "out/record.csv"

    def grow(rows, process):
        # The last line is only half written.
        (tmp_path / "growing.csv").open("a").write(
            "".join(lines)[(tmp_path / "growing.csv").stat().st_size : len("".join(lines[:rows])) + 3]
        )
        while process.poll() is None and not (record.exists() and record.read_text().count("\n") > rows):
            time.sleep(0.05)
        return process

    (tmp_path / "growing.csv").touch()
    first = grow(150, live(tmp_path))
    assert "another twin" in live(tmp_path, "--resume").communicate()[1]
    first.kill()
    first.communicate()
    record.open("a").write("150,1,15")
    assert "--resume" in live(tmp_path).communicate()[1]
    second = grow(300, live(tmp_path, "--resume"))
    second.send_signal(signal.SIGINT)
    second.communicate()
    assert len(pd.read_csv(tmp_path / "out/beads.csv")) == 5
    assert json.loads(grow(len(lines), live(tmp_path, "--resume")).communicate()[0])["status"]["phase"] == "finished"
    assert (tmp_path / "out/beads.csv").read_text() == clean["beads.csv"]


def test_a_record_of_format_1_opens():
    summary = run("twin", JOB, "--replay", ROOT / "crates/cli/tests/fixtures/twin-record-1.csv", *QUICK)
    assert (summary["first_arc_s"], len(summary["beads"]), len(summary["thermometers"])) == (8.5, 1, 1)


@pytest.mark.parametrize(("old", "new"), [(",", ";"), ("time_s,arc_on", "Time_s,Arc_on")])
def test_a_record_that_was_saved_anew_gives_the_same_build(old, new, tmp_path):
    record = ROOT / "crates/cli/tests/fixtures/twin-record-1.csv"
    (tmp_path / "saved.csv").write_text(record.read_text().replace(old, new))
    ours, theirs = (run("twin", JOB, "--replay", own, *QUICK) for own in (record, tmp_path / "saved.csv"))
    assert (theirs["beads"], theirs["learnt"]) == (ours["beads"], ours["learnt"])


LINK = 'link.plc = { modbus = "127.0.0.1:1" }\n'
ARC = 'arc = { link = "plc", coil = 0 }\n'
PLATE = 'thermometer = [{ name = "plate", from = { link = "plc", register = 4 } }]\n'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no [twin.link]"),
        ('link.plc = { modbus = "127.0.0.1" }', "cell.toml:2: `twin.link.plc.modbus` must be a host and a port"),
        (LINK + PLATE, "needs `arc` or `current`"),
        (LINK + ARC, "needs a thermometer"),
        (LINK + 'arc = { link = "welder", coil = 0 }', "no [twin.link.welder]"),
        (LINK + 'arc = { link = "plc", coil = 0, topic = "a" }', "`twin.arc.topic` has no meaning here"),
        (LINK + 'arc = { link = "plc", regster = 0 }', "nearest known key is `register`"),
        (LINK + ARC + PLATE.replace('"plate"', '"wall"'), "must either be a probe of the job"),
        (LINK + ARC + PLATE + 'may_weld = { to = { link = "plc", register = 9 } }', "could stay on"),
        (LINK + ARC + PLATE + 'may_weld = { to = { link = "plc", register = 4 }, watchdog = true }', "also read"),
        (LINK + ARC + PLATE + 'may_weld = { to = { link = "plc", coil = 9 }, watchdog = true }', "no meaning"),
    ],
)
def test_a_cell_that_cannot_work_is_refused_before_anything_is_opened(text, words, tmp_path):
    assert words in refusal("twin", JOB, "--machine", cell(tmp_path, text), "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_log_that_cannot_work_is_refused(tmp_path):
    assert "--replay" in refusal("twin", JOB)
    log = pd.read_csv(LOG)
    faulty = {
        "arc's signal": log[["time_s", "plate"]],
        "named after a probe": log[["time_s", "arc_on"]],
        "90 days": log.assign(time_s=2e4 * (log.time_s - 1)),
        "log.csv:7": log[:8].assign(plate=[20] * 5 + ["warm"] * 3),
    }
    for words, table in faulty.items():
        table.to_csv(tmp_path / "log.csv", index=False)
        assert words in refusal("twin", JOB, "--replay", tmp_path / "log.csv")


def test_a_program_can_leave_its_waits_to_the_twin(tmp_path):
    machine = shutil.copy(ROOT / "examples/cells/linuxcnc-twin.toml", tmp_path)
    built = run("build", ROOT / "examples/block.stl", "--machine", machine, "--no-thermal", "--out", tmp_path / "out")
    program, plain = ((tmp_path / "out" / name).read_text().splitlines() for name in ("program.ngc", "path.ngc"))
    longest_s = [max(float(line[4:]) for line in own if line.startswith("G4 P")) for own in (program, plain)]
    assert longest_s[0] <= 2 < longest_s[1] and program.count("M66 P1 L3 Q86400") == built["arc_starts"] - 1
    # The job names its cell, whose table is sound. A replay connects to nothing.
    (tmp_path / "log.csv").write_text("time_s,arc_on,plate\n0,0,20\n1,1,20\n2,1,20\n")
    assert run("twin", tmp_path / "out/job.toml", "--replay", tmp_path / "log.csv", *QUICK)["first_arc_s"] == 0.5


@needs_shared
def test_the_measured_bar_is_forecast_a_minute_ahead(tmp_path):
    summary = run("twin", twin.BAR / "job.toml", "--replay", twin.BAR / "log.csv", "--out", tmp_path)
    assert twin.rmse_k(tmp_path / "forecast.csv") <= 5 and summary["alarms"] == []
    assert [round(bead["start_s"], -1) for bead in summary["beads"]] == [150, 1020, 1860, 2770]
    # The field must not chase each sensor, and must do as well on them as a calibration after the fact.
    errors_k = pd.Series([own["rmse_k"] for own in summary["thermometers"]])
    assert 4 < (errors_k**2).mean() ** 0.5 < 8.5
