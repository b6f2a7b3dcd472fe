"""Bead models beside scikit-learn."""

import time
from pathlib import Path

import numpy as np
from measure import ROOT, interpass, report
from sklearn.model_selection import KFold
from sklearn.svm import SVR

TABLE = ROOT / "crates/process/data/beads.csv"
PARTICLES, ITERATIONS = 60, 220


def scikit_learn_swarm_s() -> float:
    """The paper's PSO-SVR of WFS/WS, with the swarm that we use."""
    _, wfs, ws, *sizes = np.loadtxt(TABLE, delimiter=",", skiprows=1).T
    inputs, ratio = np.column_stack(sizes), wfs / 0.06 / ws
    folds, random = list(KFold(5, shuffle=True, random_state=0).split(inputs)), np.random.default_rng(0)

    def cost(c: float, gamma: float) -> float:
        fits = ((SVR(C=c, gamma=gamma).fit(inputs[known], ratio[known]), new) for known, new in folds)
        return float(sum(((model.predict(inputs[new]) - ratio[new]) ** 2).sum() for model, new in fits))

    start = time.process_time()
    places, speeds = random.random((PARTICLES, 2)), np.zeros((PARTICLES, 2))
    bests, least = places.copy(), np.full(PARTICLES, np.inf)
    for inertia in np.linspace(0.85, 0.4, ITERATIONS):
        costs = np.array([cost(0.1 * 2000**c, 1e-4 * 1e4**gamma) for c, gamma in places])
        bests[costs < least], least = places[costs < least], np.minimum(least, costs)
        own, social = random.random((2, PARTICLES, 2))
        speeds = (inertia * speeds + 1.5 * own * (bests - places) + 3 * social * (bests[least.argmin()] - places)).clip(
            -0.2, 0.2
        )
        places = (places + speeds).clip(0, 1)
    return time.process_time() - start


def run(folder: Path) -> None:
    ours = interpass("beads", "fit", TABLE, "--model", "pso-svr", "--out", folder / "model.json", repeats=1).cpu_s
    theirs = scikit_learn_swarm_s()
    report(
        "PSO-SVR, 60 × 220 × 5 fits",
        f"{ours:.1f} s of CPU for all three targets; scikit-learn takes {theirs:.0f} s for one",
    )
    report(
        "plan", f"{1e3 * interpass('plan', '--width', 11.4, '--height', 3.6, '--length', 180, threads=2).wall_s:.0f} ms"
    )
    report("beads compare", f"{interpass('beads', 'compare', threads=2, repeats=1).wall_s:.1f} s")
    wfs, ws, *scatter = np.random.default_rng(0).uniform([3, 3, 0.96, 0.96], [9, 15, 1.04, 1.04], (5000, 4)).T
    rows = np.column_stack([wfs, ws, 7 * (wfs / ws) ** 0.65 * scatter[0], 2.8 * (wfs / ws) ** 0.35 * scatter[1]])
    np.savetxt(folder / "many.csv", rows, "%.3f", ",", header="wfs_m_min,ws_mm_s,width_mm,height_mm", comments="")
    fit = interpass("beads", "fit", folder / "many.csv", "--out", folder / "model.json", threads=2)
    compare = interpass("beads", "compare", folder / "many.csv", threads=2, repeats=1)
    report(
        "5,000 beads",
        f"fit {fit.wall_s:.2f} s and {fit.peak_mb:.0f} MB; compare {compare.wall_s:.0f} s and {compare.peak_mb:.0f} MB",
    )
