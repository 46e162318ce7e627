"""launch.py DEVICE: the host's time for a launch from Python, and on cuda CuPy's beside it.

As for the case c, batches end in one wait, the contenders take turns, and the median counts.
"""

import importlib
import importlib.util
import json
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import ambi
import numpy as np

SOURCE = Path(__file__).with_name("tiny.cu").read_text()
LENGTH, FACTOR, BATCH, SAMPLES = 32, 0.5, 500, 301
X = np.arange(1.0, LENGTH + 1)
Y = np.arange(float(LENGTH)) ** 2


class Contender(NamedTuple):
    run_batch: Callable[[], None]
    fetch: Callable[[], Any]


def ours(context: ambi.Context) -> Contender:
    kernel = ambi.Module(SOURCE, context=context)["tiny"]
    x, y, total = (ambi.array(each, context=context) for each in (X, Y, 0 * X))

    def run_batch() -> None:
        for _ in range(BATCH):
            kernel[1, LENGTH](LENGTH, FACTOR, x, y, total)
        context.synchronize()

    return Contender(run_batch, total.read)


def cupys(context: ambi.Context) -> Contender:
    """At its best: the geometry and the typed numbers are made once."""
    cupy = importlib.import_module("cupy")
    cupy.cuda.Device(context.device.index).use()
    kernel, stream = cupy.RawKernel(SOURCE, "tiny"), cupy.cuda.get_current_stream()
    x, y, total = map(cupy.asarray, (X, Y, 0 * X))
    grid, block, arguments = (1,), (LENGTH,), (np.int32(LENGTH), np.float64(FACTOR), x, y, total)

    def run_batch() -> None:
        for _ in range(BATCH):
            kernel(grid, block, arguments)
        stream.synchronize()

    return Contender(run_batch, total.get)


def seconds_of(contender: Contender) -> float:
    began = time.perf_counter()
    contender.run_batch()
    return (time.perf_counter() - began) / BATCH


def main() -> None:
    context = ambi.Context(sys.argv[1])
    on_cuda = context.device.kind == "cuda"
    has_peer = on_cuda and importlib.util.find_spec("cupy") is not None
    contenders = [ours(context), cupys(context)] if has_peer else [ours(context)]
    samples = [[seconds_of(each) for each in contenders] for _ in range(SAMPLES)]
    for each in contenders:
        if not np.array_equal(each.fetch(), SAMPLES * BATCH * (FACTOR * X + Y)):
            sys.exit("launch.py: a launch was lost")
    medians = [statistics.median(times) for times in zip(*samples, strict=True)]
    line = {"suite": "launch", "device": context.device.kind, "type": "f64", "seconds": medians[0]}
    peer = {
        "peer": "cupy" if on_cuda else None,
        "peer_setting": "RawKernel" if has_peer else "missing" if on_cuda else None,
        "peer_seconds": medians[1] if has_peer else None,
    }
    print(json.dumps(line | peer))


if __name__ == "__main__":
    main()
