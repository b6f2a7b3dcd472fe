"""The twin end to end and in real time: a simulated robot waits for its signal, through a real server."""

import contextlib
import itertools
import json
import random
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from cell_servers import MOSQUITTO, Modbus, Mqtt, OpcUa
from conftest import BINARY, run

LIMIT_C, BEAD_S, BEADS, STALE_S = 300, 4, 5, 2
# What the signal may take to go off, beyond the age at which readings are stale. The computer may be busy.
GRACE_S = 1.5
JOB = """[path]
file = "{name}.gcode"
power_w = 3000
bead_width_mm = 6
bead_height_mm = 2
[plate]
min_mm = [-30, -30, -15]
max_mm = [62, 30, 0]
[source]
efficiency = {efficiency}
[interpass]
limit_c = {limit_c}
[output]
sample_s = 0.1
[[probe]]
name = "plate"
at_mm = [16, 9, 0]
"""


def write_job(folder, name, gaps_s, efficiency):
    """A bead after each of the gaps, and a long cooling."""
    lines = ["G21 G90", "G0 X0 Y0 Z2"]
    for bead, gap_s in enumerate(gaps_s):
        lines += [f"G4 P{gap_s:.2f}", f"G0 Z{2 * bead + 2}", "M3", f"G1 X{32 * (1 - bead % 2)} F480", "M5"]
    (folder / f"{name}.gcode").write_text("\n".join([*lines, "G4 P300" * (name == "true"), "M2"]))
    (folder / f"{name}.toml").write_text(JOB.format(name=name, efficiency=efficiency, limit_c=LIMIT_C))
    return folder / f"{name}.toml"


class Cell(threading.Thread):
    """Sends its readings ten times a second, and watches the heartbeat as the manual says that a cell must."""

    def __init__(self, server):
        super().__init__(daemon=True)
        self.server, self.folder, self.twin, self.is_running = server, server.folder, None, True
        self.strikes_s, self.curve, self.spoil = [], ([0], [20]), lambda value_c: value_c
        self.beats_s, self.counting_s, self.forbidden = [], None, []
        (self.folder / "cell.toml").write_text(f"[twin]\nstale_s = {STALE_S}\n{server.wiring()}\n")
        self.job = write_job(self.folder, "planned", [0] + [5] * (BEADS - 1), 0.8)

    def run(self):
        last, noise = 0, random.Random(0)
        while self.is_running:
            now_s = time.monotonic()
            is_on = bool(self.strikes_s) and 0 <= now_s - self.strikes_s[-1] < BEAD_S
            with contextlib.suppress(Exception):
                count = self.server.send(is_on, self.spoil(np.interp(now_s, *self.curve) + noise.gauss(0, 0.2)))
                if count not in (0, last):
                    self.counting_s = self.counting_s if self.is_counting() else time.monotonic()
                    self.beats_s.append(time.monotonic())
                self.counting_s, last = self.counting_s if count else None, count
            time.sleep(0.1)

    def is_counting(self):
        return self.counting_s is not None and time.monotonic() - self.beats_s[-1] < 0.5

    def may_weld(self):
        return self.is_counting() and self.beats_s[-1] - self.counting_s > 0.3

    def start_twin(self, *options):
        command = [BINARY, "twin", self.job, "--machine", self.folder / "cell.toml", "--out", self.folder / "out"]
        with (self.folder / "twin.log").open("a") as log:
            self.twin = subprocess.Popen(
                [*command, "--members", "12", "--json", *options], stdout=subprocess.PIPE, stderr=log
            )

    def said(self):
        return (self.folder / "twin.log").read_text()

    def until(self, holds):
        deadline_s = time.monotonic() + 90
        while not holds():
            assert time.monotonic() < deadline_s and self.twin.poll() is None, self.said()
            time.sleep(0.02)

    def truth(self, strike_s):
        """What would happen if the next bead struck then."""
        gaps_s = [0, *(np.diff([*self.strikes_s, strike_s]) - BEAD_S)]
        return run("simulate", write_job(self.folder, "true", gaps_s, 0.7), "--out", self.folder / "true")

    def await_leave(self):
        self.until(self.may_weld)
        assert self.truth(self.counting_s)["max_interpass_c"] <= LIMIT_C + 5, self.said()

    def weld(self, meanwhile=lambda: None):
        """It takes a second to go down to the part."""
        strike_s = time.monotonic() + 1
        self.truth(strike_s)
        self.strikes_s.append(strike_s)
        rows = pd.read_csv(self.folder / "true/probes.csv")
        self.curve = (self.strikes_s[0] + rows.time_s.to_numpy(), rows.plate.to_numpy())
        time.sleep(max(0, strike_s + 1 - time.monotonic()))
        meanwhile()
        time.sleep(max(0, strike_s + BEAD_S - time.monotonic()))
        self.forbidden.append(("welding", strike_s + GRACE_S, strike_s + BEAD_S))

    @contextlib.contextmanager
    def fault(self, name, within_s=STALE_S + GRACE_S):
        """The signal is on as it begins, must go off, and must come back after it."""
        self.await_leave()
        began_s = time.monotonic()
        yield lambda: time.sleep(within_s + 1) or self.forbidden.append((name, began_s + within_s, time.monotonic()))
        self.until(lambda: self.may_weld() and self.beats_s[-1] > self.forbidden[-1][2] + 1)


