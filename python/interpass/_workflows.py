"""The commands. A keyword is the command's option with its unit, and `interpass COMMAND --help` explains each."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Unpack

from ._request import Common, run

if TYPE_CHECKING:
    from ._inputs import File, Job, Table
    from ._results import Result
    from .beads import BeadModel, Method

Accuracy = Literal["draft", "normal", "fine"]


def build(
    part: Job,
    out: File | None = None,
    *,
    units: str | None = None,
    up: str | None = None,
    layers: Literal["flat", "helix", "follow"] | None = None,
    substrate: File | None = None,
    material: str | None = None,
    plate_material: str | None = None,
    width_mm: float | None = None,
    height_mm: float | None = None,
    layer_height_mm: float | None = None,
    overlap_percent: float | None = None,
    allowance_mm: float | None = None,
    top_allowance_mm: float | None = None,
    fill_holes_mm: float | None = None,
    weave: bool = False,
    wire_mm: float | None = None,
    rise: File | None = None,
    beads: Table | BeadModel | None = None,
    inputs: Mapping[str, float] | None = None,
    wfs_m_min: float | None = None,
    ws_mm_s: float | None = None,
    power_w: float | None = None,
    aim: Literal["energy", "time"] | None = None,
    calibration: Job | Result | None = None,
    interpass_c: float | None = None,
    interpass_rule: Literal["pass", "layer"] | None = None,
    min_interpass_c: float | None = None,
    preheat_c: float | None = None,
    plate_mm: float | None = None,
    dwell_s: float | None = None,
    no_thermal: bool = False,
    compare: bool = False,
    no_compare: bool = False,
    compensate: bool = False,
    machine: Job | None = None,
    dry_run: bool = False,
    from_layer: int | None = None,
    from_bead: int | None = None,
    from_xy_mm: Sequence[float] | None = None,
    from_z_mm: float | None = None,
    after_layer: int | None = None,
    scan: Table | None = None,
    scan_units: str | None = None,
    touched_mm: Sequence[Sequence[float]] = (),
    allow_unsupported: bool = False,
    measure_every: int | None = None,
    idle_power_w: float | None = None,
    accuracy: Accuracy | None = None,
    cell_mm: float | None = None,
    uniform: bool = False,
    stress: bool = False,
    vtk: bool = False,
    frames: int | None = None,
    report: bool = True,
    **common: Unpack[Common],
) -> Result:
    """Takes a part's file or a job to parameters, beads, waits and a program, which `.texts` holds.

    `interpass build --help` explains each keyword. `touched_mm` is `--touch`, and `inputs` is `--set`.
    """
    return run("build", locals())


def simulate(
    job: Job,
    out: File | None = None,
    *,
    check: bool = False,
    allow_unsupported: bool = False,
    accuracy: Accuracy | None = None,
    cell_mm: float | None = None,
    uniform: bool = False,
    stress: bool = False,
    vtk: bool = False,
    frames: int | None = None,
    report: bool = True,
    **common: Unpack[Common],
) -> Result:
    """Predicts a job's thermal history. `report=False` saves the few percent that colouring the 3D view takes."""
    return run("simulate", locals())


def calibrate(
    job: Job,
    log: Table,
    out: File | None = None,
    *,
    fix: Sequence[str] = (),
    offset_s: float | None = None,
    accuracy: Accuracy | None = None,
    **common: Unpack[Common],
) -> Result:
    """Fits a job's efficiency and cooling to thermocouples. The result serves as `build(calibration=...)`."""
    return run("calibrate", locals())


def twin(
    job: Job,
    out: File | None = None,
    *,
    machine: Job | None = None,
    replay: Table | None = None,
    speed: float | None = None,
    resume: bool = False,
    ignore: Sequence[str] = (),
    heat_input_kj_mm: Sequence[float] | None = None,
    members: int | None = None,
    accuracy: Accuracy | None = None,
    **common: Unpack[Common],
) -> Result:
    """Follows a build to its end, from the cell or from a log. The result's `texts` has its tables."""
    return run("twin", locals())


def scan(
    clouds: Table | Sequence[Table],
    out: File | None = None,
    *,
    units: str | None = None,
    spacing_mm: float | Sequence[float] = (),
    settings: Table | None = None,
    crop_mm: Sequence[float] = (),
    sections: int | None = None,
    **common: Unpack[Common],
) -> Result:
    """Measures the beads in files, folders, or arrays of x, y and z. `settings` calls arrays `cloud_1`, `cloud_2`..."""
    return run("scan", locals())


def plan(
    width_mm: float,
    height_mm: float,
    length_mm: float | None = None,
    out: File | None = None,
    *,
    method: Literal["energy", "paper"] | None = None,
    among: Table | None = None,
    idle_power_w: float | None = None,
    tolerance_percent: float | None = None,
    no_shape_filter: bool = False,
    beads: Table | BeadModel | None = None,
    inputs: Mapping[str, float] | None = None,
    model: Method | None = None,
    further_inputs: Sequence[str] = (),
    failed: Table | None = None,
    metered: Table | None = None,
    material: str | None = None,
    wire_mm: float | None = None,
    **common: Unpack[Common],
) -> Result:
    """Chooses the wire feed and speed that make a bead for the least energy."""
    return run("plan", locals())


def export(
    job: Job,
    out: File,
    format: Literal["calculix", "abaqus", "abaqus-events", "adamantine-events", "adamantine-segments"],
    *,
    cell_mm: float | None = None,
    stress: bool = False,
    **common: Unpack[Common],
) -> Result:
    """Writes a job for another simulator."""
    return run("export", locals())


def materials(name: str | None = None, **common: Unpack[Common]) -> Result:
    """The built-in alloys, or one of them, with their sources."""
    return run("materials", locals())


def init(
    out: File = ".",
    *,
    controller: Literal["linuxcnc", "abb-arc", "abb-signals", "kuka"] | None = None,
    **common: Unpack[Common],
) -> Result:
    """Writes a commented job file, a cell file to fill in and an example part."""
    return run("init", locals())
