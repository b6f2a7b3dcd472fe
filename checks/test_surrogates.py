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


@pytest.mark.parametrize("kind", ["paper", "default"])
def test_onnxruntime_predicts_what_we_do(kind, bar, tmp_path):
    folder, _, rows = bar
    model = tmp_path / "model.json"
    run("surrogate", "train", folder, "--model", kind, "--epochs", 2, "--out", model)
    run("surrogate", "onnx", model, "--out", tmp_path / "model.onnx")
    session = onnxruntime.InferenceSession(tmp_path / "model.onnx")
    errors = []
    for _, node in rows.groupby("node"):
        windows = sliding_window_view(node.temperature_c, 6)
        inputs = np.column_stack([node.time_s[5:], windows[:, :5]]) if kind == "paper" else windows[:, :5]
        guesses = session.run(["temperature_c"], {"inputs": np.ascontiguousarray(inputs)})[0].ravel()
        errors.append(np.abs(guesses - windows[:, 5]) / windows[:, 5])
    ours = run("surrogate", "test", model, folder, "--no-path")

    assert sum(map(len, errors)) == ours["rows"]
    assert 100 * np.concatenate(errors).mean(dtype=float) == pytest.approx(ours["mape"], rel=1e-3)
