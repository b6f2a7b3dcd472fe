"""Times programs by the operating system's own account of them."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
BINARY = ROOT / "target/release/interpass"
Command = tuple[object, ...]


@dataclass
class Run:
    wall_s: float
    cpu_s: float
    peak_mb: float
    output: str

    @property
    def summary(self) -> Any:
        return json.loads(self.output)


def once(*arguments: object) -> Run:
    # A child's own peak memory starts from its parent's, so GNU time stands between them.
    with tempfile.NamedTemporaryFile("r") as peak:
        words = ["/usr/bin/time", "-f", "%M", "-o", peak.name, *map(str, arguments)]
        start = time.perf_counter()
        with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
            assert process.stdout
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        wall_s = time.perf_counter() - start
        if status:
            raise RuntimeError(f"failed: {' '.join(words)}")
        return Run(wall_s, usage.ru_utime + usage.ru_stime, int(peak.read()) / 1024, output)


def in_turns(*commands: Command, repeats: int = 3) -> list[Run]:
    """The fastest run of each, as other work only ever adds time. They take turns, so that a slow minute hits all."""
    turns = [[once(*own) for own in commands] for _ in range(repeats)]
    return [min(runs, key=lambda run: run.wall_s) for runs in zip(*turns, strict=True)]


def best(*arguments: object, repeats: int = 3) -> Run:
    return in_turns(arguments, repeats=repeats)[0]


def command(*arguments: object, threads: int = 1) -> Command:
    return (BINARY, *arguments, "--json", "--threads", threads)


def interpass(*arguments: object, threads: int = 1, repeats: int = 3) -> Run:
    return best(*command(*arguments, threads=threads), repeats=repeats)


@cache
def bench(name: str) -> str:
    """Builds one of the workspace's timing programs, and gives its path."""
    cargo = ["cargo", "build", "--release", "--workspace", "--bench", name, "--message-format=json"]
    artifacts = map(json.loads, subprocess.check_output(cargo, cwd=ROOT, stderr=subprocess.DEVNULL).splitlines())
    return next(str(own["executable"]) for own in artifacts if own.get("executable") and own["target"]["name"] == name)


def report(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)
