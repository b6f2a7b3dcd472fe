"""Surrogate training beside PyTorch, and the transfer study."""

import time
from collections.abc import Callable
from pathlib import Path

import paper_transfer
import torch
from measure import interpass, report
from networks import POINT_INPUTS, STENCIL, STEP_INPUTS, STEPS, Physics, Recurrent
from torch import nn

Loss = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]


def pytorch_rows_per_s(
    network: nn.Module, loss: Loss, inputs: torch.Tensor, targets: torch.Tensor, batch: int
) -> float:
    """With fused Adam, on rows that are already windowed and shuffled."""
    torch.set_num_threads(1)
    adam, rates = torch.optim.Adam(network.parameters(), lr=0.002, fused=True), []
    batches = list(zip(torch.split(inputs, batch), torch.split(targets, batch), strict=True))
    for _ in range(3):
        start = time.perf_counter()
        for rows, own in batches:
            adam.zero_grad()
            loss(rows, own).backward()  # type: ignore[no-untyped-call, unused-ignore]
            adam.step()
        rates.append(len(inputs) / (time.perf_counter() - start))
    return max(rates)


def run_training(folder: Path) -> None:
    """Our time includes drawing the rows and working out their inputs."""
    interpass("surrogate", "dataset", "--length", 480, "--out", folder / "bar", repeats=1)
    paper, recurrent, physics = paper_transfer.network(), Recurrent(), Physics()

    def paper_loss(rows: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        return nn.functional.smooth_l1_loss(paper(rows), targets)

    peers: dict[str, tuple[nn.Module, Loss, torch.Tensor, torch.Tensor]] = {
        "paper": (paper, paper_loss, torch.rand(320_000, 6), torch.rand(320_000, 1)),
        "recurrent": (recurrent, recurrent.loss, torch.rand(51_200, STEPS, STEP_INPUTS), torch.rand(51_200)),
        "physics": (physics, physics.loss, torch.rand(51_200, STENCIL, POINT_INPUTS), torch.rand(51_200, 3)),
    }
    for model, batch in (("paper", 64), ("paper", 640), ("recurrent", 256), ("physics", 256)):
        options = ("--model", model, "--batch", batch, "--out", folder / "model.json")
        ours = interpass("surrogate", "train", folder / "bar", *options, repeats=2).summary["rows_per_s"]
        ratio = ours / pytorch_rows_per_s(*peers[model], batch)
        report(f"`--model {model}`, batch {batch}", f"{ours / 1e6:.2f} million rows/s, {ratio:.1f} × PyTorch")


def run_study(folder: Path) -> None:
    data = interpass("surrogate", "dataset", "--paper", "--out", folder / "datasets", threads=2, repeats=1)
    report("the paper's 40 systems", f"{data.wall_s:.0f} s, {data.peak_mb:.0f} MB")
    study = interpass("surrogate", "study", "--out", folder, threads=2, repeats=1)
    report("the default study on them", f"{study.wall_s:.0f} s, {study.peak_mb:.0f} MB")
