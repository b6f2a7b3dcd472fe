"""Thermal surrogates. Histories are datasets, folders of them, tables like `probes.csv`, or results of `simulate`.

Wherever a function takes a `surrogate`, `"default"` is the bundled model.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Literal, Unpack

from . import _native
from ._request import Common, run

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

    from ._inputs import File, Job, Table
    from ._results import Result
    from ._workflows import Accuracy

Pattern = Literal["raster", "zigzag", "crossed", "inward", "outward"]


@dataclass(frozen=True)
class Node:
    name: str
    at_mm: list[float] | None
    start_s: float
    temperatures_c: NDArray[np.float32]


@dataclass(frozen=True)
class Histories:
    step_s: float
    nodes: list[Node]

    def to_pandas(self) -> pd.DataFrame:
        """A row for each sample of each node."""
        import numpy as np
        import pandas as pd

        counts = [len(node.temperatures_c) for node in self.nodes]
        times_s = [node.start_s + self.step_s * np.arange(len(node.temperatures_c)) for node in self.nodes]
        columns = {"node": np.repeat(np.arange(len(counts)), counts), "time_s": np.concatenate(times_s)}
        return pd.DataFrame({**columns, "temperature_c": np.concatenate([node.temperatures_c for node in self.nodes])})


def read(file: File) -> Histories:
    """A dataset's nodes, as arrays."""
    step_s, nodes = _native.read_histories(file)
    return Histories(step_s, [Node(name, at_mm, first * step_s, values) for name, at_mm, first, values in nodes])


@dataclass(frozen=True)
class System:
    """A random part, or a bar or plate of the study. `dataset` takes it as a job, so a `sweep` can too."""

    part: int | None = None
    pattern: Pattern | None = None
    length_mm: float | None = None
    layers: int | None = None
    speed_mm_s: float | None = None
    power_w: float | None = None


def dataset(
    jobs: Job | Sequence[Job] | System = (),
    *,
    out: File,
    paper: bool = False,
    length_mm: float | Sequence[float] = (),
    layers: int | Sequence[int] = (),
    speed_mm_s: float | Sequence[float] = (),
    power_w: float | Sequence[float] = (),
    pattern: Pattern | Sequence[Pattern] = (),
    parts: int | Sequence[int] = (),
    node_spacing_mm: float | None = None,
    accuracy: Accuracy | None = None,
    cell_mm: float | None = None,
    parquet: bool = False,
    **common: Unpack[Common],
) -> Result:
    """Records node histories of jobs, of random parts, or of a sweep over the thermal paper's bar."""
    arguments = dict(locals())
    if isinstance(jobs, System):
        stated = {keyword: own for keyword, own in asdict(jobs).items() if own is not None}
        arguments |= {"jobs": None, "parts": stated.pop("part", parts), **stated}
    return run("surrogate_dataset", arguments)


def train(
    histories: Table | Sequence[Table],
    out: File,
    *,
    model: Literal["default", "paper", "recurrent", "physics"] | None = None,
    batch: int | None = None,
    epochs: int | None = None,
    sgd: bool = False,
    **common: Unpack[Common],
) -> Result:
    """Trains a forecaster, and writes it to the file `out`."""
    return run("surrogate_train", locals())


def test(
    surrogate: File,
    histories: Table | Sequence[Table],
    out: File | None = None,
    *,
    no_path: bool = False,
    **common: Unpack[Common],
) -> Result:
    """Scores a forecaster beside persistence and extrapolation."""
    return run("surrogate_test", locals())


def forecast(
    surrogate: File,
    log: Table,
    limit_c: float,
    out: File | None = None,
    *,
    columns: Sequence[str] = (),
    job: Job | None = None,
    **common: Unpack[Common],
) -> Result:
    """Says when each point of a log will be below the limit. `.curves` has the way there."""
    return run("surrogate_forecast", locals())


def predict(
    job: Job,
    out: File | None = None,
    *,
    surrogate: File = "default",
    allow_unsupported: bool = False,
    **common: Unpack[Common],
) -> Result:
    """Estimates each probe's history from the path alone. `.probes` has them, and `.curves` their intervals."""
    return run("surrogate_predict", locals())


def pretrain(out: File, *, parts: int | None = None, **common: Unpack[Common]) -> Result:
    """Makes random parts, and trains a model like the bundled one on them."""
    return run("surrogate_pretrain", locals())


def study(out: File, *, full: bool = False, seeds: int | None = None, **common: Unpack[Common]) -> Result:
    """Repeats the thermal paper's transfer study."""
    return run("surrogate_study", locals())


def onnx(surrogate: File, out: File, **common: Unpack[Common]) -> Result:
    """Writes a forecaster as ONNX."""
    return run("surrogate_onnx", locals())