def build(cell):
    server, sound = cell.server, cell.spoil
    cell.start_twin()
    cell.until(lambda: "Waiting for the first arc" in cell.said())
    time.sleep(1)
    assert cell.beats_s == []
    cell.weld()
    cell.await_leave()
    cell.weld()
    for name, value_c in [("frozen", None), ("malformed", '{"tc": 2'), ("out of range", 1e6)]:
        with cell.fault(name, STALE_S + GRACE_S + 2 * (name == "frozen")) as last:
            held_c = value_c or float(np.interp(time.monotonic(), *cell.curve))
            cell.spoil = lambda _, held_c=held_c: held_c
            last()
            cell.spoil = sound
    if isinstance(server, Mqtt):
        for name, stamp_s in [("late", lambda: time.time() - 3), ("doubled", None)]:
            with cell.fault(name) as last:
                server.stamp_s = stamp_s or itertools.repeat(time.time()).__next__
                last()
                server.stamp_s = time.time
    else:
        with cell.fault("late") as last:
            server.process.send_signal(signal.SIGSTOP)
            last()
            server.process.send_signal(signal.SIGCONT)

    cell.weld(meanwhile=server.kill)
    server.start()
    cell.await_leave()
    cell.weld()
    with cell.fault("killed", GRACE_S) as last:
        cell.twin.kill()
        last()
        cell.start_twin("--resume")
    cell.weld()
    return json.loads(cell.twin.communicate(timeout=90)[0])


def scenario(kind, folder):
    folder.mkdir()
    cell = Cell(kind(folder))
    cell.server.start()
    cell.start()
    try:
        summary = build(cell)
    finally:
        cell.is_running = False
        cell.twin.kill()
        cell.server.kill()
    wrong = [
        (name, at_s - from_s) for name, from_s, to_s in cell.forbidden for at_s in cell.beats_s if from_s < at_s < to_s
    ]
    assert wrong == [], cell.said()
    assert [bead["bead"] for bead in summary["beads"]] == list(range(1, BEADS + 1)), cell.said()
    assert summary["status"]["phase"] == "finished" and summary["max_interpass_c"] <= LIMIT_C + 5
    assert abs(summary["learnt"][0]["value"] - 0.7) < 0.07
    assert all(words in cell.said() for words in ('the link "cell" is down', "are left out")), cell.said()
    assert kind is not Mqtt or cell.server.topics == {"cell/data", "cell/go"}
    # The record alone gives the same beads, and connects to nothing.
    again = run(
        "twin", cell.job, "--machine", folder / "cell.toml", "--replay", folder / "out/record.csv", "--members", 12
    )
    assert again["beads"] == summary["beads"]


@pytest.mark.skipif(not MOSQUITTO, reason="mosquitto is not installed")
def test_no_wrong_leave_goes_out_through_any_server(tmp_path):
    """The three run side by side, as each mostly waits."""
    with ThreadPoolExecutor(3) as pool:
        runs = {kind.__name__: pool.submit(scenario, kind, tmp_path / kind.__name__) for kind in (Mqtt, Modbus, OpcUa)}
    failures = [ExceptionGroup(name, [own.exception()]) for name, own in runs.items() if own.exception()]
    if failures:
        raise ExceptionGroup("servers", failures)
