"""Many jobs, on local cores or on anyone's executor. Each lands whole, and a rerun does only what is missing."""

from __future__ import annotations

import copy
import hashlib
import json
import os
import pickle
import re
import shutil
import tempfile
import threading
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _native
from ._diagnostics import InputError
from ._inputs import as_table, is_file, plain
from ._request import INPUTS, Bar
from ._results import Result
from ._workflows import simulate

if TYPE_CHECKING:
    import pandas as pd

    from ._inputs import File, Job

FILE_KEYS = {"path": ["file", "machine"], "plate": ["file"], "part": ["file", "beads", "rise", "machine"]}
RECIPE = "recipe.txt"
NAME = re.compile(r"\w[\w .,=+-]{0,99}(?<![ .])")


@dataclass(frozen=True)
class Sweep:
    """By job: its folder, and the summary in it. `ran` names those that were not there already."""

    folders: dict[str, Path]
    summaries: dict[str, dict[str, Any]]
    ran: list[str]

    def to_pandas(self) -> pd.DataFrame:
        """A row for each job, without the summaries' lists."""
        import pandas as pd

        rows = [
            {key: own for key, own in summary.items() if not isinstance(own, list)}
            for summary in self.summaries.values()
        ]
        return pd.json_normalize(rows).set_axis(pd.Index(self.summaries, name="job"))


def _named_files(job: Mapping[str, Any]) -> Iterator[tuple[Any, str]]:
    """Each section of a job that names a file, with the key."""
    for name, keys in FILE_KEYS.items():
        if isinstance(section := job.get(name), Mapping):
            others = section.get("other")
            for own in [section, *(others if isinstance(others, list | tuple) else ())]:
                yield from ((own, key) for key in keys if isinstance(own, Mapping) and is_file(own.get(key)))


def _portable(value: Any) -> Any:
    """With absolute paths, as a worker may have another working directory."""
    if is_file(value):
        return os.path.abspath(value)
    if type(value) is dict:
        value = copy.deepcopy(value)
        for section, key in _named_files(value):
            section[key] = os.path.abspath(section[key])
    return value


def _content(value: Any) -> bytes:
    """Everything that an input stands for, the files that it names included."""
    if is_file(value):
        path = Path(value)
        if path.is_dir():
            return _content([own for own in sorted(path.iterdir()) if own.is_file()])
        content = path.read_bytes() if path.is_file() else b""
        try:
            named = _named_files(tomllib.loads(content.decode("utf-8-sig"))) if path.suffix.lower() == ".toml" else ()
            return content + b"".join(_content(path.parent / section[key]) for section, key in named)
        except ValueError:
            return content
    if isinstance(value, Mapping):
        return repr(plain(value)).encode() + b"".join(_content(section[key]) for section, key in _named_files(value))
    if isinstance(value, list | tuple):
        return b"".join(hashlib.sha256(_content(own)).digest() for own in value)
    if hasattr(value, "tobytes"):
        # NumPy prints only the ends of a long array.
        return pickle.dumps(value, protocol=4)
    if isinstance(value, Result):
        return repr(value._answer.job() or as_table("table", value)).encode()
    return str(getattr(value, "_model_json", getattr(value, "to_csv", value.__repr__))()).encode()


