"""Dicts, arrays, frames and models as files, so that the command's own readers check them."""

from __future__ import annotations

import copy
import csv
import json
import math
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray

    from ._results import Result

File: TypeAlias = "str | os.PathLike[str]"
Job: TypeAlias = "File | Mapping[str, Any]"
Table: TypeAlias = "File | pd.DataFrame | Mapping[str, Any] | NDArray[Any] | Result"

FILE_KEYS = [("path", "file"), ("part", "file"), ("part", "beads"), ("part", "machine")]


def is_file(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def as_json(entries: Mapping[str, Any]) -> str:
    def plain(value: Any, key: str) -> Any:
        value = value.tolist() if hasattr(value, "tolist") else value
        if isinstance(value, Mapping):
            return {name: plain(inner, name) for name, inner in value.items() if inner is not None}
        if isinstance(value, list | tuple):
            return [plain(inner, key) for inner in value]
        if isinstance(value, float) and not math.isfinite(value):
            raise _native.InputError(f"`{key}` cannot be {value}")
        return os.fspath(value) if is_file(value) else value

    return json.dumps(plain(entries, ""))


def named_files(job: Mapping[str, Any]) -> Iterator[tuple[Any, str]]:
    """Each section of a job that names a file, with the key."""
    for section, key in FILE_KEYS:
        if isinstance(job.get(section), Mapping) and is_file(job[section].get(key)):
            yield job[section], key


def anchored(job: Mapping[str, Any]) -> dict[str, Any]:
    """A copy whose files no longer depend on the working directory."""
    job = copy.deepcopy(dict(job))
    for section, key in named_files(job):
        section[key] = os.path.abspath(section[key])
    return job


class Scratch:
    """A folder for one call's inputs. It is made when it is first needed."""

    def __init__(self) -> None:
        self.folder: Path | None = None

    def __enter__(self) -> Scratch:
        return self

    def __exit__(self, *_: object) -> None:
        if self.folder:
            shutil.rmtree(self.folder, ignore_errors=True)

    def place(self, name: str) -> Path:
        self.folder = self.folder or Path(tempfile.mkdtemp(prefix="interpass-"))
        return self.folder / name

    def without_folder(self, message: str) -> str:
        return message.replace(f"{self.folder}{os.sep}", "") if self.folder else message

    def file(self, name: str, value: Any) -> str:
        """`name` is the argument's, which messages and reports then show."""
        if is_file(value):
            return str(os.fspath(value))
        if hasattr(value, "_as_file"):
            suffix, content = value._as_file(name)
        elif name.split("_")[0] in ("job", "part", "machine", "calibration"):
            suffix, content = "toml", _native.json_to_toml(as_json(anchored(value)))
        elif name.startswith("cloud"):
            return self._cloud(self.place(f"{name}.pcd"), value)
        else:
            return self._table(self.place(f"{name}.csv"), value)
        path = self.place(f"{name}.{suffix}")
        path.write_text(content, "utf-8")
        return str(path)

    @staticmethod
    def _cloud(path: Path, value: Any) -> str:
        import numpy as np

        names = {str(name).lower().split("_")[0]: name for name in getattr(value, "keys", list)()}
        if {"x", "y", "z"} <= names.keys():
            value = np.column_stack([value[names[axis]] for axis in "xyz"])
        points = np.ascontiguousarray(value, "<f4")
        if points.ndim < 2 or points.shape[-1] != 3:
            raise _native.InputError(f"a cloud has a row of x, y and z for each point, not the shape {points.shape}")
        header = f"FIELDS x y z\nSIZE 4 4 4\nTYPE F F F\nWIDTH {points.size // 3}\nHEIGHT 1\nPOINTS {points.size // 3}"
        with path.open("wb") as file:
            file.write(f"VERSION 0.7\n{header}\nDATA binary\n".encode())
            points.tofile(file)
        return str(path)

    @staticmethod
    def _table(path: Path, value: Any) -> str:
        if hasattr(value, "to_csv"):
            value.to_csv(path, index=value.index.name is not None and value.index.name not in value.columns)
            return str(path)
        names = list(value) if isinstance(value, Mapping) else getattr(getattr(value, "dtype", None), "names", None)
        if not names:
            raise _native.InputError(f"{path.stem} needs named columns: a frame, a dict or a structured array")
        if len({len(value[name]) for name in names}) > 1:
            raise _native.InputError(f"the columns of {path.stem} differ in length")
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(names)
            writer.writerows(zip(*(value[name] for name in names), strict=True))
        return str(path)
