"""Dicts, arrays, frames and results as a request takes them: a path, a job's keys, or a file's content in memory."""

from __future__ import annotations

import csv
import io
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from ._diagnostics import InputError
from ._results import Result

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray

File: TypeAlias = "str | os.PathLike[str]"
Job: TypeAlias = "File | Mapping[str, Any]"
Table: TypeAlias = "File | pd.DataFrame | Mapping[str, Any] | NDArray[Any] | Result"


def is_file(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def plain(value: Any) -> Any:
    """With Python's own types in place of NumPy's and of paths, and without the keys whose value is None."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if is_file(value):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return {name: plain(inner) for name, inner in value.items() if inner is not None}
    return [plain(inner) for inner in value] if isinstance(value, Iterable) else value


def in_memory(name: str, content: str | bytes) -> dict[str, Any]:
    return {"name": name, "content": content}


def as_job(name: str, value: Any) -> Any:
    """A job or a cell. Like the next three, it takes the name that messages and reports will show."""
    if not isinstance(value, Result):
        return plain(value)
    if name != "calibration" or (job := value._answer.job()) is None:
        raise _unfit(name)
    return plain(job)


def as_table(name: str, value: Any) -> Any:
    """A scan serves as a bead table, and a thermal run as a log."""
    if is_file(value):
        return os.fspath(value)
    if hasattr(value, "_model_json"):
        return in_memory(f"{name}.json", value._model_json())
    if not isinstance(value, Result):
        return in_memory(f"{name}.csv", _csv(name, value))
    if (content := value.texts.get("beads.csv") or value._answer.probes_csv()) is None:
        raise _unfit(name)
    return in_memory(f"{name}.csv", content)


def as_matrix(name: str, value: Any) -> Any:
    """Numbers without names. A frame's own labels would be taken for a row of them."""
    if is_file(value):
        return os.fspath(value)
    import numpy as np

    np.savetxt(text := io.StringIO(), np.asarray(value, float), "%.6f", ",")
    return in_memory(f"{name}.csv", text.getvalue())


def as_cloud(name: str, value: Any) -> Any:
    """Points go as a binary PCD, which is their own bytes under a header."""
    if is_file(value) or isinstance(value, Result):
        return as_table(name, value)
    import numpy as np

    names = {str(column).lower().split("_")[0]: column for column in getattr(value, "keys", list)()}
    if {"x", "y", "z"} <= names.keys():
        value = np.column_stack([value[names[axis]] for axis in "xyz"])
    points = np.ascontiguousarray(value, "<f4")
    if points.ndim < 2 or points.shape[-1] != 3:
        raise InputError(f"a cloud has a row of x, y and z for each point, not the shape {points.shape}", key="clouds")
    header = f"FIELDS x y z\nSIZE 4 4 4\nTYPE F F F\nWIDTH {points.size // 3}\nHEIGHT 1\nPOINTS {points.size // 3}"
    return in_memory(f"{name}.pcd", b"".join([f"VERSION 0.7\n{header}\nDATA binary\n".encode(), points.data]))


def _csv(name: str, value: Any) -> str:
    if hasattr(value, "to_csv"):
        return str(value.to_csv(index=value.index.name is not None and value.index.name not in value.columns))
    columns = list(value) if isinstance(value, Mapping) else getattr(getattr(value, "dtype", None), "names", None)
    if not columns:
        raise InputError(f"{name} needs named columns: a frame, a dict or a structured array", key=name)
    if len({len(value[column]) for column in columns}) > 1:
        raise InputError(f"the columns of {name} differ in length", key=name)
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows(zip(*(value[column] for column in columns), strict=True))
    return text.getvalue()


def _unfit(name: str) -> InputError:
    return InputError(f"this result cannot serve as the {name}; save it, and give the file", key=name)
