"""Plans, simulates and programs wire-arc additive builds. Each function is a command of `interpass`."""

from . import beads, surrogate
from ._diagnostics import InputError, InterpassWarning
from ._native import VERSION
from ._results import Columns, Result
from ._sweep import Sweep, sweep
from ._workflows import build, calibrate, export, init, materials, plan, scan, simulate, twin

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
    "init",
    "materials",
    "plan",
    "scan",
    "simulate",
    "surrogate",
    "sweep",
    "twin",
]
