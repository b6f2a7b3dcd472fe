"""Draws the named plots of docs/validation.md, or all of them, and prints their figures."""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import calculix
import calibration
import matplotlib.pyplot as plt
import numpy as np
import random_jobs
from cycler import cycler
from measure import ROOT, SHARED, interpass, report

COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"]
CASES = ROOT / "examples/cases"


def panels(rows: int, columns: int) -> Any:
    return plt.subplots(rows, columns, figsize=(10, 3.1 * rows), layout="constrained", squeeze=False)[1].ravel()


def histories(axes: Any, title: str, curves: list[Any]) -> None:
    """Each curve is times, ours and theirs. Molten metal is left out of the error."""
    errors = []
    for (times, ours, theirs), colour in zip(curves, COLOURS, strict=False):
        axes.plot(times, ours, color=colour, linewidth=1.3)
        axes.plot(times, np.where(np.isnan(ours), np.nan, theirs), "k--", linewidth=0.7)
        solid = np.maximum(ours, theirs) < calculix.SOLID_C
        errors.append(100 * np.abs(ours - theirs)[solid].sum() / (theirs[solid] - calculix.AMBIENT_C).sum())
    axes.set(title=title, xlabel="Time (s)", ylabel="Temperature (°C)", ylim=(0, min(1500, axes.get_ylim()[1])))
    report(title, ", ".join(f"{error:.2f} %" for error in errors))


def exact(_: Path) -> None:
    """From the curves that `cargo test` leaves."""

    def curves(name: str) -> list[Any]:
        return [np.loadtxt(file, delimiter=",").T for file in sorted(ROOT.glob(f"target/tmp/exact-{name}-*.csv"))]

    titles = {"nguyen": "Moving source", "stefan": "Freezing front", "radiation": "Radiating sheet"}
    titles |= {"table": "Plate on a table", "metals": "Two metals"}
    *firsts, last = panels(2, 3)
    for axes, (name, title) in zip(firsts, titles.items(), strict=True):
        histories(axes, title, curves(name))
    cells = np.array([1, 0.5**0.5, 0.5])
    errors = [np.mean([np.abs(got - wanted).mean() for _, got, wanted in curves(f"order{mm:.3f}")]) for mm in cells]
    last.loglog(cells, errors, "o-", cells, errors[0] * cells**2, "k--")
    last.set(title="Beside second order", xlabel="Cell (mm)", ylabel="Mean error (K)")
    last.minorticks_off()
    last.set_xticks([0.5, 0.7, 1], ["0.5", "0.7", "1"])
    last.set_yticks([0.3, 0.5, 1], ["0.3", "0.5", "1"])
    report("Order", f"{np.polyfit(np.log(cells), np.log(errors), 1)[0]:.2f}")


def cases(folder: Path) -> None:
    for axes, case in zip(panels(2, 2), ("plate-pass", "steel-wall", "aluminium-wall", "steel-tube"), strict=True):
        interpass("simulate", CASES / case / "job.toml", "--out", folder, repeats=1)
        files = (folder / "probes.csv", CASES / case / "reference.csv")
        ours, theirs = (np.genfromtxt(file, delimiter=",", skip_header=1).T for file in files)
        if case == "aluminium-wall":
            theirs[1:][theirs[1:] > 543] = np.nan
        pairs = zip(ours[1:], theirs[1:], strict=True)
        histories(axes, case, [(theirs[0], np.interp(theirs[0], ours[0], got), wanted) for got, wanted in pairs])


def random(folder: Path) -> None:
    found = [random_jobs.misses(seed, folder / str(seed)) for seed in range(300)]
    [axes], names = panels(1, 1), list(dict.fromkeys(name for own in found for name in own))
    for rank, name in enumerate(names):
        shares = [own[name] for own in found if name in own]
        axes.plot(rank + np.linspace(-0.3, 0.3, len(shares)), shares, ".", color=COLOURS[0], markersize=3)
    axes.axhspan(-1, 1, color="k", alpha=0.06)
    axes.set(xticks=range(len(names)), xticklabels=names, ylabel="Error over what is allowed")
    worst = np.array([max(map(abs, own.values())) for own in found])
    for first in range(0, len(found), 100):
        own = worst[first : first + 100]
        report(f"Jobs {first} to {first + 99}", f"{(own > 1).sum()} miss, the worst by {own.max():.2f} times")


def decks(folder: Path) -> None:
    for axes, case in zip(panels(1, 2), ("plate-pass", "short-wall"), strict=True):
        found = calculix.compare(CASES / case / "job.toml", folder / case)
        histories(axes, case, [(found.times_s, ours, found.theirs_c[name]) for name, ours in found.ours_c.items()])


