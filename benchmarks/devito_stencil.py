"""Times Devito's bare variable-conductivity heat stencil, and prints cell updates per CPU second.

The set-up is the one that Devito runs fastest on one core: f32, 7 points, 128 x 128 x 64, no loop blocking.
"""

import time

import numpy as np
from devito import Eq, Function, Grid, Operator, TimeFunction, configuration

SHAPE = (128, 128, 64)
STEPS = 1000
REPEATS = 3


def updates_per_cpu_second() -> float:
    configuration["log-level"] = "ERROR"
    grid = Grid(shape=SHAPE, dtype=np.float32)
    x, y, z = grid.dimensions
    temperature = TimeFunction(name="u", grid=grid, space_order=2)
    conductivity = Function(name="k", grid=grid, space_order=2)
    generator = np.random.default_rng(0)
    temperature.data[:] = 20 + 500 * generator.random(SHAPE)
    conductivity.data[:] = 0.04 + 0.02 * generator.random(SHAPE)
    flux = sum(
        (conductivity + conductivity.subs(axis, axis + side * axis.spacing))
        * (temperature.subs(axis, axis + side * axis.spacing) - temperature)
        for axis in (x, y, z)
        for side in (-1, 1)
    )
    operator = Operator(Eq(temperature.forward, temperature + flux), opt=("advanced", {"blocklevels": 0}))
    operator.apply(time_M=1)
    seconds = []
    for _ in range(REPEATS):
        start = time.process_time()
        operator.apply(time_m=0, time_M=STEPS - 1)
        seconds.append(time.process_time() - start)
    return float(np.prod(SHAPE)) * STEPS / min(seconds)


if __name__ == "__main__":
    print(updates_per_cpu_second())
