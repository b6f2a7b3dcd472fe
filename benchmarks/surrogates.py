"""Surrogate training beside PyTorch, and the transfer study."""

import time
from pathlib import Path

import torch
from measure import interpass, report
from torch import nn

ROWS = 320_000


def pytorch_rows_per_s(batch: int) -> float:
    """The paper's network with fused Adam, on rows that are already windowed and shuffled."""
    torch.set_num_threads(1)
    network = nn.Sequential(nn.Linear(6, 64), nn.ReLU(), nn.Linear(64, 64), nn.ReLU(), nn.Linear(64, 1))
    adam, loss = torch.optim.Adam(network.parameters(), lr=0.002, fused=True), nn.SmoothL1Loss(beta=1.0)
    inputs, rates = torch.rand(ROWS, 6), []
    batches = list(zip(torch.split(inputs, batch), torch.split(inputs[:, -1:], batch), strict=True))
    for _ in range(3):
        start = time.perf_counter()
        for rows, targets in batches:
            adam.zero_grad()
            loss(network(rows), targets).backward()
            adam.step()
        rates.append(ROWS / (time.perf_counter() - start))
    return max(rates)


def run_training(folder: Path) -> None:
    interpass("surrogate", "dataset", "--length", 480, "--out", folder / "bar", repeats=1)
    for batch in (64, 640):
        options = ("--model", "paper", "--batch", batch, "--out", folder / "model.json")
        ours = interpass("surrogate", "train", folder / "bar", *options).summary["rows_per_s"]
        ratio = ours / pytorch_rows_per_s(batch)
        report(f"the paper's network, batch {batch}", f"{ours / 1e6:.1f} million rows/s, {ratio:.1f} × PyTorch")


def run_study(folder: Path) -> None:
    data = interpass("surrogate", "dataset", "--paper", "--out", folder / "datasets", threads=2, repeats=1)
    report("the paper's 40 systems", f"{data.wall_s:.0f} s, {data.peak_mb:.0f} MB")
    study = interpass("surrogate", "study", "--out", folder, threads=2, repeats=1)
    report("the default study on them", f"{study.wall_s:.0f} s, {study.peak_mb:.0f} MB")
