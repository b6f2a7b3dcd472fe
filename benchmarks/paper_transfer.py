"""Why the thermal paper's network transfers worse here than published. It changes one thing at a time."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from measure import interpass, report
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from torch import nn

Values = NDArray[np.float32]
# The published MAPE, the system that is trained on, and the one that is tested.
TRANSFERS = {
    "1.2 to 6 m": (2.95, (1200, 1), (6000, 1)),
    "0.48 to 1.68 m": (2.27, (480, 4), (1680, 4)),
    "2 to 10 layers": (0.66, (960, 2), (960, 10)),
}
SEEDS, TESTED_ROWS, AMBIENT_C, STEP_S = 5, 200_000, 20, 0.1


@dataclass(frozen=True)
class Change:
    plain_descent: bool = False
    # Each node has rows at ambient from time 0, as a finite-element node has before its element is added.
    rows_before_metal: bool = False
    cell_mm: float | None = None
    # The time is divided by so much that it has no effect.
    without_time: bool = False
    # The time is divided by the highest temperature, as if one maximum scaled all columns.
    one_scale: bool = False
    in_pytorch: bool = False


CHANGES = {
    "as in the study": Change(),
    "plain descent": Change(plain_descent=True),
    "rows before metal": Change(rows_before_metal=True),
    "5 mm cells": Change(cell_mm=5),
    "rows before metal and 5 mm cells": Change(rows_before_metal=True, cell_mm=5),
    "without the time": Change(without_time=True),
    "one scale for all columns": Change(one_scale=True),
    "in PyTorch, from its own first weights": Change(in_pytorch=True),
}


def nodes_of(system: tuple[int, int], change: Change, folder: Path) -> list[tuple[int, Values]]:
    """Each node's first sample and its temperatures, from the dataset's documented format."""
    options = ("--length", system[0], "--layers", system[1], *(("--cell-mm", change.cell_mm) if change.cell_mm else ()))
    made = interpass("surrogate", "dataset", *options, "--out", folder / f"{change.cell_mm}", threads=2, repeats=1)
    line, _, data = Path(made.summary["files"][0]).read_bytes().partition(b"\n")
    header = json.loads(line)
    runs = np.split(np.frombuffer(data, "<f4")[4 * header["torch_samples"] :], np.cumsum(header["node_samples"])[:-1])
    nodes = [(node["first"], run) for node, run in zip(header["histories"]["nodes"], runs, strict=True)]
    if change.rows_before_metal:
        return [(0, np.concatenate([np.full(first, AMBIENT_C, "<f4"), run])) for first, run in nodes]
    return nodes


def write(nodes: list[tuple[int, Values]], file: Path) -> None:
    listed = [{"name": "", "at_mm": None, "first": first} for first, _ in nodes]
    header: dict[str, Any] = {
        "interpass_histories": 1,
        "torch_samples": 0,
        "node_samples": [len(own[1]) for own in nodes],
    }
    header["histories"] = {"recipe": "", "step_s": STEP_S, "nodes": listed}
    file.write_bytes(
        json.dumps(header, separators=(",", ":")).encode() + b"\n" + b"".join(run.tobytes() for _, run in nodes)
    )


def rows_of(nodes: list[tuple[int, Values]], most: int) -> Values:
    """The time, five past temperatures and the next."""
    every = sum(len(run) for _, run in nodes) // most + 1
    rows = (
        np.column_stack([STEP_S * (first + np.arange(5, len(run))), sliding_window_view(run, 6)])[
            rank % every :: every
        ].astype("f4")
        for rank, (first, run) in enumerate(nodes)
        if len(run) > 5
    )
    return np.concatenate(list(rows))


def network() -> nn.Sequential:
    return nn.Sequential(nn.Linear(6, 64), nn.ReLU(), nn.Linear(64, 64), nn.ReLU(), nn.Linear(64, 1))


def by_pytorch(rows: Values, seed: int) -> nn.Sequential:
    torch.manual_seed(seed)
    own, known = network(), torch.from_numpy(rows)[torch.randperm(len(rows))[: len(rows) * 4 // 5]]
    adam = torch.optim.Adam(own.parameters(), lr=0.002, fused=True)
    for _ in range(5):
        for batch in known[torch.randperm(len(known))].split(64):
            adam.zero_grad()
            loss = nn.functional.smooth_l1_loss(own(batch[:, :6]), batch[:, 6:])
            loss.backward()  # type: ignore[no-untyped-call, unused-ignore]
            adam.step()
    return own


def by_interpass(data: Path, change: Change, seed: int) -> nn.Sequential:
    file, options = data.with_name(f"{seed}.json"), ("--sgd",) if change.plain_descent else ()
    interpass("surrogate", "train", data, "--model", "paper", *options, "--seed", seed, "--out", file, repeats=1)
    own, layers = network(), json.loads(file.read_text())["networks"]["paper"]["network"]["layers"]
    for parameter, values in zip(own.parameters(), (layer[key] for layer in layers for key in layer), strict=True):
        parameter.data = torch.tensor(values)
    return own


def errors(own: Callable[[torch.Tensor], torch.Tensor], rows: Values, scales: Values) -> list[float]:
    """The MAPE of °C and of kelvin."""
    off_k = np.abs(own(torch.from_numpy(rows / scales)[:, :6]).detach().numpy()[:, 0] * scales[6] - rows[:, 6])
    return [float(100 * np.mean(off_k / (rows[:, 6] + zero))) for zero in (0, 273.15)]


def measure(change: Change, systems: list[tuple[int, int]], folder: Path) -> str:
    known, unseen = (nodes_of(system, change, folder) for system in systems)
    end = max(first + len(run) for first, run in unseen) * (10**6 if change.without_time else 1)
    hottest_c = max(run.max() for _, run in known + unseen)
    end = round(hottest_c / STEP_S) if change.one_scale else end
    scales = np.array([end * STEP_S] + 6 * [hottest_c], "f4")
    # The paper scales by the whole group's maxima. A node of one sample sets them, and gives no row.
    write([*known, (end - 1, np.array([hottest_c], "<f4"))], folder / "known.iph")
    if change.in_pytorch:
        networks = [by_pytorch(rows_of(known, 10**9) / scales, seed) for seed in range(2)]
    else:
        with ThreadPoolExecutor(2) as pool:
            networks = list(pool.map(lambda seed: by_interpass(folder / "known.iph", change, seed), range(SEEDS)))
    tested = [rows_of(nodes, TESTED_ROWS) for nodes in (known, unseen)]
    same, other = np.array([[errors(own, rows, scales) for own in networks] for rows in tested])
    spread = f"{other[:, 0].min():.2g} to {other[:, 0].max():.2g}"
    (same_c, same_k), (other_c, other_k) = same.mean(axis=0), other.mean(axis=0)
    return f"{same_c:.2f}, {other_c:.2f} ({spread}); of kelvin {same_k:.2f}, {other_k:.2f}"


def run(folder: Path) -> None:
    torch.set_num_threads(1)
    report("published", " | ".join(f"{name}: {own[0]}" for name, own in TRANSFERS.items()))
    for name, change in CHANGES.items():
        # PyTorch takes minutes for what we do in seconds, so it gets the smallest transfer alone.
        transfers = list(TRANSFERS.values())[: 1 if change.in_pytorch else None]
        report(name, " | ".join(measure(change, [own[1], own[2]], folder) for own in transfers))
