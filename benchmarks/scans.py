"""All of `scan` beside Open3D's reading, plane and outlier steps alone."""

import time
from pathlib import Path

import numpy as np
import open3d
from measure import SHARED, interpass, report


def open3d_cpu_s(file: Path) -> float:
    start = time.process_time()
    cloud = open3d.io.read_point_cloud(file)
    _, plate = cloud.segment_plane(distance_threshold=0.3, ransac_n=3, num_iterations=1000)
    cloud.select_by_index(plate, invert=True).remove_statistical_outlier(nb_neighbors=20, std_ratio=2.0)
    return time.process_time() - start


def write_full_size(file: Path) -> None:
    """3200 × 2200 points at 90 µm, with eight beads."""
    x, y = np.meshgrid(np.arange(3200) * 0.09, np.arange(2200) * 0.09)
    off = np.hypot(x % 36 - 18, y - y.clip(20, 180))
    z = (np.sqrt((36 - off**2).clip(0)) - 3).clip(0) + np.random.default_rng(0).normal(0, 0.02, x.shape)
    header = (
        f"VERSION 0.7\nFIELDS x y z\nSIZE 4 4 4\nTYPE F F F\nWIDTH {x.size}\nHEIGHT 1\nPOINTS {x.size}\nDATA binary\n"
    )
    file.write_bytes(header.encode() + np.dstack([x, y, z]).astype("<f4").tobytes())


def run(folder: Path) -> None:
    write_full_size(folder / "full-size.pcd")
    for file in filter(Path.exists, [SHARED / "real/scans/rpi_x1630.pcd", folder / "full-size.pcd"]):
        ours = interpass("scan", file, "--out", folder / "out", threads=2)
        ratio = open3d_cpu_s(file) / ours.cpu_s
        figure = f"{ours.cpu_s:.2f} s of CPU, {ratio:.1f} × as fast as Open3D, {ours.peak_mb:.0f} MB"
        report(f"{file.name}, {len(ours.summary['beads'])} beads", figure)
