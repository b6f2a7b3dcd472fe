"""The installed Python package."""

import ast
import gc
import graphlib
import inspect
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
import tomllib
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import ROOT, attempt, run
from flags import POSITIONAL, flag
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score
from sklearn.svm import SVR
from sklearn.utils.estimator_checks import parametrize_with_checks

import interpass
from interpass import beads, regressors, surrogate

WALL = ROOT / "examples/cases/short-wall/job.toml"
TUBE = ROOT / "examples/cases/steel-tube/job.toml"
BEADS = ROOT / "crates/process/data/beads.csv"
pytestmark = pytest.mark.filterwarnings("ignore::interpass.InterpassWarning")


def test_python_gives_the_commands_numbers():
    part = ROOT / "examples/block.stl"
    assert interpass.simulate(WALL).summary == run("simulate", WALL)
    assert interpass.plan(8, 3, 180).summary == run("plan", "--width", 8, "--height", 3, "--length", 180)
    built = interpass.build(part, up="-y", interpass_c=300, no_compare=True)
    assert built.summary == run("build", part, "--up", "-y", "--interpass", 300, "--no-compare")
    assert beads.compare(models=["svr"], seed=3).summary == run("beads", "compare", "--model", "svr", "--seed", 3)


every_function = pytest.mark.parametrize(
    "function",
    [
        getattr(interpass, name)
        for name in ("build", "simulate", "calibrate", "twin", "scan", "plan", "export", "materials")
    ]
    + [beads.fit, beads.compare]
    + [
        getattr(surrogate, name)
        for name in ("dataset", "train", "test", "forecast", "predict", "pretrain", "study", "onnx")
    ],
    ids=lambda function: function.__name__,
)


@every_function
def test_every_option_has_its_keyword(function):
    group = function.__module__.split(".")[1:] if "_" not in function.__module__ else []
    options = set(re.findall(r"^ +(--[\w-]+)", attempt(*group, function.__name__, "--help").stdout, re.MULTILINE))
    parameters = inspect.signature(function).parameters
    positional = {
        name for name in POSITIONAL & parameters.keys() if parameters[name].kind != inspect.Parameter.KEYWORD_ONLY
    }
    keywords = parameters.keys() - positional - {"common", "report"}
    assert set(map(flag, keywords)) == options - {"--json", "--threads", "--seed"}


@every_function
def test_every_keyword_is_in_the_request(function):
    """A request is read before `threads` is checked, so nothing runs."""
    parameters = inspect.signature(function).parameters
    needed = [name for name, own in parameters.items() if own.default is own.empty and name != "common"]
    arguments = {name: 1 if name.endswith(("_mm", "_c")) else "abaqus" for name in needed}
    for keyword in [*parameters.keys() - {"common"}, "seed"]:
        with pytest.raises(interpass.InputError) as raised:
            function(**{keyword: "x"} | arguments, threads=0)
        assert raised.value.kind == "bad_value" and raised.value.key in (keyword, "threads")
    with pytest.raises(interpass.InputError, match="unknown key `nonsense`"):
        function(**arguments, nonsense=1)


def test_a_dict_is_a_job_and_its_arrays_are_the_solvers_own(tmp_path, monkeypatch):
    monkeypatch.chdir(WALL.parent)
    job = tomllib.loads(WALL.read_text())
    job["plate"]["min_mm"], job["path"]["power_w"] = np.array(job["plate"]["min_mm"]), np.float32(3000)
    result = interpass.simulate(job, tmp_path)
    frame, probe = result.to_pandas(), result.probes["under"]
    assert np.shares_memory(probe, frame["under"].to_numpy()) and not probe.flags.writeable
    assert "<iframe" in result._repr_html_() and len(result.to_pandas("per_layer")) == 3

    assert pickle.loads(pickle.dumps(result)).to_pandas().equals(frame)

    del result
    gc.collect()
    pd.testing.assert_frame_equal(frame, pd.read_csv(tmp_path / "probes.csv"), check_dtype=False, atol=1e-3)


def test_frames_and_results_go_in(monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "/no temporary file can be made here")
    log = interpass.simulate(WALL).to_pandas().set_index("time_s")[["plate_7", "under"]]
    fit = interpass.calibrate(WALL, 20 + 0.9 * (log - 20), fix=["convection", "emissivity"], offset_s=0)
    assert 0.68 < fit.fitted["efficiency"] < 0.76 and len(fit.curves["under"].to_pandas()) == len(log)
    built = interpass.build(ROOT / "examples/block.stl", calibration=fit, no_thermal=True)
    assert tomllib.loads(built.texts["job.toml"])["source"]["efficiency"] == fit.fitted["efficiency"]

    model = pickle.loads(pickle.dumps(beads.fit(pd.read_csv(BEADS))))
    theirs = run("beads", "predict", "--wfs", 6, "--ws", 7, "--beads", BEADS)
    assert model.predict(6, [5, 7])["width_mm"][1] == theirs["width_mm"]
    with pytest.warns(interpass.InterpassWarning):
        model.predict(20, 7)


