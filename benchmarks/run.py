"""Runs the named benchmarks, or all of them, beside their peers. It prints rows for docs/performance.md."""

import os
import sys
import tempfile
from pathlib import Path

import beads
import calculix
import calibration
import closed_loop
import earlier
import multi_axis
import paper_transfer
import scaling
import scans
import slicing
import solver
import stress
import studio
import surrogates
import twin
import unseen

BENCHMARKS = {
    "solver": solver.run,
    "bracket": solver.run_bracket,
    "earlier": earlier.run,
    "cubes": earlier.run_cubes,
    "islands": earlier.run_islands,
    "rules": earlier.run_rules,
    "calculix": calculix.run,
    "stress": stress.run,
    "stress-calculix": stress.run_calculix,
    "stress-bracket": stress.run_bracket,
    "compensation": stress.run_compensation,
    "calibration": calibration.run,
    "clamps": calibration.run_clamps,
    "twin": twin.run,
    "twin-bar": twin.run_bar,
    "twin-builds": twin.run_builds,
    "beads": beads.run,
    "scans": scans.run,
    "slicing": slicing.run,
    "loop": closed_loop.run,
    "correction": closed_loop.run_timing,
    "tilted": multi_axis.run,
    "tilted-large": multi_axis.run_large,
    "studio": studio.run,
    "studio-bracket": studio.run_bracket,
    "scaling": scaling.run,
    "training": surrogates.run_training,
    "study": surrogates.run_study,
    "unseen": unseen.run,
    "unseen-log": unseen.run_log,
    "paper-transfer": paper_transfer.run,
}

if __name__ == "__main__":
    needs_earlier = () if "EARLIER" in os.environ else ("earlier", "cubes", "islands")
    for name in sys.argv[1:] or [name for name in BENCHMARKS if name not in needs_earlier]:
        with tempfile.TemporaryDirectory() as folder:
            BENCHMARKS[name](Path(folder))
