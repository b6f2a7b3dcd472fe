"""The recurrent and the physics-informed network in PyTorch. Run it to write the fixtures that test our gradients."""

import json
from typing import Any

import torch
from measure import ROOT
from torch import Tensor, nn
from torch.nn.functional import smooth_l1_loss

STEPS, STEP_INPUTS, UNITS = 14, 13, 32
STENCIL, POINT_INPUTS = 9, 7


class Recurrent(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, inputs: int = STEP_INPUTS, units: int = UNITS) -> None:
        super().__init__()
        self.gru, self.output = nn.GRU(inputs, units, batch_first=True), nn.Linear(units, 1)

    def loss(self, inputs: Tensor, targets: Tensor) -> Tensor:
        return smooth_l1_loss(self.output(self.gru(inputs)[1][0])[:, 0], targets, beta=0.02)


class Physics(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, units: int = 64) -> None:
        super().__init__()
        layers = [nn.Linear(POINT_INPUTS, units), nn.Tanh(), nn.Linear(units, units), nn.Tanh(), nn.Linear(units, 1)]
        self.field = nn.Sequential(*layers)

    def loss(self, inputs: Tensor, targets: Tensor) -> Tensor:
        """Each target is the level, its bend in time and the Fourier number."""
        u, (level, bend, fourier) = self.field(inputs)[..., 0], targets.T
        before, now, after, low, high = u[:, 0], u[:, 1], u[:, 2], u[:, 3::2], u[:, 4::2]
        spread = (low + high - 2 * now[:, None] + (high - low) ** 2 / 4).sum(dim=1)
        residual = (fourier > 0) * ((after - before) / 2 - fourier * spread)
        return (
            0.03 * smooth_l1_loss(now, level, beta=0.05)
            + smooth_l1_loss(before - 2 * now + after, bend, beta=1e-3)
            + 0.05 * smooth_l1_loss(residual, torch.zeros_like(residual), beta=1e-2)
        )


def rounded(values: Tensor) -> Any:
    return json.loads(json.dumps(values.tolist()), parse_float=lambda text: float(f"{float(text):.6g}"))


def fixture(network: Recurrent | Physics, inputs: Tensor, targets: Tensor) -> dict[str, Any]:
    for parameter in network.parameters():
        parameter.data = parameter.data.round(decimals=3)
    loss = network.loss(inputs, targets)
    loss.backward()  # type: ignore[no-untyped-call, unused-ignore]
    start = [rounded(own) for own in network.parameters()]
    gradient = [rounded(own.grad) for own in network.parameters() if own.grad is not None]
    found = {"version": torch.__version__, "inputs": rounded(inputs.flatten()), "targets": rounded(targets)}
    return {**found, "loss": loss.item(), "start": start, "gradient": gradient}


def layer(values: list[Any], weights: int, biases: int) -> dict[str, Any]:
    return {"weights": values[weights], "biases": values[biases]}


if __name__ == "__main__":
    torch.manual_seed(0)
    # More rows than fit in one block, and a last block that is not full.
    recurrent = fixture(Recurrent(3), torch.randn(37, 5, 3).round(decimals=2), torch.randn(37).round(decimals=2) / 8)
    scales = torch.tensor([1.0, 0.3, 1.0])
    targets = (torch.randn(11, 3) * scales).round(decimals=2).clamp(min=torch.tensor([-9.0, -9.0, 0.0]))
    physics = fixture(Physics(20), torch.randn(11, STENCIL, POINT_INPUTS).round(decimals=2), targets)
    physics["targets"] = [dict(zip(("level", "bend", "fourier"), row, strict=True)) for row in physics["targets"]]
    for key in ("start", "gradient"):
        own = recurrent[key]
        recurrent[key] = {"steps": 5, "input": layer(own, 0, 2), "state": layer(own, 1, 3), "output": layer(own, 4, 5)}
        physics[key] = [layer(physics[key], first, first + 1) for first in (0, 2, 4)]
    for name, content in (("learn/tests/fixtures/gru", recurrent), ("surrogate/tests/fixtures/physics", physics)):
        (ROOT / f"crates/{name}.json").write_text(json.dumps(content, separators=(",", ":")) + "\n")