def test_a_wall_in_frames_gives_a_rise_model_and_a_sweep_notices_its_change(tmp_path):
    heights, speeds = (
        np.loadtxt(ROOT / f"examples/trials/wall-{own}.csv", delimiter=",") for own in ("heights", "speeds")
    )
    files = {"part": {"file": ROOT / "examples/block.stl", "rise": tmp_path / "rise.json"}}
    for share, ran in [(1, ["wall"]), (1, []), (0.9, ["wall"])]:
        fit = beads.fit(pd.DataFrame(share * heights), tmp_path / "rise.json", speeds=speeds, wfs_m_min=5)
        assert "over 90 gains" in str(fit)
        assert interpass.sweep({"wall": files}, tmp_path / "out", workflow=interpass.build, no_thermal=True).ran == ran


def test_errors_have_the_commands_messages(tmp_path):
    (tmp_path / "job.toml").write_text("[path]\nfiel = 'a'\n")
    with pytest.raises(ValueError) as raised:
        interpass.simulate(tmp_path / "job.toml")
    assert f"error: {raised.value}\n" == attempt("simulate", tmp_path / "job.toml").stderr
    with pytest.raises(interpass.InputError, match=r"^table.csv:1: "):
        beads.fit({"wfs_m_min": [1, 2]})
    with pytest.raises(interpass.InputError, match="possible values"):
        interpass.simulate(WALL, accuracy="best")
    with pytest.raises(OSError, match="cannot write"):
        interpass.simulate(WALL, tmp_path / "job.toml/out")


def test_errors_and_warnings_are_data_and_name_keywords():
    with pytest.raises(interpass.InputError, match=r"^`width_mm=` is 700") as raised:
        interpass.build(ROOT / "examples/block.stl", width_mm=700)
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.kind, copy.key, str(copy)) == ("bad_value", "width_mm", str(raised.value))
    with pytest.raises(interpass.InputError, match="the nearest known key is `ambient_c`") as raised:
        interpass.simulate({"cooling": {"ambiant_c": 20}})
    assert (raised.value.kind, raised.value.key, raised.value.line) == ("unknown_key", "cooling.ambiant_c", None)
    with pytest.warns(interpass.InterpassWarning) as caught:
        built = interpass.build(ROOT / "examples/block.stl", dwell_s=0, accuracy="draft")
    hot = next(warning.message for warning in caught if warning.message.kind == "too_hot")
    assert hot.layers[0] == 2 and hot.layers in [own["layers"] for own in built.diagnostics]


def test_a_table_in_memory_is_not_taken_for_a_file_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    x, y = np.meshgrid(np.arange(0, 60, 0.2), np.arange(-14, 14, 0.2))
    z = (np.sqrt((30 - (x - x.clip(12, 48)) ** 2 - y**2).clip(0)) - 3).clip(0)
    scan = interpass.scan(np.stack([x, y, z], -1), ".")
    assert scan.files[0]["file"] == "cloud.pcd" and len(scan.beads) == 1
    # The table goes by the name of the file that the scan has just written.
    interpass.plan(8, 3, out=".", beads=pd.read_csv(BEADS))
    assert not Path("beads.csv").exists()


def test_the_modules_import_each_other_one_way():
    def imports(file):
        nodes = [node for node in ast.walk(ast.parse(file.read_text())) if isinstance(node, ast.ImportFrom)]
        return {node.module or alias.name for node in nodes if node.level for alias in node.names}

    files = Path(interpass.__file__).parent.glob("*.py*")
    graphlib.TopologicalSorter({file.stem: imports(file) for file in files}).prepare()


def test_a_long_call_lets_threads_run_tells_its_progress_and_stops_on_ctrl_c(tmp_path):
    shares = []
    # A shell's background job ignores Ctrl-C, and Python inherits that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        interpass.simulate(TUBE, tmp_path / "out", uniform=True, cell_mm=1.5, progress=lambda _, x: shares.append(x))
    assert len(shares) > 1 and 0 < shares[-1] < 0.5 and not (tmp_path / "out").exists()
    assert interpass.simulate(WALL).layers == 3


@parametrize_with_checks([regressors.SVR(C=10), regressors.BoostedTrees(), regressors.Perceptron(), regressors.Tuned()])
def test_regressors_pass_scikit_learns_own_checks(estimator, check):
    check(estimator)


def test_regressors_work_in_searches():
    table = pd.read_csv(BEADS)
    settings, sizes = table[["wfs_m_min", "ws_mm_s"]], table[["width_mm", "height_mm"]]
    grid, folds = {"C": np.array([1, 10, 100]), "gamma": [0.01, 0.1]}, KFold(4, shuffle=True, random_state=0)
    searches = (GridSearchCV(svr, grid, cv=folds, n_jobs=2) for svr in (regressors.SVR(), SVR()))
    ours, theirs = (search.fit(settings, sizes.width_mm) for search in searches)
    assert ours.cv_results_["mean_test_score"] == pytest.approx(theirs.cv_results_["mean_test_score"], abs=1e-3)
    assert cross_val_score(regressors.BeadRegressor(), settings, sizes, cv=folds).min() > 0.85


