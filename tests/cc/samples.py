"""The programs of tests/programs and tests/faults, and running many at once."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

from support import PROGRAM, ROOT

PROGRAMS = sorted((ROOT / "tests/programs").glob("*.cu"))
FAULTS = sorted((ROOT / "tests/faults").glob("*.cu"))
NUMBER = re.compile(r"-?\d+\.\d+(?:e[-+]\d+)?")


def run_all(files, *flags):
    def run(file):
        libraries = ["-lcurand"] if "<curand.h>" in file.read_text() else []
        return subprocess.run(
            [PROGRAM, "run", *flags, file.name, *libraries],
            cwd=file.parent,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(files, pool.map(run, files), strict=True))


def assert_prints_as_on_a_gpu(test, file, done):
    """Reals agree to a part in 100,000 or to their last digit, and all else exactly."""
    expected = file.with_suffix(".expected").read_text()
    test.assertEqual((done.returncode, done.stderr), (0, ""))
    test.assertEqual(NUMBER.sub("#", done.stdout), NUMBER.sub("#", expected))
    for own, gpus in zip(NUMBER.findall(done.stdout), NUMBER.findall(expected), strict=True):
        digits, _, exponent = gpus.partition("e")
        last_digit = 10.0 ** (int(exponent or 0) - len(digits.partition(".")[2]))
        tolerance = max(1e-5 * abs(float(gpus)), 1.01 * last_digit)
        test.assertAlmostEqual(float(own), float(gpus), delta=tolerance)