def _digest(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _record(folder: Path) -> tuple[str, dict[str, str]]:
    """The job's recipe, and the digest of each file that it wrote."""
    recipe, *lines = (folder / RECIPE).read_text().splitlines() or [""]
    return recipe, dict(line.partition("\t")[::2] for line in lines)


def _is_done(folder: Path, recipe: str) -> bool:
    return (folder / "summary.json").is_file() and (folder / RECIPE).is_file() and _record(folder)[0] == recipe


def _check_replaceable(folder: Path, new_names: Iterable[str] = ()) -> None:
    """A rerun replaces what the last run wrote and what it writes itself, so none of that may be the user's."""
    digests = _record(folder)[1] if folder.exists() else {}
    for file in (folder / name for name in sorted({*digests, *new_names} - {RECIPE})):
        if file.exists() and not (file.is_file() and _digest(file) == digests.get(file.name)):
            raise InputError(f"{file} is not as a sweep wrote it; move it, or choose another `out`", kind="in_the_way")


def _land(workflow: Callable[..., Result], job: Job, folder: Path, recipe: str, options: dict[str, Any]) -> None:
    """Works in a hidden folder, and renames it. A scheduler may run it twice."""
    with tempfile.TemporaryDirectory(
        prefix=f".{folder.name}~", dir=folder.parent, ignore_cleanup_errors=True
    ) as hidden:
        fresh = Path(hidden, "new")
        summary = workflow(job, out=fresh, **options).summary
        text = json.dumps(summary, indent=2).replace(json.dumps(f"{fresh}{os.sep}")[1:-1], "")
        (fresh / "summary.json").write_text(f"{text}\n")
        written = [f"{file.name}\t{_digest(file)}" for file in fresh.iterdir() if file.is_file()]
        (fresh / RECIPE).write_text("\n".join([recipe, *written]))
        if _is_done(folder, recipe):
            return
        if folder.exists():
            _check_replaceable(folder, os.listdir(fresh))
            for name in set(os.listdir(folder)) - {*_record(folder)[1], *os.listdir(fresh)}:
                (shutil.copytree if (folder / name).is_dir() else shutil.copy2)(folder / name, fresh / name)
            folder.rename(Path(hidden, "old"))
        fresh.rename(folder)


def sweep(
    jobs: Mapping[str, Job] | Iterable[Job],
    out: File,
    executor: Any = None,
    *,
    workflow: Callable[..., Result] = simulate,
    progress: bool = True,
    **options: Any,
) -> Sweep:
    """Runs `workflow(job, out=..., **options)` for each job, into a folder of the job's name or number.

    `executor` is a `concurrent.futures.Executor` or a Dask `Client`, whose workers must see the same files. A job runs
    again if it, a file that it names or an option has changed. A job that fails is raised once the others are done.
    """
    named = dict(jobs) if isinstance(jobs, Mapping) else {f"job-{number}": job for number, job in enumerate(jobs, 1)}
    named = {str(name): _portable(job) for name, job in named.items()}
    is_bundled = isinstance(surrogate := options.get("surrogate"), str) and surrogate == "default"
    inputs = INPUTS.keys() - ({"surrogate"} if is_bundled else set())
    options = {keyword: _portable(value) if keyword in inputs else value for keyword, value in options.items()}
    folders = {name: Path(out).absolute() / name for name in named}
    for name, folder in folders.items():
        if not NAME.fullmatch(name):
            raise InputError(f"{name!r} cannot name a folder; use letters, digits and - _ . , = +")
        if folder.exists() and not (folder / RECIPE).is_file():
            raise InputError(
                f"{folder} is there already, and no sweep wrote it; choose another `out`", kind="in_the_way"
            )
    if len({name.lower() for name in named}) < len(named):
        raise InputError("two jobs' names differ only in letter case, which some disks cannot tell apart")
    Path(out).mkdir(parents=True, exist_ok=True)
    settings = [
        _content(value) if keyword in inputs else plain(value)
        for keyword, value in sorted(options.items())
        if keyword != "threads"
    ]
    shared = f"{_native.VERSION} {workflow.__name__} {sorted(options.keys() - {'threads'})} {settings}".encode()
    recipes = {name: hashlib.sha256(shared + _content(job)).hexdigest() for name, job in named.items()}
    missing = [name for name in named if not _is_done(folders[name], recipes[name])]
    for name in missing:
        _check_replaceable(folders[name])
    tasks = {name: (workflow, named[name], folders[name], recipes[name]) for name in missing}
    errors = _run_all(tasks, executor, options, Bar(progress))
    for leftover in Path(out).glob(".*~*"):
        if leftover.name[1:].rpartition("~")[0] in named:
            shutil.rmtree(leftover, ignore_errors=True)
    if errors:
        name = next(name for name in missing if name in errors)
        errors[name].add_note(f"In the job {name!r}. {len(errors)} of {len(named)} failed: {', '.join(sorted(errors))}")
        raise errors[name]
    summaries = {name: json.loads((folder / "summary.json").read_text()) for name, folder in folders.items()}
    return Sweep(folders, summaries, missing)


def _run_all(tasks: dict[str, Any], executor: Any, options: dict[str, Any], bar: Bar) -> dict[str, BaseException]:
    stopped = threading.Event()

    def watch(*_: object) -> None:
        if stopped.is_set():
            raise KeyboardInterrupt

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with ThreadPoolExecutor(cores) as local:
        if executor is None:
            executor, options = local, {"threads": max(1, cores // max(1, len(tasks))), **options, "progress": watch}
        else:
            executor = executor.get_executor(pure=False) if hasattr(executor, "get_executor") else executor
            options = {"threads": 1, **options, "progress": False}
        futures = {executor.submit(_land, *task, options): name for name, task in tasks.items()}
        try:
            for count, _ in enumerate(as_completed(futures), 1):
                bar("Sweeping", count / len(futures))
        finally:
            bar.clear()
            stopped.set()
            for future in futures:
                future.cancel()
    return {name: error for future, name in futures.items() if (error := future.exception())}
