"""Surrogates' files in pandas and onnxruntime."""

import numpy as np
import onnxruntime
import pandas as pd
import pytest
from conftest import run
from numpy.lib.stride_tricks import sliding_window_view


@pytest.fixture(scope="module")
def bar(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bar")
    summary = run("surrogate", "dataset", "--length", 200, "--layers", 3, "--parquet", "--out", folder)
    return folder, summary, pd.read_parquet(next(folder.glob("*.parquet")))


def test_pandas_reads_the_parquet(bar):
    _, summary, rows = bar
    assert (rows.node.nunique(), len(rows)) == (summary["nodes"], summary["samples"])
    assert sorted(rows.z_mm.unique()) == pytest.approx([1.15, 3.45, 5.75]) and rows.x_mm.between(0, 200).all()
    assert rows.groupby("node").time_s.diff().dropna().to_numpy() == pytest.approx(0.1, abs=1e-4)
    assert rows.temperature_c.min() > 19.9 and rows.temperature_c.max() > 643


def inputs_of(kind, node):
    """As the manual gives them. The bar's torch runs along X at 15 mm/s for 13.33 s, and waits 10 s."""
    past_c = sliding_window_view(np.pad(node.temperature_c, (11, 0), "edge"), 16)[:-1]
    if kind != "physics":
        return {"paper": np.column_stack([node.time_s[5:], past_c[:, 11:]]), "default": past_c[:, 11:]}.get(
            kind, past_c
        )
    time_s, period_s = np.round(node.time_s[5:].to_numpy(float), 1), 200 / 15 + 10
    layer = np.minimum((time_s - 1e-6) // period_s, 2)
    burnt_s = np.floor(10 * (layer * period_s + 200 / 15) + 1e-6) / 10
    x_mm, y_mm, z_mm = node.iloc[0][["x_mm", "y_mm", "z_mm"]]
    top_mm, off_s = 2.3 * (layer + 1), np.maximum(time_s - burnt_s, 0)
    point = np.broadcast_arrays(x_mm - 15 * (time_s - layer * period_s), y_mm, top_mm - z_mm, top_mm, 15, 5000, off_s)
    return np.column_stack([past_c[:, 14:], *point])


@pytest.mark.parametrize("kind", ["paper", "default", "recurrent", "physics"])
def test_onnxruntime_predicts_what_we_do(kind, bar, tmp_path):
    folder, _, rows = bar
    model = tmp_path / "model.json"
    run("surrogate", "train", folder, "--model", kind, "--epochs", 1 if kind == "recurrent" else 2, "--out", model)
    run("surrogate", "onnx", model, "--out", tmp_path / "model.onnx")
    session = onnxruntime.InferenceSession(tmp_path / "model.onnx")
    errors = []
    for _, node in rows.groupby("node"):
        inputs, true_c = np.ascontiguousarray(inputs_of(kind, node), "f4"), node.temperature_c[5:].to_numpy()
        errors.append(np.abs(session.run(["temperature_c"], {"inputs": inputs})[0].ravel() - true_c) / true_c)
    ours = run("surrogate", "test", model, folder, *([] if kind == "physics" else ["--no-path"]))

    assert sum(map(len, errors)) == ours["rows"]
    assert 100 * np.concatenate(errors).mean(dtype=float) == pytest.approx(ours["mape"], rel=1e-3)