def fits(folder: Path) -> None:
    left, right = panels(1, 2)
    bar = SHARED / "real/ornl-bar"
    channels = interpass("calibrate", bar / "job.toml", bar / "log.csv", threads=2, repeats=1).summary["channels"]
    names = [channel["name"].split()[-1] for channel in channels]
    for key, label, width in (("rmse_k", "Fitted", -0.4), ("left_out_rmse_k", "Left out", 0.4)):
        left.bar(names, [channel[key] for channel in channels], width, align="edge", label=label)
    left.set(title="The ORNL bar", xlabel="Thermocouple", ylabel="RMSE (K)")
    left.legend()
    found = [parameter for seed in range(200) for parameter in calibration.recover(seed, folder)]
    for name in dict.fromkeys(parameter["name"] for parameter in found):
        percent = 100 * np.mean([calibration.is_covered(own) for own in found if own["name"] == name])
        right.barh(name, percent, color=COLOURS[0])
        report(name, f"{percent:.0f} %")
    right.axvline(95, color="k", linestyle="--")
    right.set(title="200 synthetic logs", xlabel="True values inside the 95 % interval (%)")


def beads(_: Path) -> None:
    models = interpass("beads", "compare", threads=2, repeats=1).summary["models"]
    labels = {"ratio_rmse": "RMSE of WFS/WS", "width_mape": "Width MAPE (%)", "height_mape": "Height MAPE (%)"}
    for axes, (key, label) in zip(panels(1, 3), labels.items(), strict=True):
        axes.barh([model["name"] for model in models[::-1]], [model[key] for model in models[::-1]])
        axes.set(xlabel=label)
        report(label, ", ".join(f"{model['name']} {model[key]:.2f}" for model in models))


def scans(folder: Path) -> None:
    """Arc beads at 90 µm, with 20 µm of noise, on a plate that is tilted and warped."""
    x, y = np.meshgrid(np.arange(-40, 40, 0.09), np.arange(-16, 16, 0.09))
    noise, widths, errors = np.random.default_rng(0), np.linspace(3.5, 13.5, 11), []
    for width, top in zip(widths, 1 + 0.2 * widths, strict=True):
        radius = top / 2 + width**2 / (8 * top)
        z = (np.sqrt((radius**2 - (x - x.clip(-28, 28)) ** 2 - y**2).clip(0)) + top - radius).clip(0)
        z += 0.01 * x + 0.15 * np.sin(x / 25) + noise.normal(0, 0.02, x.shape)
        np.savetxt(folder / "bead.xyz", np.column_stack([x.ravel(), y.ravel(), z.ravel()]), "%.4f")
        [bead] = interpass("scan", folder / "bead.xyz", repeats=1).summary["beads"]
        errors.append(1e3 * np.array([bead["width_mm"] - width, bead["height_mm"] - top]))
    for axes, size, own in zip(panels(1, 2), ("width", "height"), np.transpose(errors), strict=True):
        axes.plot(widths, own, "o")
        axes.set(xlabel="True width (mm)", ylabel=f"Error of the {size} (µm)")
        report(size, f"{np.abs(own).max():.1f} µm")


def surrogates(folder: Path) -> None:
    transfers = interpass("surrogate", "study", "--out", folder, threads=2, repeats=1).summary["transfers"]
    transfers = [own for own in transfers if own["published_mape"]]
    [axes], groups = panels(1, 1), ["Longer, one layer", "Longer, four layers", "More layers", "Faster"]
    bars = {"paper, batch 64": "mape", "default without path": "mape", "default": "mape"}
    series = {model: [own[key] for own in transfers if own["model"] == model] for model, key in bars.items()}
    for key in ("published_mape", "persistence_mape", "extrapolation_mape"):
        series[key.removesuffix("_mape")] = [own[key] for own in transfers if own["model"] == "default"]
    for rank, (label, values) in enumerate(sorted(series.items(), key=lambda item: -item[1][0])):
        axes.bar(np.arange(4) + 0.14 * (rank - 2.5), values, 0.14, label=label)
    axes.set(yscale="log", ylabel="MAPE one step ahead (%)", xticks=range(4), xticklabels=groups)
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


PLOTS: list[Callable[[Path], None]] = [exact, cases, random, decks, fits, beads, scans, surrogates]

if __name__ == "__main__":
    plt.rc("axes", prop_cycle=cycler(color=COLOURS))
    for plot in PLOTS:
        if plot.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as scratch:
                plot(Path(scratch))
            plt.savefig(ROOT / f"docs/images/{plot.__name__}.png", dpi=90)
