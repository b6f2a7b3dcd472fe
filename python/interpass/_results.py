"""What the functions return."""

from __future__ import annotations

import csv
import html
import json
import os
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _native

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray

MAIN_TABLES = ("beads", "candidates", "models", "transfers", "channels", "trials", "materials")


class Columns(dict[str, "NDArray[Any]"]):
    """Named arrays of one length."""

    def to_pandas(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self, copy=False)


class Copy:
    """A native answer as plain data, which can be pickled."""

    def __init__(self, answer: _native.Answer) -> None:
        names = ("text", "json", "report", "job", "files", "times_s", "probes_c", "curves")
        self.values = {name: getattr(answer, name)() for name in names}

    def __getattr__(self, name: str) -> Any:
        if name not in vars(self).get("values", ()):
            raise AttributeError(f"a result that was pickled has no {name!r}")
        return lambda: self.values[name]


class Result:
    """Each field of the command's JSON is an attribute. In Jupyter, it shows its report."""

    def __init__(self, answer: _native.Answer) -> None:
        self._answer = answer

    @cached_property
    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        return dict(json.loads(self._answer.json()))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self.summary:
            raise AttributeError(f"this result has no {name!r}")
        return self.summary[name]

    def __getitem__(self, name: str) -> Any:
        return self.summary[name]

    def __reduce__(self) -> tuple[Any, ...]:
        return Result, (Copy(self._answer),)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.summary]

    def __repr__(self) -> str:
        return self._answer.text().rstrip()

    @property
    def probes(self) -> Columns:
        """`time_s`, then each probe's °C, as read-only views of the solver's memory. NaN means no metal yet."""
        times_s = self._answer.times_s()
        if times_s is not None:
            return Columns([("time_s", times_s), *self._answer.probes_c()])
        import numpy as np

        # A twin keeps its rows on disk.
        names, *rows = csv.reader(self.texts.get("probes.csv", "\n").splitlines())
        return Columns((name, np.array([float(row[rank] or "nan") for row in rows])) for rank, name in enumerate(names))

    @property
    def curves(self) -> dict[str, Columns]:
        """By channel: a calibration's two temperatures, a forecast's curve, or a prediction's."""
        names = {3: ("time_s", "measured_c", "predicted_c"), 2: ("time_s", "temperature_c")}
        names[4] = (*names[2], "low_c", "high_c")
        return {name: Columns(zip(names[rows.shape[1]], rows.T, strict=True)) for name, rows in self._answer.curves()}

    @property
    def texts(self) -> dict[str, str]:
        """By file name: a build's programs and job, a scan's bead table, or a twin's tables."""
        return dict(self._answer.files())

    def to_pandas(self, table: str | None = None) -> pd.DataFrame:
        """A list in the summary, such as `per_layer`. By default, the probes or else the result's main table."""
        import pandas as pd

        if table is None and (probes := self.probes):
            return probes.to_pandas()
        table = table or next((name for name in MAIN_TABLES if isinstance(self.summary.get(name), list)), None)
        if table and table not in self.summary:
            tables = ", ".join(name for name, own in self.summary.items() if isinstance(own, list))
            raise KeyError(f"this result has no {table!r}; its tables are {tables}")
        return pd.json_normalize(self.summary[table] if table else self.summary)

    def save(self, out: str | os.PathLike[str]) -> None:
        """Writes what `out=` would have."""
        self._answer.save(out)

    def report(self) -> str | None:
        """The content of `report.html`, where the command has one."""
        return self._answer.report()

    def _repr_html_(self) -> str | None:
        page = self.report()
        frame = 'sandbox="allow-scripts allow-downloads" style="width: 100%; height: 900px; border: 0"'
        return page and f'<iframe {frame} srcdoc="{html.escape(page)}"></iframe>'
