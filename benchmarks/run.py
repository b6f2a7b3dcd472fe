"""Runs the named benchmarks, or all of them, beside their peers. It prints rows for docs/performance.md."""

import sys
import tempfile
from pathlib import Path

import beads
import calculix
import calibration
import closed_loop
import multi_axis
import paper_transfer
import parts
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
    "threads": parts.run_threads,
    "rules": parts.run_rules,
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
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as folder:
            BENCHMARKS[name](Path(folder))
