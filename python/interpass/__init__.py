"""Plans, simulates and programs wire-arc additive builds. Each function is a command of `interpass`."""

from . import beads, surrogate
from ._native import VERSION, InputError
from ._results import Columns, InterpassWarning, Result
from ._sweep import Sweep, sweep
from ._workflows import build, calibrate, export, materials, plan, scan, simulate

__version__ = VERSION
__all__ = [
    "Columns",
    "InputError",
    "InterpassWarning",
    "Result",
    "Sweep",
    "beads",
    "build",
    "calibrate",
    "export",
    "materials",
    "plan",
    "scan",
    "simulate",
    "surrogate",
    "sweep",
]
