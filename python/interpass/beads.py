"""Bead models. A table is a file, a frame, a dict of columns, or the result of `scan`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Unpack, overload
from warnings import warn

from . import _native
from ._inputs import in_memory, plain
from ._request import Common, run
from ._results import Columns, Result

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from ._inputs import File, Table

Method = Literal["gaussian", "line", "svr", "xgboost", "bpnn", "pso-svr", "ga-svr"]

_COLUMNS = ("width_mm", "height_mm", "area_mm2", "width_low_mm", "width_high_mm", "height_low_mm", "height_high_mm")


class BeadModel:
    """A model file, or by default the model of the bundled steel trials. It serves as `beads=` anywhere."""

    def __init__(self, file: File | None = None) -> None:
        self._model = _native.BeadModel(plain(file))

    def predict(self, wfs_m_min: ArrayLike, ws_mm_s: ArrayLike, inputs: Mapping[str, float] | None = None) -> Columns:
        """Sizes with their 90 % intervals. The two arrays are broadcast, and the columns are flat."""
        import numpy as np

        settings = np.stack(np.broadcast_arrays(wfs_m_min, ws_mm_s), -1, dtype=float).reshape(-1, 2)
        rows, warnings = self._model.predict(settings, dict(inputs or {}))
        for warning in warnings:
            warn(warning, stacklevel=2)
        return Columns(zip(("wfs_m_min", "ws_mm_s", *_COLUMNS), (*settings.T, *rows.T), strict=True))

    def ratio(
        self, width_mm: float, height_mm: float, inputs: Mapping[str, float] | None = None, **common: Unpack[Common]
    ) -> Result:
        """The WFS/WS that makes a bead."""
        return run(
            "beads_predict",
            {"beads": self, "width_mm": width_mm, "height_mm": height_mm, "inputs": inputs, "common": common},
        )

    def suggest(self, count: int = 5, inputs: Mapping[str, float] | None = None, **common: Unpack[Common]) -> Result:
        """The trial welds that would teach it the most."""
        return run("beads_suggest", {"beads": self, "count": count, "inputs": inputs, "common": common})

    def save(self, file: File) -> None:
        self._model.save(file)

    def _model_json(self) -> str:
        return self._model.json()

    __getstate__ = _model_json

    def __setstate__(self, text: str) -> None:
        self._model = _native.BeadModel(in_memory("model.json", text))


@overload
def fit(
    table: Table, out: File | None = None, *, speeds: Table, wfs_m_min: float | None = None, **common: Unpack[Common]
) -> Result: ...


@overload
def fit(
    table: Table,
    out: File | None = None,
    *,
    model: Method | None = None,
    further_inputs: Sequence[str] = (),
    failed: Table | None = None,
    metered: Table | None = None,
    material: str | None = None,
    wire_mm: float | None = None,
    **common: Unpack[Common],
) -> BeadModel: ...


def fit(
    table: Table,
    out: File | None = None,
    *,
    speeds: Table | None = None,
    wfs_m_min: float | None = None,
    model: Method | None = None,
    further_inputs: Sequence[str] = (),
    failed: Table | None = None,
    metered: Table | None = None,
    material: str | None = None,
    wire_mm: float | None = None,
    **common: Unpack[Common],
) -> BeadModel | Result:
    """Fits a `BeadModel` to trial beads, and saves it if there is an `out`.

    With `speeds`, the table is a built wall's heights. That gives a `Result`, whose `out` serves as `build(rise=...)`.
    """
    if speeds is not None or wfs_m_min is not None:
        return run("beads_rise", locals() | {"further_inputs": further_inputs or None})
    fitted = run("beads_fit", locals())._answer.bead_model()
    result = BeadModel.__new__(BeadModel)
    result.__setstate__(fitted or "")
    return result


def compare(
    table: Table | None = None,
    out: File | None = None,
    *,
    models: Sequence[Method] = (),
    folds: int | None = None,
    repeats: int | None = None,
    full: bool = False,
    paper: bool = False,
    further_inputs: Sequence[str] = (),
    **common: Unpack[Common],
) -> Result:
    """Scores every model on beads that it has not seen."""
    return run("beads_compare", locals())