def walls(count, **more):
    job = tomllib.loads(WALL.read_text()) | more
    return {
        f"w{n}": job | {"path": job["path"] | {"file": WALL.with_name("path.gcode"), "power_w": 2000 + n}}
        for n in range(count)
    }


def test_a_sweep_does_only_what_is_missing_or_changed(tmp_path):
    jobs = walls(4)
    jobs["w3"]["path"]["file"] = tmp_path / "own.ngc"
    with pytest.raises(interpass.InputError, match="1 of 4 failed: w3"):
        interpass.sweep(jobs, tmp_path / "out")
    assert sorted(os.listdir(tmp_path / "out")) == ["w0", "w1", "w2"]
    (tmp_path / "out/w0/notes.txt").write_text("mine")
    for feed in ("F360", "F400"):
        (tmp_path / "own.ngc").write_text(WALL.with_name("path.gcode").read_text().replace("F360", feed))
        assert interpass.sweep(jobs, tmp_path / "out").ran == ["w3"]
    assert interpass.sweep(jobs, tmp_path / "out").ran == []
    assert list(interpass.sweep(jobs, tmp_path / "out", accuracy="draft").to_pandas().power_w) == [
        2000,
        2001,
        2002,
        2003,
    ]
    assert (tmp_path / "out/w0/notes.txt").read_text() == "mine"
    (tmp_path / "out/w1/probes.csv").write_text("edited")
    with pytest.raises(interpass.InputError, match=r"probes\.csv is not as a sweep wrote it"):
        interpass.sweep(jobs, tmp_path / "out")
    assert (tmp_path / "out/w1/probes.csv").read_text() == "edited"
    with pytest.raises(interpass.InputError, match="no sweep wrote it"):
        interpass.sweep({"out": WALL}, tmp_path)


def test_a_sweep_sees_a_change_deep_in_an_array_or_a_folder(tmp_path):
    def workflow(job, out, **options):
        return interpass.simulate(WALL, out=out)

    table, folder = np.zeros(2000, [("width_mm", float)]), tmp_path / "scans"
    folder.mkdir()

    def ran():
        return interpass.sweep([folder], tmp_path / "out", workflow=workflow, beads=table).ran

    assert [ran(), ran()] == [["job-1"], []]
    table[1000] = 1
    assert [ran(), ran()] == [["job-1"], []]
    (folder / "bead.xyz").write_text("0 0 0")
    assert [ran(), ran()] == [["job-1"], []]


def test_random_parts_and_plates_are_a_sweep_on_dask(tmp_path):
    from dask.distributed import Client, LocalCluster

    systems = {"part": surrogate.System(part=19), "plate": surrogate.System(pattern="zigzag", length_mm=30, layers=1)}
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        ran = [interpass.sweep(systems, tmp_path, client, workflow=surrogate.dataset).ran for _ in range(2)]
    assert ran == [["part", "plate"], []]
    assert surrogate.read(tmp_path / "plate/zigzag-30mm-1layers-15mms-5000w.iph").nodes

    predicted, nodes = (
        surrogate.predict(tmp_path / "part/part-19.toml"),
        surrogate.read(tmp_path / "part/part-19.iph").nodes,
    )
    assert predicted.probes["node_30"][-1] == pytest.approx(nodes[29].temperatures_c[-1], rel=0.15)
    corners = predicted.curves["node_30"]
    assert np.all(corners["low_c"] <= corners["temperature_c"]) and np.any(corners["temperature_c"] < corners["high_c"])
    assert surrogate.test("default", predicted).rows > 0


def test_a_sweep_on_dask_survives_a_killed_worker(tmp_path):
    from dask.distributed import Client, LocalCluster

    jobs, out, killed_at = walls(12, accuracy="fine"), tmp_path / "dask", []
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        pid = next(iter(client.run(os.getpid).values()))

        def kill_midway():
            while len(list(out.glob("w*"))) < 3:
                time.sleep(0.01)
            os.kill(pid, signal.SIGKILL)
            killed_at.append(len(list(out.glob("w*"))))

        threading.Thread(target=kill_midway, daemon=True).start()
        remote = interpass.sweep(jobs, out, client)
    local = interpass.sweep(jobs, tmp_path / "local")

    assert killed_at[0] < 12 and remote.summaries == local.summaries and sorted(os.listdir(out)) == sorted(jobs)
    assert all(
        (out / name / "probes.csv").read_bytes() == (local.folders[name] / "probes.csv").read_bytes() for name in jobs
    )


def test_the_stubs_are_true():
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "interpass._native"], cwd=ROOT / "checks", check=True)
