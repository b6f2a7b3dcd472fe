"""The twin on the measured bar, on the steel tube, and on simulated builds that obey it."""

import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
from measure import ROOT, SHARED, bench, interpass, once, report

BAR = SHARED / "real/ornl-bar"
TUBE = ROOT / "examples/cases/steel-tube"
LOGGED = [f"Thermocouple {number}" for number in (1, 2, 4, 7, 9)]


def bar_readings() -> pd.DataFrame:
    """By the second, without the first row of zeros."""
    log = pd.read_csv(BAR / "log.csv", skiprows=4)
    clock = pd.to_timedelta(log.Timestamp)
    return log[LOGGED][1:].groupby((clock - clock[0]).dt.total_seconds()).mean()


def rmse_k(table: Path, names: list[str] = LOGGED) -> float:
    errors = (pd.read_csv(table, index_col=0)[names] - bar_readings()[names]).dropna()
    return float(np.sqrt((errors**2).to_numpy().mean()))


def tube_log(folder: Path) -> Path:
    """Its own probes at 1 Hz, with an efficiency of 0.7 in place of the job's 0.8, and 0.5 K of noise."""
    text = (TUBE / "job.toml").read_text().replace("efficiency = 0.8", "efficiency = 0.7")
    text = text.replace("sample_s = 2", "sample_s = 1").replace("path.gcode", str(TUBE / "path.gcode"))
    (folder / "true.toml").write_text(text)
    layers = interpass("simulate", folder / "true.toml", "--out", folder / "true", repeats=1).summary["per_layer"]
    log = pd.read_csv(folder / "true/probes.csv", index_col=0)[["plate", "layer_10", "layer_50"]]
    log += np.random.default_rng(0).normal(0, 0.5, log.shape)
    starts_s = np.array([layer["start_s"] for layer in layers])
    arc_s = starts_s[1] - layers[1]["gap_s"] - starts_s[0]
    log["arc_on"] = [int(((starts_s <= time_s) & (time_s < starts_s + arc_s)).any()) for time_s in log.index]
    pd.concat([log[:1].set_axis([-1.0]).assign(arc_on=0), log]).round(2).to_csv(
        folder / "tube.csv", index_label="time_s"
    )
    return folder / "tube.csv"


def cargo(*arguments: object) -> str:
    command = ["cargo", str(arguments[0]), "-q", "--release", *map(str, arguments[1:])]
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout.strip()


def run(folder: Path) -> None:
    for name, job, log in [
        ("ORNL bar", BAR / "job.toml", BAR / "log.csv"),
        ("tube", TUBE / "job.toml", tube_log(folder)),
    ]:
        done = interpass("twin", job, "--replay", log, "--out", folder / name, threads=2, repeats=1)
        times = done.summary["status"]["time_s"] / done.wall_s
        answers = once(bench("answer_time"), job, log).output.strip()
        report(name, f"{done.wall_s:.0f} s, {times:.0f} times real time, {done.peak_mb:.0f} MB; {answers}")


def run_bar(folder: Path) -> None:
    def replay(ignored: list[str]) -> Path:
        options = ["--ignore", ",".join(ignored)] if ignored else []
        interpass(
            "twin", BAR / "job.toml", "--replay", BAR / "log.csv", *options, "--out", folder, threads=2, repeats=1
        )
        return folder

    readings = bar_readings()
    repeated = (readings - readings.set_axis(readings.index + 60)).dropna().to_numpy()
    report("a minute ahead", f"{rmse_k(replay([]) / 'forecast.csv'):.1f} K")
    report("repeating the last value", f"{np.sqrt((repeated**2).mean()):.1f} K")
    left_out_k = np.array([rmse_k(replay([name]) / "probes.csv", [name]) for name in LOGGED])
    report("a channel that is left out", f"{np.sqrt((left_out_k**2).mean()):.1f} K, of {left_out_k.round(1)}")
    report("the open loop", f"{rmse_k(replay(LOGGED) / 'probes.csv'):.1f} K")


def run_builds(_: Path) -> None:
    print(cargo("test", "-p", "interpass-twin", "--test", "twin", "--", "--ignored", "--nocapture"))
